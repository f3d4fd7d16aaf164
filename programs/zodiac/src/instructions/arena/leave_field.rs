use anchor_lang::prelude::*;
use anchor_spl::associated_token::get_associated_token_address;
use trine_common::nft::Escrowed;
use trine_common::now;
use trine_rules::ensure;
use trine_rules::zodiac::Refusal;
use trine_rules::zodiac::arena::FieldState;

use crate::Config;
use crate::assets::*;
use crate::events::{ExitRequested, FieldLeft};
use crate::state::{Card, Field, Ledger};

#[derive(Accounts)]
pub struct LeaveField<'info> {
    /// The card's owner or, to finish an exit that the owner began, anyone.
    pub caller: Signer<'info>,
    /// CHECK: The card's owner, who gets the NFT and the escrow's rent back.
    #[account(mut)]
    pub owner: UncheckedAccount<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::LEDGER], bump))]
    pub ledger: Box<Account<'info, Ledger>>,
    #[account(mut, has_one = owner @ Refusal::NotOwner)]
    pub card: Box<Account<'info, Card>>,
    #[account(mut)]
    pub field: Box<Account<'info, Field>>,
    pub custody: Custody<'info>,
}

impl LeaveField<'_> {
    pub fn begin(&mut self) -> Result<()> {
        ensure(self.caller.key == self.owner.key, Refusal::NotOwner)?;
        let (card, terms, now) = (&mut **self.card, &self.config.setup.terms, now()?);
        Field::with_arena(&mut self.field, |arena| arena.leave(&mut card.state, terms, now))?;
        let FieldState { kind, challenges, settled, .. } = self.field.state;
        emit!(ExitRequested {
            owner: card.owner,
            mint: card.mint,
            field: kind,
            from_challenge: challenges
        });
        if settled == challenges {
            return self.finish();
        }
        // The NFT stays for now, but the accounts must be those that could return it.
        let Custody { nft_mint, nft_token, escrow, .. } = &self.custody;
        let fits = *nft_mint.key == card.mint
            && *escrow.key == trine_common::seeds::escrow(&crate::ID, &card.mint)
            && (nft_token.mint, nft_token.owner) == (card.mint, card.owner);
        Ok(ensure(fits, trine_rules::Refusal::WrongAddress)?)
    }

    pub fn finish(&mut self) -> Result<()> {
        let (card, terms, now) = (&mut **self.card, &self.config.setup.terms, now()?);
        Field::with_arena(&mut self.field, |arena| {
            arena.release(&mut card.state, &mut self.ledger.books.mine, terms, now)
        })?;
        // A stranger must not tuck the NFT into an account where its owner would not look.
        let in_sight = self.caller.key == self.owner.key
            || self.custody.nft_token.key()
                == get_associated_token_address(&card.owner, &card.mint);
        ensure(in_sight, trine_rules::Refusal::WrongAddress)?;
        let escrow = self.custody.escrow(&self.config);
        card.release(escrow, &self.owner, self.owner.key, &self.custody.nft_token)?;
        emit!(FieldLeft {
            owner: card.owner,
            mint: card.mint,
            field: self.field.state.kind,
            stats: card.state.stats
        });
        Ok(())
    }
}
