use trine_rules::stargrid::{PlanetState, PlanetView, Region, Terrain};

use crate::prelude::*;

/// A hex with a planet or a Counter on it. Empty space has no account.
#[account]
#[derive(InitSpace, Debug)]
pub struct Cell {
    pub version: u8,
    pub region: Region,
    pub hex: Hex,
    /// The wallet whose Counter stands here, or zeros. In empty space it paid the rent.
    pub occupant: Pubkey,
    /// The planet's owner and marker, or zeros.
    pub owner: Pubkey,
    pub marker: Pubkey,
    /// Whether the owner sells the planet, at `price`. Any sale ends the listing.
    pub listed: bool,
    pub price: u64,
    pub reserved: [u8; 7],
    pub planet: Option<PlanetState>,
}

impl Cell {
    fn empty(hex: Hex) -> Self {
        Self {
            version: ACCOUNT_VERSION,
            region: hex.region(),
            hex,
            occupant: NOBODY,
            owner: NOBODY,
            marker: NOBODY,
            listed: false,
            price: 0,
            reserved: [0; 7],
            planet: None,
        }
    }

    pub fn terrain(&self, wallet: &Pubkey) -> Terrain {
        let view = |state| PlanetView {
            state,
            owned: self.owner == *wallet,
            marked: self.marker == *wallet,
        };
        Terrain { occupied: self.occupant != NOBODY, planet: self.planet.map(view) }
    }
}

/// A hex and the account at its address, whether or not that exists.
///
/// One cell can fill several places in an instruction, such as where a Counter stands and the
/// planet that it grows. So write each site before loading the next.
pub struct Site<'a, 'info> {
    account: &'a AccountInfo<'info>,
    pub cell: Cell,
    /// Known only while the account does not exist.
    bump: Option<u8>,
}

impl<'a, 'info> Site<'a, 'info> {
    pub fn load(account: &'a AccountInfo<'info>, hex: Hex) -> Result<Self> {
        if *account.owner == crate::ID {
            let cell = Cell::try_deserialize(&mut &account.try_borrow_data()?[..]).ok();
            let cell = cell.filter(|cell| cell.hex == hex).ok_or(Refusal::WrongCell)?;
            return Ok(Self { account, cell, bump: None });
        }
        // Only its address can prove that a hex is empty.
        let (q, s) = (hex.q.to_le_bytes(), hex.s.to_le_bytes());
        let (address, bump) = Pubkey::find_program_address(&[seeds::CELL, &q, &s], &crate::ID);
        ensure(address == *account.key, Refusal::WrongCell)?;
        Ok(Self { account, cell: Cell::empty(hex), bump: Some(bump) })
    }

    /// Puts `wallet`'s Counter here, creating the account if need be.
    pub fn occupy(mut self, wallet: &Signer<'info>) -> Result<()> {
        if let Some(bump) = self.bump {
            let (q, s) = (self.cell.hex.q.to_le_bytes(), self.cell.hex.s.to_le_bytes());
            let (seeds, space) = ([seeds::CELL, &q, &s, &[bump]], 8 + Cell::INIT_SPACE);
            lamports::create_account(wallet, self.account, &seeds, space, &crate::ID)?;
        }
        self.cell.occupant = wallet.key();
        self.write()
    }

    /// Takes `wallet`'s Counter away. In empty space this closes the account, which moves
    /// lamports directly, so it must come after the instruction's last CPI. For a wallet that does
    /// not sign, `fallback` is as in [`lamports::refund`].
    pub fn vacate(
        mut self,
        wallet: &AccountInfo<'info>,
        fallback: Option<&AccountInfo<'info>>,
    ) -> Result<()> {
        if self.cell.planet.is_some() {
            self.cell.occupant = NOBODY;
            return self.write();
        }
        let rent = self.account.lamports();
        match fallback {
            Some(fallback) => lamports::refund(self.account, wallet, fallback)?,
            None => _ = lamports::repay(self.account, wallet, rent, rent)?,
        }
        self.account.assign(&System::id());
        Ok(self.account.resize(0)?)
    }

    pub fn write(self) -> Result<()> {
        self.cell.try_serialize(&mut &mut self.account.try_borrow_mut_data()?[..])
    }
}
