use trine_rules::stargrid::{MarkParties, PlayerState, Replaced};

use crate::prelude::*;

#[derive(Accounts)]
pub struct MarkPlanet<'info> {
    pub wallet: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    /// CHECK: `LedgerRows` checks it.
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::LEDGER], bump))]
    pub ledger: UncheckedAccount<'info>,
    #[account(mut, has_one = wallet @ Refusal::WrongPlayer)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::PLAYER, wallet.key().as_ref()], bump
    ))]
    pub player: Box<Account<'info, Player>>,
    /// CHECK: Where the Counter stands; `Site` checks it.
    #[account(mut)]
    pub cell: UncheckedAccount<'info>,
    /// The planet's owner, unless that is the signer.
    #[account(mut)]
    pub owner_player: Option<Box<Account<'info, Player>>>,
    /// The present marker, unless that is the signer or the owner.
    #[account(mut)]
    pub marker_player: Option<Box<Account<'info, Player>>>,
    /// CHECK: The address of the record with the present marker, unless that is the signer. It
    /// need not exist; `Trust` checks it.
    pub trust: Option<UncheckedAccount<'info>>,
}

impl MarkPlanet<'_> {
    pub fn run(&mut self) -> Result<()> {
        let (grid, ledger) = (self.config.open_grid()?, LedgerRows::load(&self.ledger)?);
        let mut site = self.player.site(&self.cell)?;
        let (wallet, Cell { hex, owner, marker, .. }) = (self.wallet.key(), site.cell.clone());
        let planet = site.cell.planet.as_mut().ok_or(Refusal::NoPlanet)?;
        self.player.catch_up(&grid, &ledger)?;
        self.player.state.finish_action(&grid)?;

        let allied = marker != wallet && {
            let trust = self.trust.as_ref().ok_or(Refusal::WrongTrust)?;
            Trust::in_force(trust, wallet, marker, &grid)?.allied()
        };
        let replaced = if marker == wallet {
            Replaced::Own
        } else if marker == owner {
            Replaced::Owner
        } else {
            Replaced::Stranger(caught_up(&mut self.marker_player, marker, &grid, &ledger)?)
        };
        let stranger =
            (owner != wallet).then(|| caught_up(&mut self.owner_player, owner, &grid, &ledger));
        let parties = MarkParties { owner: stranger.transpose()?, replaced, allied };
        self.player.state.mark(&grid, planet, parties)?;

        emit!(PlanetMarked {
            marker: wallet,
            hex,
            owner,
            replaced: marker,
            share: planet.marker_share
        });
        site.cell.marker = wallet;
        site.write()
    }
}

fn caught_up<'a>(
    account: &'a mut Option<Box<Account<Player>>>,
    wallet: Pubkey,
    grid: &Grid,
    ledger: &LedgerRows,
) -> Result<&'a mut PlayerState> {
    let player = account.as_mut().filter(|player| player.wallet == wallet);
    let player = player.ok_or(Refusal::WrongPlayer)?;
    player.catch_up(grid, ledger)?;
    Ok(&mut player.state)
}
