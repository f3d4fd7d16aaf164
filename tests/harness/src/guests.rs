//! Puts more programs, and another kind of wallet, into a world that knows nothing of them.

use std::cell::Cell;

use crate::{Chain, Program, Wallet};

#[derive(Clone, Copy)]
pub struct Guests {
    pub programs: &'static [Program],
    /// Takes the place of [`Chain::wallet`].
    pub wallet: fn(&Chain) -> Wallet,
}

thread_local! {
    static INVITED: Cell<Option<Guests>> = const { Cell::new(None) };
}

impl Guests {
    /// Runs `start`. Every chain that it starts has these guests for good.
    pub fn join<T>(self, start: impl FnOnce() -> T) -> T {
        INVITED.set(Some(self));
        let started = start();
        INVITED.set(None);
        started
    }

    pub(crate) fn invited() -> Option<Self> {
        INVITED.get()
    }
}
