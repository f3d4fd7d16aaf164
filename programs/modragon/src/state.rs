//! MODragon's accounts. Each is created only at its seeds, so its type and its own fields prove
//! its address, and no instruction pays to derive it again.

use anchor_lang::prelude::*;
use trine_beacon::{Draw, HoldsDraw};
use trine_common::ACCOUNT_VERSION;
use trine_common::nft::Escrowed;
use trine_rules::modragon::breeding::{Clutch, Mate};
use trine_rules::modragon::{Dragon, Egg, GenesisSupply, Mines, Offer, Ranch, Refusal, nft_name};

/// The books of the genesis sales.
#[account]
#[derive(InitSpace, Debug)]
pub struct Genesis {
    pub version: u8,
    /// How many sales have been opened, which is the number of the next.
    pub sales: u32,
    pub supply: GenesisSupply,
    pub reserved: [u8; 64],
}

#[account]
#[derive(InitSpace, Debug)]
pub struct Sale {
    pub version: u8,
    pub number: u32,
    pub offer: Offer,
    pub reserved: [u8; 32],
}

/// An egg, and then the dragon that hatched from it. It is the only proof that an NFT is a
/// MODragon. It outlives the NFT, so that a family tree stays whole.
#[account]
#[derive(InitSpace, Debug)]
pub struct Creature {
    pub version: u8,
    pub mint: Pubkey,
    /// The wallet that stationed it; all zeros while the NFT is not in escrow.
    pub stationed_by: Pubkey,
    /// Its parents' mints; all zeros for a genesis egg.
    pub parents: [Pubkey; 2],
    /// 0 for a genesis egg, and otherwise one more than the later parent's.
    pub generation: u16,
    pub egg: Egg,
    /// When it began to hatch.
    pub laid_at: i64,
    /// `None` until it hatches.
    pub dragon: Option<Dragon>,
    /// `None` once it has hatched, or was burned as an egg.
    pub draw: Option<Draw>,
    pub reserved: [u8; 32],
}

impl Creature {
    /// A genesis egg. A bred one then gets its parents and generation.
    pub fn new(mint: Pubkey, egg: Egg, laid_at: i64, draw: Draw) -> Self {
        Self {
            version: ACCOUNT_VERSION,
            mint,
            stationed_by: Pubkey::default(),
            parents: [Pubkey::default(); 2],
            generation: 0,
            egg,
            laid_at,
            dragon: None,
            draw: Some(draw),
            reserved: [0; 32],
        }
    }

    pub fn hatched(&self) -> trine_rules::modragon::Result<Dragon> {
        self.dragon.ok_or(Refusal::StillAnEgg)
    }

    pub fn breedings(&self) -> u8 {
        self.dragon.map_or(0, |dragon| dragon.breedings)
    }

    pub fn mate(&self) -> Mate<Pubkey> {
        let parents = (self.generation > 0).then_some(self.parents);
        Mate { id: self.mint, parents, dragon: self.dragon }
    }

    pub fn nft_name(&self) -> String {
        nft_name(self.egg.quality, self.dragon.map(|dragon| dragon.form.main)).concat()
    }

    /// Takes the draw of an egg that has yet to hatch.
    pub fn take_draw(&mut self) -> trine_rules::modragon::Result<Draw> {
        let gone = if self.dragon.is_some() { Refusal::AlreadyHatched } else { Refusal::EggBurned };
        self.draw.take().ok_or(gone)
    }
}

impl Escrowed for Creature {
    type Refusal = Refusal;
    const WRONG_MINT: Refusal = Refusal::Shared(trine_rules::Refusal::WrongAddress);
    const NOT_DEPOSITOR: Refusal = Refusal::NotStationedByYou;

    fn mint(&self) -> &Pubkey {
        &self.mint
    }

    fn depositor(&self) -> &Pubkey {
        &self.stationed_by
    }

    fn set_depositor(&mut self, wallet: Option<Pubkey>) {
        self.stationed_by = wallet.unwrap_or_default();
    }
}

impl HoldsDraw for Creature {
    fn draw_mut(&mut self) -> Option<&mut Draw> {
        self.draw.as_mut()
    }
}

/// All five habitats. They share an account because a handbook bonus changes them together.
#[account]
#[derive(InitSpace, Debug)]
pub struct Habitats {
    pub version: u8,
    pub mines: Mines,
    pub reserved: [u8; 128],
}

#[account]
#[derive(InitSpace, Debug)]
pub struct Player {
    pub version: u8,
    pub owner: Pubkey,
    pub ranch: Ranch,
    pub reserved: [u8; 64],
}

/// How many dragons of each form a wallet has stationed. It is apart from `Player`, and read in
/// place, so that no instruction pays to decode it.
#[account(zero_copy)]
#[derive(Debug)]
pub struct Handbook {
    pub version: u8,
    pub owner: Pubkey,
    pub reserved: [u8; 31],
    /// By the form's index: 18 Commons, 60 Uncommons, 120 Rares, 360 Epics, 720 Legendaries.
    pub counts: [u16; 1278],
}

/// A breeding whose egg has yet to be laid.
#[account]
#[derive(InitSpace, Debug)]
pub struct Breeding {
    pub version: u8,
    /// Gets the egg, and this account's rent.
    pub owner: Pubkey,
    /// The parents' mints.
    pub parents: [Pubkey; 2],
    /// The egg's generation.
    pub generation: u16,
    pub clutch: Clutch,
    /// What this account holds above its rent, to repay whoever mints the egg.
    pub prepaid_lamports: u64,
    /// It is due when the breeding ends.
    pub draw: Draw,
    pub reserved: [u8; 32],
}

impl HoldsDraw for Breeding {
    fn draw_mut(&mut self) -> Option<&mut Draw> {
        Some(&mut self.draw)
    }
}
