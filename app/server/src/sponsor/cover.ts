// Whose transaction it is, and whether the sponsor pays for its kind.

import { type Address, isSignerRole } from '@solana/kit';
import { programAt, type Trine } from '@trine/sdk';
import { readPassInstruction } from '@trine/sdk/pass';
import { airdropClaimant } from '@trine/sdk/sponsor';

import type { Call, Inspected } from './inspect';
import { notCovered, Refusal } from './refusal';

/** Some wallets append its assertions to what they sign. */
const LIGHTHOUSE_PROGRAM_ADDRESS = 'L2TExMFKdjpN9kozasaurPirfHy9P8sbXoAN1qA3S95';

/** The pass or wallet whose budget pays. Upkeep that needs no signer is nobody's. */
export async function playerOf(trine: Trine, inspected: Inspected): Promise<Address | undefined> {
  const calls = inspected.calls.filter((it) => it.programAddress !== LIGHTHOUSE_PROGRAM_ADDRESS);
  const stranger = calls.find(({ programAddress }) => !programAt(trine, programAddress));
  if (stranger) throw notCovered(`it calls ${stranger.programAddress}, which is not the studio's`);
  if (calls.length === 0) throw notCovered('it does nothing in the games');

  const player = await actorOf(trine, calls).catch((error: unknown) => {
    throw error instanceof Refusal
      ? error
      : notCovered('the sponsor cannot read one of its instructions');
  });
  if (inspected.topUpTo !== undefined && inspected.topUpTo !== player) {
    throw notCovered('its top-up goes to someone other than the player');
  }
  return player;
}

async function actorOf(trine: Trine, calls: readonly Call[]): Promise<Address | undefined> {
  const direct = calls.filter((it) => programAt(trine, it.programAddress) !== 'pass');
  const passes = new Set(
    calls.filter((it) => !direct.includes(it)).map((it) => readPassInstruction(trine, it)?.pass),
  );
  if (passes.size > 1) throw notCovered('it is for more than one pass');
  const [pass] = passes;
  if (!direct.some(({ accounts }) => accounts.some(({ role }) => isSignerRole(role)))) return pass;

  const claimant = pass === undefined && (await airdropClaimant(trine, direct));
  if (claimant) return claimant;
  throw notCovered('with no pass, it pays only to claim and incubate an airdropped egg');
}
