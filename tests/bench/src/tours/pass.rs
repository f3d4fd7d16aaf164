use anchor_lang::solana_program::system_instruction::transfer;
use pass_tests::{
    Approval, PROGRAM, Pass, Passkey, SessionKey, overhead, wallet_identity, widest_terms,
};
use stargrid_tests::{Blueprint, Pilot, World};
use trine_harness::{Chain, Guests, Options, SOL};
use trine_rules::stargrid::Element::{Earth, Water};
use trine_rules::stargrid::Hex;

use crate::{Meter, Sample};

/// The instructions that the pass signs are measured with the owner's `execute` around them.
pub fn tour(options: Options) -> Vec<Sample> {
    let mut meter = Meter::new("pass");
    let guests = Guests { programs: &[PROGRAM], wallet: Chain::empty_wallet };
    let world = guests.join(|| World::new(Blueprint { options, ..Blueprint::default() }));
    let (pass, passkey) = (Pass::unborn(&world.chain), Passkey::new(&world.chain));
    let (owner, as_pass) = (&pass.owner, &pass.wallet());
    meter.send((owner, pass.create_pass(wallet_identity(owner.key()))));
    meter.send((as_pass, pass.add_owner(passkey.identity())));

    let payment = [transfer(&pass.address, &owner.key(), SOL)];
    meter.send((owner, pass.execute(owner.key(), &payment)));
    let signed = passkey.approve(&Approval::of(&pass, &[&payment]));
    let (approval, _) = Sample::take("pass.approve", owner, &signed, &[]);
    meter.samples.push(Sample { instruction: Some(approval.name.clone()), ..approval });
    meter.send((owner, pass.execute_approved(&payment)));

    log_in(&mut meter, &pass, world);
    meter.send((as_pass, pass.remove_owner(passkey.identity().id)));
    meter.samples
}

/// It burns two tokens and puts an NFT in escrow, so no call gives a session more to check.
fn log_in(meter: &mut Meter, pass: &Pass, world: World) {
    let mints = [world.bridged(Water).address, world.token(Earth).address];
    let pilot = Pilot { world, wallet: pass.wallet() };
    pilot.create_driver().ok();
    pilot.world.equip(&pilot);
    let login = pilot.log_in(pilot.login(pilot.new_counter(Water), Hex { q: 0, s: 0 }));

    let session = SessionKey::new(pass);
    let key = session.key.key();
    meter.send((&pilot.wallet, pass.open_session(key, widest_terms(pass, &mints))));
    let compute_units = overhead(meter.send((&session.key, session.execute(&login.instructions))));
    let whole = meter.samples.last().expect("a sample").clone();
    let name = "pass.session_overhead".into();
    meter.samples.push(Sample { name, compute_units, locked: 0, ..whole });
    meter.send((&pilot.wallet, pass.close_session(key, pass.address)));
}
