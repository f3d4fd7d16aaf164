//! Macros that stamp the shared accounts, instructions, events and errors into a program.
//!
//! They name this crate as `trine_common`, since Anchor's derives cannot read `$crate`.

mod config;
mod draws;
mod governance;
mod nft;
mod providers;

/// Declares everything that the games share. `draws` lists the accounts that implement
/// `HoldsDraw`. The program implements `GameRules` for the resulting `Config`, and forwards each
/// shared instruction to its accounts' `run`.
#[macro_export]
macro_rules! shared_code {
    (setup: $setup:ident, settings: $settings:ident, draws: [$($holder:ident),*] $(,)?) => {
        use anchor_lang::prelude::*;
        use anchor_spl::associated_token::AssociatedToken;
        use anchor_spl::metadata::Metadata;
        use anchor_spl::token::{Token, TokenAccount};

        $crate::stamp_config!($setup, $settings);
        $crate::stamp_governance!($settings);
        $crate::stamp_providers!();
        $crate::stamp_draws!($($holder),*);
        $crate::stamp_nfts!();
    };
}

/// Declares a program's one error enum. Pass it to the game's list of refusals, as in
/// `trine_rules::zodiac_refusals!(trine_common::error_enum { ZodiacError })`.
#[macro_export]
macro_rules! error_enum {
    ($enum:ident game { $($game:tt)* }) => {
        trine_rules::shared_refusals!(trine_common::error_enum { $enum game { $($game)* } });
    };
    (
        $enum:ident
        game { $first:ident: $first_message:tt, $($game:ident: $game_message:tt,)* }
        shared { $($shared:ident: $shared_message:tt,)* }
    ) => {
        #[anchor_lang::error_code]
        pub enum $enum {
            $(#[msg($shared_message)] $shared,)*
            #[msg($first_message)]
            $first = 1000,
            $(#[msg($game_message)] $game,)*
        }
    };
}

/// Embeds the program's security.txt.
#[macro_export]
macro_rules! security_txt {
    ($name:literal) => {
        solana_security_txt::security_txt! {
            name: $name,
            project_url: "See the website in this game's collection NFT.",
            contacts: "other:The studio that holds this program's upgrade authority",
            policy: "Report a flaw in private, and allow time for an upgrade before you publish it.",
            auditors: "None. This program has not been audited."
        }
    };
}
