//! The commands behind `cargo xtask`. See `docs/building.md`.

mod agave;
mod anchor;
mod baseline;
mod bench;
mod beside;
mod browser;
mod build;
mod cli;
mod client;
mod conda;
mod cpi;
mod faults;
mod files;
mod fuzz;
mod host;
mod idl;
mod lint;
mod members;
mod node;
mod outside;
mod places;
pub mod process;
mod program;
mod progress;
mod registry;
mod rehearse;
mod sbpf;
mod target_dir;
mod test;

pub use cli::Cli;
