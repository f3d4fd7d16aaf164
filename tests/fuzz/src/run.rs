//! Runs worlds, and reports what came of them.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::time::Instant;

use trine_harness::Pubkey;

use crate::dice::Dice;
use crate::play::{Outcome, Play};
use crate::script::{Repertoire, Script, Step};
use crate::shrink::shrink;
use crate::subject::Subject;
use crate::tally::Tally;
use crate::tamper::Tampering;
use crate::theft::{self, Cast};

/// Long enough for several generations of NFTs, and short enough to shrink.
const WORLD_STEPS: u64 = 2_000;
/// The worlds of one seed are numbered from the seed times this.
const WORLDS_A_SEED: u64 = 1_000_000;
/// Shrinking stops once it has replayed this many steps.
const SHRINK_STEPS: usize = 400_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Shrink,
    /// Only names a failure.
    Find,
    /// As `Shrink`, and also fails if some action was never accepted.
    Cover,
}

/// A broken check. Two at the same line count as the same.
#[derive(Default)]
struct Failure {
    line: String,
    message: String,
    /// Who sent the step that broke it, and how. `None` if it broke on the way out.
    sender: Option<String>,
}

pub fn fuzz<G: Subject>(steps: u64, seed: u64, mode: Mode, cast: Cast) -> bool {
    let name = format!("{}{}", if cast == Cast::Passes { "the pass in " } else { "" }, G::NAME);
    let (started, repertoire) = (Instant::now(), Repertoire::<G>::new(cast));
    let mut tally = Tally::new(repertoire.0.iter().map(|action| action.name));
    let worlds = steps.div_ceil(WORLD_STEPS);
    for index in 0..worlds {
        let world = seed.wrapping_mul(WORLDS_A_SEED).wrapping_add(index);
        let (done, mut dice) = (index * WORLD_STEPS, Dice::new(!world));
        let source = std::iter::repeat_with(|| repertoire.draw(&mut dice));
        let count =
            |_: &G, step: &Step<G>, outcome: &Outcome| tally.count(step.action.name, outcome);
        let length = WORLD_STEPS.min(steps - done) as usize;
        if let Err((failure, steps)) = attempt(cast, world, source, length, count) {
            let first_line = failure.message.lines().next().unwrap_or_default();
            println!("{name} failed after {} steps: {first_line}", done + steps.len() as u64);
            if mode != Mode::Find {
                explain(Script { cast, world, steps }, &failure);
            }
            return false;
        }
        if (index + 1) % 50 == 0 {
            eprintln!("{name}: {} of {steps} steps", done + length as u64);
        }
    }
    let table = if mode == Mode::Find { String::new() } else { tally.to_string() };
    let secs = started.elapsed().as_secs();
    println!("{table}{name} passed {steps} steps in {worlds} worlds of seed {seed}, in {secs} s");
    if mode != Mode::Cover {
        return true;
    }
    let (verb, missing) = match cast {
        Cast::Wallets => ("accepted", tally.never_accepted()),
        Cast::Passes => ("saw", theft::never_seen(&tally)),
    };
    if !missing.is_empty() {
        println!("but it never {verb} {}", missing.join(", "));
    }
    missing.is_empty()
}

/// Plays a script, and prints each step.
pub fn replay<G: Subject>(script: &Script<G>) -> bool {
    let tell = |game: &G, step: &Step<G>, outcome: &Outcome| {
        println!("  {} {}", step.action.name, describe(game, outcome));
    };
    let result = attempt(script.cast, script.world, script.steps.iter().cloned(), usize::MAX, tell);
    let Err((failure, taken)) = result else {
        println!("Every check passed, and everyone could leave.");
        return true;
    };
    if let Some((step, sender)) = taken.last().zip(failure.sender) {
        println!("  {} {sender}: broke a check", step.action.name);
    }
    println!("{}: {}", failure.line, failure.message);
    false
}

fn explain<G: Subject>(Script { cast, world, steps }: Script<G>, failure: &Failure) {
    eprintln!("Shrinking {} steps", steps.len());
    let mut budget = SHRINK_STEPS;
    let steps = shrink(steps, |fewer| {
        budget = budget.checked_sub(fewer.len())?;
        let (again, taken) =
            attempt(cast, world, fewer.iter().cloned(), usize::MAX, |_, _, _| {}).err()?;
        (again.line == failure.line).then_some(taken)
    });
    let script = Script { cast, world, steps };
    println!("It fails in {} steps:", script.steps.len());
    replay(&script);
    let program = if cast == Cast::Passes { "pass" } else { G::NAME };
    println!("To replay it: cargo xtask fuzz {program} --replay '{script}'");
}

thread_local! {
    static FAILURE: RefCell<Failure> = RefCell::default();
}

/// Plays up to `length` steps and the way out. A failure comes with the steps that led to it.
fn attempt<G: Subject>(
    cast: Cast,
    world: u64,
    mut source: impl Iterator<Item = Step<G>>,
    length: usize,
    mut watch: impl FnMut(&G, &Step<G>, &Outcome),
) -> Result<(), (Failure, Vec<Step<G>>)> {
    // Outside the catch: a program that is not built is no failure of the game.
    let (mut play, mut taken, mut leaving) = (Play::<G>::start(world, cast), Vec::new(), false);
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|panic| {
        let line = panic.location().map(|at| format!("{}:{}", at.file(), at.line()));
        let message = panic.payload_as_str().unwrap_or_default().into();
        FAILURE.set(Failure { line: line.unwrap_or_default(), message, sender: None });
    }));
    let result = panic::catch_unwind(AssertUnwindSafe(|| {
        while taken.len() < length
            && let Some(step) = source.next()
        {
            taken.push(step.clone());
            match play.step(&step) {
                Some(outcome) => watch(&play.game, &step, &outcome),
                None => drop(taken.pop()),
            }
        }
        leaving = true;
        play.finish();
    }));
    panic::set_hook(usual_hook);
    result.map_err(|_| {
        let mut failure = FAILURE.take();
        if leaving {
            failure.message.insert_str(0, "at the end, ");
        } else {
            let told = play.sending.map(|(signer, how)| sender(&play.game, &signer, how));
            failure.sender = Some(told.unwrap_or("as it was built".into()));
        }
        (failure, taken)
    })
}

fn describe<G: Subject>(game: &G, outcome: &Outcome) -> String {
    match outcome {
        Outcome::Waited(secs) => format!("{secs} s"),
        Outcome::Sent { signer, tampering, sent } => {
            let verdict = sent.reason().unwrap_or("accepted".into());
            format!("{}: {verdict}", sender(game, signer, *tampering))
        }
    }
}

fn sender<G: Subject>(game: &G, signer: &Pubkey, tampering: Option<Tampering>) -> String {
    let wallet = game.stage().wallets.keys().position(|key| key == signer);
    let who = wallet.map_or("the studio's side".into(), |at| format!("wallet {at}"));
    format!("by {who}{}", tampering.map(|how| format!(", {how}")).unwrap_or_default())
}
