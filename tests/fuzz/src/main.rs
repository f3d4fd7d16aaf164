//! Plays a compiled program at random, and checks its books after every step. `cargo xtask fuzz`
//! runs it, and `docs/security.md` says what it checks.

mod dice;
mod games;
mod mirror;
mod play;
mod run;
mod script;
mod shared;
mod shrink;
mod stage;
mod subject;
mod tally;
mod tamper;
mod theft;

use std::process::ExitCode;

use run::Mode;
use subject::Subject;
use theft::Cast;

/// The pass is played in each of these, for the given steps.
const SUBJECTS: [&str; 4] = ["zodiac", "stargrid", "modragon", "market"];
const USAGE: &str = "usage: trine-fuzz GAME (run|find|cover) STEPS SEED, or GAME replay SCRIPT";

/// Exits with 1 if the game fails, and with 2 if the arguments are unusable.
fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let passed = match arguments[..] {
        ["pass", "replay", script] => {
            let (subject, script) = script.trim().split_once(' ').unwrap_or_default();
            play(subject, Cast::Passes, &["replay", script])
        }
        ["pass", ref rest @ ..] => (SUBJECTS.iter())
            .try_fold(true, |passed, it| Ok(passed && play(it, Cast::Passes, rest)?)),
        [subject, ref rest @ ..] => play(subject, Cast::Wallets, rest),
        [] => Err(USAGE.into()),
    };
    passed.map(|passed| ExitCode::from(u8::from(!passed))).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}

fn play(subject: &str, cast: Cast, arguments: &[&str]) -> Result<bool, String> {
    match subject {
        "zodiac" => command::<games::Zodiac>(cast, arguments),
        "stargrid" => command::<games::StarGrid>(cast, arguments),
        "modragon" => command::<games::Modragon>(cast, arguments),
        "market" => command::<games::Market>(cast, arguments),
        _ => Err(USAGE.into()),
    }
}

fn command<G: Subject>(cast: Cast, arguments: &[&str]) -> Result<bool, String> {
    let (mode, steps, seed) = match *arguments {
        ["replay", script] => return Ok(run::replay(&script::Script::<G>::parse(script, cast)?)),
        ["run", steps, seed] => (Mode::Shrink, steps, seed),
        ["find", steps, seed] => (Mode::Find, steps, seed),
        ["cover", steps, seed] => (Mode::Cover, steps, seed),
        _ => return Err(USAGE.into()),
    };
    let number = |text: &str| text.parse().map_err(|_| format!("{text} is not a whole number"));
    Ok(run::fuzz::<G>(number(steps)?, number(seed)?, mode, cast))
}
