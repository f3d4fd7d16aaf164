use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    xtask::process::forget_cargo_run();
    match xtask::Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
