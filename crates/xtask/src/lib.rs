//! The commands behind `cargo xtask`. See `docs/building.md`.

mod build;
mod cli;
mod client;
mod conda;
mod files;
mod game;
mod host;
mod idl;
mod node;
mod outside;
mod places;
pub mod process;
mod sbpf;
mod target_dir;

pub use cli::Cli;
