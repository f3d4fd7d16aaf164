//! What each program must declare in its own crate.

/// Compiles the `stamp` folder, at `$path`, into a program. Anchor's IDL builder cannot follow a
/// `#[path]` attribute, and does not look inside a macro.
#[macro_export]
macro_rules! stamp {
    ($path:literal) => {
        #[path = $path]
        mod stamp;
        pub use stamp::*;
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
