//! Burning a Counter's two tokens.

use anchor_spl::token::Token;
use anchor_spl::token_interface::{Mint, TokenAccount, TokenInterface};
use trine_common::token::burn;

use crate::prelude::*;

/// A token account need not exist if what is on hold covers its part.
#[derive(Accounts)]
pub struct FuelSource<'info> {
    /// bLIGHT for a WATER Counter, bDARK for an EARTH Counter.
    #[account(mut)]
    pub bridged_mint: Box<InterfaceAccount<'info, Mint>>,
    /// CHECK: The token program checks its mint and owner.
    #[account(mut)]
    pub bridged_token: UncheckedAccount<'info>,
    pub bridged_token_program: Interface<'info, TokenInterface>,
    /// EARTH for a WATER Counter, WATER for an EARTH Counter.
    #[account(mut)]
    pub native_mint: Box<InterfaceAccount<'info, Mint>>,
    /// CHECK: The token program checks its mint and owner.
    #[account(mut)]
    pub native_token: UncheckedAccount<'info>,
    pub token_program: Program<'info, Token>,
}

impl<'info> FuelSource<'info> {
    /// Meets `cost` from what the player has on hold, and burns the rest from the wallet.
    pub fn pay(
        &self,
        config: &Config,
        books: &mut Books,
        player: &mut Player,
        wallet: &Signer<'info>,
        cost: Fuel,
    ) -> Result<()> {
        let element = player.state.plan.element;
        let ours = self.bridged_mint.key() == *config.setup.bridged_mint_of(element)
            && self.native_mint.key() == *config.setup.mint_of(element.other());
        ensure(ours, Refusal::WrongMint)?;

        let payment = player.state.pay(cost)?;
        let Fuel { bridged, native } = payment.from_wallet;
        ensure(balance(&self.bridged_token) >= bridged, Refusal::ShortOfBridged)?;
        ensure(balance(&self.native_token) >= native, Refusal::ShortOfNative)?;
        burn(&self.bridged_mint, &self.bridged_token, wallet, bridged)?;
        burn(&self.native_mint, &self.native_token, wallet, native)?;
        books.burned.credit(element, payment.from_wallet)?;
        emit!(FuelPaid { wallet: wallet.key(), element, payment });
        Ok(())
    }
}

/// Only to name the token that is short. The token program is what refuses an overdraft.
fn balance(token: &AccountInfo) -> u64 {
    let data = token.try_borrow_data().ok();
    let account = data.and_then(|data| TokenAccount::try_deserialize(&mut &data[..]).ok());
    account.map_or(0, |account| account.amount)
}
