//! A world and its steps, as text that can be replayed: `WORLD ACTION:ROLL ACTION:ROLL …`. A script
//! of the pass's starts with the game's name.

use std::rc::Rc;

use crate::dice::Dice;
use crate::shared;
use crate::subject::{Action, Subject};
use crate::theft::{self, Cast};

/// The roll decides everything that the action leaves open, given the world's state.
pub struct Step<G> {
    pub action: Rc<Action<G>>,
    pub roll: u32,
}

impl<G> Clone for Step<G> {
    fn clone(&self) -> Self {
        Self { action: self.action.clone(), roll: self.roll }
    }
}

/// Every action of a game.
pub struct Repertoire<G>(pub Vec<Rc<Action<G>>>);

impl<G: Subject> Repertoire<G> {
    pub fn new(cast: Cast) -> Self {
        let own = G::ACTIONS.iter().map(|action| Action { ..*action });
        let thefts = theft::actions().filter(|_| cast == Cast::Passes);
        Self(own.chain(shared::actions()).chain(thefts).map(Rc::new).collect())
    }

    pub fn draw(&self, dice: &mut Dice) -> Step<G> {
        let mut left = dice.between(1..=self.0.iter().map(|action| action.weight).sum());
        let action = self.0.iter().find(|action| {
            left = left.saturating_sub(action.weight);
            left == 0
        });
        Step { action: action.expect("a weight").clone(), roll: dice.between(0..=u32::MAX) }
    }
}

pub struct Script<G> {
    pub cast: Cast,
    pub world: u64,
    pub steps: Vec<Step<G>>,
}

impl<G: Subject> Script<G> {
    pub fn parse(text: &str, cast: Cast) -> Result<Self, String> {
        let (actions, mut words) = (Repertoire::<G>::new(cast).0, text.split_whitespace());
        let world = words.next().and_then(|word| word.parse().ok());
        let world = world.ok_or("a script starts with its world's number")?;
        let step = |word: &str| {
            let (name, roll) = word.split_once(':')?;
            let action = actions.iter().find(|action| action.name == name)?.clone();
            Some(Step { action, roll: u32::from_str_radix(roll, 16).ok()? })
        };
        let steps =
            words.map(|word| step(word).ok_or(format!("{word} is not a step of {}", G::NAME)));
        Ok(Self { cast, world, steps: steps.collect::<Result<_, _>>()? })
    }
}

impl<G: Subject> std::fmt::Display for Script<G> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.cast == Cast::Passes {
            write!(f, "{} ", G::NAME)?;
        }
        write!(f, "{}", self.world)?;
        self.steps.iter().try_for_each(|step| write!(f, " {}:{:x}", step.action.name, step.roll))
    }
}
