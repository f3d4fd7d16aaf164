use trine_beacon::{Draw, HoldsDraw};
use trine_common::nft::Escrowed;
use trine_rules::stargrid::CounterState;

use crate::prelude::*;

/// A Counter NFT's game state, and the only proof that its mint is StarGrid's.
#[account]
#[derive(InitSpace, Debug)]
pub struct Counter {
    pub version: u8,
    pub mint: Pubkey,
    /// The wallet for which the game holds the NFT, or zeros.
    pub held_for: Pubkey,
    /// The stake that created it.
    pub stake: Pubkey,
    pub number: u64,
    pub state: CounterState,
    pub reserved: [u8; 32],
    /// The role draw, while it is pending.
    pub draw: Option<Draw>,
}

impl Counter {
    /// Opens the role draw if the Counter has just reached level 1.
    pub fn draw_role_if_due(
        &mut self,
        config: &Config,
        provider: &Account<Provider>,
        grid: &Grid,
    ) -> Result<()> {
        if self.state.open_role_draw(grid) {
            let draw = config.commit_follow_up_draw(provider, grid.now, grid.now)?;
            self.draw = Some(draw);
            emit!(RoleDrawOpened { mint: self.mint, odds: self.state.role_odds, draw });
        }
        Ok(())
    }
}

impl Escrowed for Counter {
    type Refusal = Refusal;
    const WRONG_MINT: Refusal = Refusal::WrongCounter;
    const NOT_DEPOSITOR: Refusal = Refusal::Shared(trine_rules::Refusal::NotNftHolder);

    fn mint(&self) -> &Pubkey {
        &self.mint
    }

    fn depositor(&self) -> &Pubkey {
        &self.held_for
    }

    fn set_depositor(&mut self, wallet: Option<Pubkey>) {
        self.held_for = wallet.unwrap_or(NOBODY);
    }
}

impl HoldsDraw for Counter {
    fn draw_mut(&mut self) -> Option<&mut Draw> {
        self.draw.as_mut()
    }
}
