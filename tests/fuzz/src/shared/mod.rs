//! The actions and checks that are the same in every game.

mod audit;
mod clock;
mod control;
mod draws;
mod governance;
mod outside;

pub use audit::{Audit, Margin, check_refusal};
pub use control::{pockets, thaw_all, vaults};
pub use draws::reveal;
pub use governance::pausing;

use crate::subject::{Action, Subject, actions};

pub fn actions<G: Subject>() -> impl Iterator<Item = Action<G>> {
    let clock = actions!(clock::{ wait 50, wait_for_deadline 70, wait_for_expiry 3 });
    let draws = actions!(draws::{
        post_round 100, close_round 10, bind_draw 100, fulfil_draw 100, move_draw 50,
    });
    let governance = actions!(governance::{
        set_paused 60  Studio, announce_settings 6 Studio, cancel_settings 3 Studio,
        apply_settings 30, nominate_authority 2 Studio, accept_authority 10,
        pause_with_reason 2 Studio, announce_branding 8 Studio, refresh_nft 3,
    });
    let outside = actions!(outside::{
        transfer_nft 15 Outside, burn_nft 3 Outside, transfer_tokens 8 Outside,
        burn_tokens 5 Outside, give_to_vault 5 Outside, close_token_account 6 Outside,
    });
    let control = actions!(control::{
        freeze 5 Outside, thaw 25 Outside, approve 12 Outside, move_as_delegate 6 Outside,
        freeze_as_delegate 5 Outside,
    });
    let all = clock.into_iter().chain(draws).chain(governance).chain(outside).chain(control);
    all.filter(|action| G::shares(action.name))
}
