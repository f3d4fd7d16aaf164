//! The numbers that neither the rules nor the settings file decide.

use anyhow::{Result, bail, ensure};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Assumption {
    pub name: &'static str,
    pub value: f64,
    /// The least and the most that the model can run with.
    pub bounds: (f64, f64),
    pub meaning: &'static str,
}

/// `defaults`, with the values that the user gave in their place.
pub fn choose<const N: usize>(
    mut defaults: [Assumption; N],
    given: &[(String, f64)],
) -> Result<[Assumption; N]> {
    let names = defaults.map(|assumption| assumption.name).join(", ");
    for (name, value) in given {
        let Some(assumption) = defaults.iter_mut().find(|it| it.name == name) else {
            bail!("--assume {name}: this game's assumptions are {names}");
        };
        let (least, most) = assumption.bounds;
        ensure!((least..=most).contains(value), "--assume {name}: must be from {least} to {most}");
        assumption.value = *value;
    }
    Ok(defaults)
}
