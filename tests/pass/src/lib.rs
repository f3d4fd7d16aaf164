//! A pass and its keys, for tests, the fuzzer and the bench.

mod owned;
#[cfg(feature = "passkeys")]
mod passkey;
mod session;

use trine_harness::{AccountMeta, Instruction, Program, Pubkey};
use trine_rules::pass::everyday::GameKind;

pub use owned::{Pass, pack, wallet_identity};
#[cfg(feature = "passkeys")]
pub use passkey::{Approval, Passkey, SITE};
pub use session::{SessionKey, cap, grant, overhead, refused_by_pass, terms, widest_terms};

pub const PROGRAM: Program = Program { name: "pass", id: pass::ID };
/// See `rogue/src/lib.rs`. Sessions are given it as if it were MODragon.
pub const ROGUE: Program =
    Program { name: "probes/rogue_probe", id: Pubkey::new_from_array([0x66; 32]) };

/// The most compute that a session may add to a call.
pub const SESSION_BUDGET: u64 = 15_000;

pub const GAMES: [(&str, Pubkey, GameKind); 3] = [
    ("zodiac", zodiac::ID, GameKind::Zodiac),
    ("stargrid", stargrid::ID, GameKind::Stargrid),
    ("modragon", modragon::ID, GameKind::Modragon),
];

/// Whether a game's instruction, by its name, sells, gives up or gives away, or acts for the studio.
pub fn gives_up(name: &str) -> bool {
    let parts = "list reprice buy_card buy_planet offer recycle burn discard expire fund treasury \
        fees authority settings";
    parts.split(' ').any(|part| name.contains(part))
}

/// Has the rogue program send `instruction`, under the name of an everyday one of MODragon's.
pub fn through_rogue(disguise: &str, instruction: Instruction) -> Instruction {
    let everyday = GameKind::Modragon.everyday().iter().find(|it| it.name == disguise);
    let program = AccountMeta::new_readonly(instruction.program_id, false);
    Instruction {
        program_id: ROGUE.id,
        accounts: [vec![program], instruction.accounts].concat(),
        data: [&everyday.expect("an everyday instruction").discriminator, &instruction.data[..]]
            .concat(),
    }
}
