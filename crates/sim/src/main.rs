use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::{Parser, value_parser};
use trine_sim::settings::SettingsFile;
use trine_sim::{Game, Scenario, report};

/// Plays bots on a game's rules, and writes an HTML report on its economy.
#[derive(Parser)]
#[command(bin_name = "cargo xtask sim")]
struct Arguments {
    game: Game,
    /// The file that the migration reads [default: migrations/settings.toml]
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
    /// The same seed gives the same report
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// How many wallets play, from 100 to 50,000
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    #[arg(value_parser = value_parser!(u32).range(100..=50_000))]
    bots: u32,
    /// How many game days they play, from 2 to 1,825
    #[arg(long, value_name = "N", default_value_t = 365)]
    #[arg(value_parser = value_parser!(u32).range(2..=1_825))]
    days: u32,
    /// Replace one of the assumptions that the report lists. Repeat it for more
    #[arg(long, value_name = "NAME=NUMBER", value_parser = assumption)]
    assume: Vec<(String, f64)>,
    /// Where the report goes [default: target/sim/GAME.html]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The folder that holds the settings reader, and that the default paths start from
    #[arg(long, hide = true, default_value = ".")]
    checkout: PathBuf,
}

fn assumption(text: &str) -> Result<(String, f64), &'static str> {
    let parsed = text
        .split_once('=')
        .and_then(|(name, value)| Some((name.trim().to_owned(), value.trim().parse().ok()?)));
    parsed.ok_or("write a name and a number, as in stone_price=0.2")
}

fn run(arguments: Arguments) -> Result<()> {
    let Arguments { game, settings, seed, bots, days, assume, out, checkout } = arguments;
    let settings = settings.unwrap_or_else(|| checkout.join("migrations/settings.toml"));
    let out = out.unwrap_or_else(|| checkout.join(format!("target/sim/{}.html", game.key())));
    let path = (settings.canonicalize())
        .with_context(|| format!("cannot read the settings file {}", settings.display()))?;
    ensure!(
        out.canonicalize().ok().as_ref() != Some(&path),
        "--out names the settings file, which the report would overwrite"
    );

    let started = Instant::now();
    let scenario = Scenario { game, seed, bots, days, assume };
    let outcome = scenario.play(&SettingsFile { path, checkout })?;
    print!("{}", report::text(&outcome));

    let name = settings.file_name().unwrap_or_default().to_string_lossy();
    let html = report::html(&scenario, &name, &outcome)?;
    out.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(&out, html))
        .with_context(|| format!("cannot write the report to {}", out.display()))?;
    eprintln!("\nWrote {} in {:.1} s", out.display(), started.elapsed().as_secs_f64());
    Ok(())
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
