//! The fees and the royalties.

use crate::prelude::*;

#[derive(Accounts)]
pub struct WithdrawFees<'info> {
    pub authority: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut, dup)]
    pub stall: Box<Account<'info, Stall>>,
    pub till: Till<'info>,
}

impl WithdrawFees<'_> {
    /// The authority may name any wallet's token account.
    pub fn run(&mut self, amount: u64) -> Result<()> {
        self.config.governance.check_authority(self.authority.key)?;
        self.stall.books.withdraw_fees(amount)?;
        let tokens = &self.till.wallet_tokens;
        // Paid to the market itself, the tokens would leave the books and stay in a vault.
        ensure(tokens.owner != self.config.key(), Shared::WrongAddress)?;
        self.till.pay(&self.config, &self.stall, &tokens.owner, amount)?;
        emit!(FeesWithdrawn { game: self.stall.game, destination: tokens.key(), amount });
        Ok(())
    }
}

#[derive(Accounts)]
pub struct ClaimRoyalties<'info> {
    pub recipient: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut, dup)]
    pub stall: Box<Account<'info, Stall>>,
    /// CHECK: The game's `Config`, known by its owner and type.
    pub game_config: UncheckedAccount<'info>,
    pub till: Till<'info>,
}

impl ClaimRoyalties<'_> {
    pub fn run(&mut self) -> Result<()> {
        let Stall { game, ref program, .. } = **self.stall;
        let recipient = GameConfig::read(game, program, &self.game_config)?.royalty_recipient;
        ensure(*self.recipient.key == recipient, Refusal::NotRoyaltyRecipient)?;
        let amount = self.stall.books.claim_royalties()?;
        self.till.pay(&self.config, &self.stall, &recipient, amount)?;
        emit!(RoyaltiesClaimed { game, recipient, amount });
        Ok(())
    }
}
