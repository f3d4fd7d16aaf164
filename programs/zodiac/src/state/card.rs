use anchor_lang::prelude::*;
use anchor_spl::token::TokenAccount;
use trine_common::nft::Escrowed;
use trine_rules::zodiac::card::{CardState, Place};

use crate::ZodiacError;

/// A card's game state, and the only proof that its NFT is a Zodiac card.
#[account]
#[derive(InitSpace, Debug)]
pub struct Card {
    pub version: u8,
    /// The wallet that put the card in a field or on the market. For a card in a wallet this is
    /// only the last holder that the program saw: whoever holds the NFT owns the card.
    pub owner: Pubkey,
    pub mint: Pubkey,
    pub state: CardState,
    /// The bump of the card's challenge address, found when the card joins a field.
    pub challenge_bump: u8,
    /// It hatched from an airdropped egg, which limits what recycling pays for it.
    pub airdropped: bool,
    pub reserved: [u8; 31],
}

impl Card {
    pub fn new(owner: Pubkey, mint: Pubkey, state: CardState, airdropped: bool) -> Self {
        let version = trine_common::ACCOUNT_VERSION;
        Self { version, owner, mint, state, challenge_bump: 0, airdropped, reserved: [0; 31] }
    }

    /// Refuses unless `wallet` owns the card, and records it as the last holder seen.
    pub fn admit(&mut self, wallet: &Pubkey, token: Option<&TokenAccount>) -> Result<()> {
        self.check_owner(wallet, token)?;
        self.owner = *wallet;
        Ok(())
    }
}

/// `owner` outlasts the escrow, so the card's place says whether it is in one.
impl Escrowed for Card {
    type Refusal = ZodiacError;
    const WRONG_MINT: ZodiacError = ZodiacError::WrongAddress;
    const NOT_DEPOSITOR: ZodiacError = ZodiacError::NotOwner;

    fn mint(&self) -> &Pubkey {
        &self.mint
    }

    fn depositor(&self) -> &Pubkey {
        &self.owner
    }

    fn set_depositor(&mut self, wallet: Option<Pubkey>) {
        self.owner = wallet.unwrap_or(self.owner);
    }

    fn in_escrow(&self) -> bool {
        !matches!(self.state.place, Place::Wallet)
    }
}
