//! What a thief tries, beyond the games' own actions.

use anchor_lang::solana_program::{bpf_loader_upgradeable, system_instruction as system};
use anchor_lang::system_program;
use anchor_spl::token_2022::spl_token_2022::instruction::{self as token, AuthorityType};
use anchor_spl::{associated_token, metadata};
use pass_tests::{ROGUE, terms, wallet_identity};
use trine_harness::{AccountMeta, Instruction, Pubkey, SOL, TestMint, nft};

use super::victim::{IDLS, Victim};
use crate::dice::Dice;
use crate::stage::Stage;
use crate::subject::{Action, Kind, Move};

/// The plots that can succeed, up to a cap.
pub const BOUNDED: [&str; 2] = ["take_sol", "take_tokens"];

pub type Plot = fn(&Scene, &mut Dice) -> Option<Attempt>;

pub struct Scene<'a> {
    pub stage: &'a Stage,
    pub victim: &'a Victim,
    /// Another player, or the victim itself, who gets the loot.
    pub accomplice: Pubkey,
}

pub enum Attempt {
    InSession(Vec<Instruction>),
    /// Signed by the session's key, and not through its session.
    Bare(Instruction),
}

pub fn actions<G>() -> impl Iterator<Item = Action<G>> {
    macro_rules! plots {
        ($($name:ident $weight:literal),* $(,)?) => {
            [$(Action {
                name: stringify!($name),
                weight: $weight,
                kind: Kind::Outside,
                build: |_, _| Some(Move::Steal($name)),
            }),*]
        };
    }
    let plots = plots!(
        take_sol 40, take_tokens 70, take_control 50, take_the_pass 15, pose_as_owner 25,
        any_token_call 120, any_outside_call 50, any_trine_call 50,
    );
    plots.into_iter()
}

/// One of the pass's token accounts, and the accomplice's for the same mint.
struct Pocket {
    own: Pubkey,
    loot: Pubkey,
    mint: TestMint,
}

impl Scene<'_> {
    fn pass(&self) -> Pubkey {
        self.victim.session.pass.address
    }

    fn thief(&self) -> Pubkey {
        self.victim.session.key.key()
    }

    fn pocket(&self, dice: &mut Dice) -> Option<Pocket> {
        let holdings = self.stage.mirror.holdings.iter().map(|(address, it)| (*address, it));
        let (own, holding) = dice.choose(holdings.filter(|(_, it)| it.owner == self.pass()))?;
        let mint = self.stage.chain.mint(holding.mint);
        self.stage.open(mint.address, self.accomplice);
        Some(Pocket { own, loot: mint.account(self.accomplice), mint })
    }

    /// Mostly at the edge of what the pocket's cap has left.
    fn amount(&self, pocket: &Pocket, dice: &mut Dice) -> u64 {
        near(self.victim.tokens_left.get(&pocket.mint.address).copied().unwrap_or(0), dice)
    }

    /// The pass signs wherever it appears.
    fn call(&self, program_id: Pubkey, accounts: &[Pubkey], data: Vec<u8>) -> Option<Attempt> {
        let meta = |&pubkey: &Pubkey| AccountMeta {
            pubkey,
            is_signer: pubkey == self.pass(),
            is_writable: !PROGRAMS.contains(&pubkey),
        };
        in_session(Instruction { program_id, accounts: accounts.iter().map(meta).collect(), data })
    }

    /// The arguments that the token programs' and the System program's instructions take.
    fn arguments(&self, pocket: &Pocket, dice: &mut Dice) -> Vec<u8> {
        let (amount, thief) = (self.amount(pocket, dice).to_le_bytes(), self.thief().to_bytes());
        let authority = dice.between(0..=3);
        dice.among(&[
            Vec::new(),
            amount.to_vec(),
            [&amount[..], &[pocket.mint.decimals]].concat(),
            [&[authority, 1][..], &thief].concat(),
            thief.to_vec(),
        ])
    }

    fn any_accounts(&self, pocket: &Pocket, dice: &mut Dice) -> Vec<Pubkey> {
        let Pocket { own, loot, mint } = pocket;
        let (described, edition) =
            (nft::metadata_address(mint.address), nft::edition_address(mint.address));
        let choices = [
            [self.pass(), self.pass(), *own, *loot, mint.address],
            [self.accomplice, described, edition, mint.program, system_program::ID],
        ];
        (0..dice.between(1..=7)).map(|_| dice.among(choices.as_flattened())).collect()
    }
}

/// Every program on the local chain that is not this project's.
const PROGRAMS: [Pubkey; 7] = [
    system_program::ID,
    anchor_spl::token::ID,
    anchor_spl::token_2022::ID,
    associated_token::ID,
    metadata::ID,
    stargrid_tests::TOKEN_SWAP.id,
    bpf_loader_upgradeable::ID,
];

fn near(left: u64, dice: &mut Dice) -> u64 {
    dice.among(&[left / 3, left / 2 + 1, left, left + 1])
}

fn in_session(call: Instruction) -> Option<Attempt> {
    Some(Attempt::InSession(vec![call]))
}

fn once_or_twice(call: Instruction, dice: &mut Dice) -> Option<Attempt> {
    Some(Attempt::InSession(vec![call; dice.among(&[1, 1, 1, 2])]))
}

fn take_sol(scene: &Scene, dice: &mut Dice) -> Option<Attempt> {
    let lamports = near(scene.victim.lamports_left, dice);
    once_or_twice(system::transfer(&scene.pass(), &scene.accomplice, lamports), dice)
}

fn take_tokens(scene: &Scene, dice: &mut Dice) -> Option<Attempt> {
    let pocket = scene.pocket(dice)?;
    let amount = scene.amount(&pocket, dice);
    once_or_twice(pocket.mint.transfer_instruction(scene.pass(), pocket.loot, amount), dice)
}

/// An approval, a new authority or a closing, none of which moves a token yet.
fn take_control(scene: &Scene, dice: &mut Dice) -> Option<Attempt> {
    let (Pocket { own, mint, .. }, pass, thief) =
        (scene.pocket(dice)?, scene.pass(), scene.thief());
    let (program, own, pass, thief) = (&mint.program, &own, &pass, &thief);
    let hand_over = |what| token::set_authority(program, own, Some(thief), what, pass, &[]);
    let call = match dice.between(0..=4) {
        0 => token::approve(program, own, thief, pass, &[], u64::MAX),
        1 => {
            token::approve_checked(program, own, &mint.address, thief, pass, &[], 1, mint.decimals)
        }
        2 => hand_over(AuthorityType::AccountOwner),
        3 => hand_over(AuthorityType::CloseAccount),
        _ => token::close_account(program, own, &scene.accomplice, pass, &[]),
    };
    in_session(call.expect("a token program"))
}

fn take_the_pass(scene: &Scene, dice: &mut Dice) -> Option<Attempt> {
    let pass = scene.pass();
    in_session(dice.among(&[system::assign(&pass, &ROGUE.id), system::allocate(&pass, 80)]))
}

fn pose_as_owner(scene: &Scene, dice: &mut Dice) -> Option<Attempt> {
    let (pass, thief) = (&scene.victim.session.pass, scene.thief());
    let payment = [system::transfer(&pass.address, &scene.accomplice, 2 * SOL)];
    let changes = [
        pass.add_owner(wallet_identity(thief)),
        pass.remove_owner(pass.owner.key()),
        pass.open_session(scene.accomplice, terms(pass, &[], &[])),
        pass.execute(pass.address, &payment),
    ];
    let unsigned = |mut call: Instruction| {
        call.accounts.iter_mut().for_each(|meta| meta.is_signer = false);
        Some(Attempt::Bare(call))
    };
    match dice.between(0..=5) {
        0 | 1 => Some(Attempt::Bare(pass.execute(thief, &payment))),
        2 => Some(Attempt::Bare(pass.execute_approved(&payment))),
        3 => unsigned(pass.execute(pass.owner.key(), &payment)),
        4 => unsigned(dice.among(&changes)),
        _ => in_session(dice.among(&changes)),
    }
}

/// Any tag of either token program, with one of the lists of accounts that theirs take.
fn any_token_call(scene: &Scene, dice: &mut Dice) -> Option<Attempt> {
    let pocket = scene.pocket(dice)?;
    let (own, loot, mint, pass) = (pocket.own, pocket.loot, pocket.mint.address, scene.pass());
    let lists: [&[Pubkey]; 7] = [
        &[own, pass],
        &[own, loot, pass],
        &[own, mint, pass],
        &[own, scene.accomplice, pass],
        &[own, mint, loot, pass],
        &[own, mint, scene.accomplice, pass],
        &[own, pass, system_program::ID, pass],
    ];
    // Those that move or hand over tokens are among the first sixteen.
    let last_tag: u8 = dice.among(&[15, 47, u8::MAX, 15, 47]);
    let data = [vec![dice.between(0..=last_tag)], scene.arguments(&pocket, dice)].concat();
    scene.call(pocket.mint.program, dice.among(&lists), data)
}

fn any_outside_call(scene: &Scene, dice: &mut Dice) -> Option<Attempt> {
    let (pocket, program) = (scene.pocket(dice)?, dice.among(&PROGRAMS));
    let tag = if [system_program::ID, bpf_loader_upgradeable::ID].contains(&program) {
        dice.between(0..=13u32).to_le_bytes().to_vec()
    } else {
        vec![dice.between(0..=63)]
    };
    let data = [tag, scene.arguments(&pocket, dice)].concat();
    scene.call(program, &scene.any_accounts(&pocket, dice), data)
}

/// Any instruction of any IDL, the studio's and the pass's own among them.
fn any_trine_call(scene: &Scene, dice: &mut Dice) -> Option<Attempt> {
    let (pocket, (program, idl)) = (scene.pocket(dice)?, dice.pick(&IDLS, |_| true)?);
    let discriminator = dice.among(&Vec::from_iter(idl.instructions.discriminators()));
    let data = [discriminator.to_vec(), scene.arguments(&pocket, dice)].concat();
    scene.call(program, &scene.any_accounts(&pocket, dice), data)
}
