// Whose transaction it is, and whether the sponsor pays for its kind.

import { SYSTEM_PROGRAM_ADDRESS } from '@solana-program/system';
import { type Address, type Instruction, isSignerRole } from '@solana/kit';
import {
  ASSOCIATED_TOKEN_PROGRAM_ADDRESS,
  fetchRawAccounts,
  programAt,
  TOKEN_2022_PROGRAM_ADDRESS,
  TOKEN_PROGRAM_ADDRESS,
  type Trine,
} from '@trine/sdk';
import { type PassInstruction, readPassInstruction } from '@trine/sdk/pass';
import { airdropClaimant } from '@trine/sdk/sponsor';
import { ELEMENTS, poolName } from '@trine/sdk/stargrid';

import type { Call, Inspected } from './inspect';
import { notCovered } from './refusal';

export interface Cover {
  /** The pass or wallet whose budget pays. What anyone can send is nobody's. */
  readonly player: Address | undefined;
  /** The accounts that the pass may pay by itself, with no program that asks it to. */
  readonly payees: readonly Address[];
}

/** Some wallets append its assertions to what they sign. */
const LIGHTHOUSE_PROGRAM_ADDRESS = 'L2TExMFKdjpN9kozasaurPirfHy9P8sbXoAN1qA3S95';
/** With these a pass moves what it holds. */
const MOVERS: readonly string[] = [
  SYSTEM_PROGRAM_ADDRESS,
  TOKEN_PROGRAM_ADDRESS,
  TOKEN_2022_PROGRAM_ADDRESS,
  ASSOCIATED_TOKEN_PROGRAM_ADDRESS,
];
/** A stranger can send these for any pass, and must not use up its budget by them. */
const OPEN_TO_ALL: readonly PassInstruction['name'][] = ['create_pass', 'close_session'];

export async function coverOf(trine: Trine, inspected: Inspected): Promise<Cover> {
  const calls = inspected.calls.filter((it) => it.programAddress !== LIGHTHOUSE_PROGRAM_ADDRESS);
  const stranger = calls.find(({ programAddress }) => !programAt(trine, programAddress));
  if (stranger) throw notTheStudios(stranger);
  if (calls.length === 0) throw notCovered('it does nothing in the games');

  const ofPass = calls.flatMap((call) => read(trine, call) ?? []);
  const pass = ofPass[0]?.pass;
  if (ofPass.some((it) => it.pass !== pass)) throw notCovered('it is for more than one pass');
  const direct = calls.filter((it) => programAt(trine, it.programAddress) !== 'pass');
  const signed = direct.some(({ accounts }) => accounts.some(({ role }) => isSignerRole(role)));
  const claimant = signed ? await claimantOf(trine, calls) : undefined;
  const player = ofPass.some(({ name }) => !OPEN_TO_ALL.includes(name)) ? pass : claimant;

  const opened = ofPass.some(({ name }) => name === 'create_pass') ? pass : undefined;
  if (inspected.topUpTo !== undefined && inspected.topUpTo !== (player ?? opened)) {
    throw notCovered('its top-up goes to someone other than the player');
  }

  const wrapped = ofPass.flatMap((it) => wrappedBy(trine, it));
  for (const call of wrapped) {
    const known = programAt(trine, call.programAddress) ?? MOVERS.includes(call.programAddress);
    if (!known && !(await isTrade(trine, call))) throw notTheStudios(call);
  }
  const payees = wrapped
    .filter(({ programAddress }) => programAddress === SYSTEM_PROGRAM_ADDRESS)
    .flatMap(({ accounts = [] }) => accounts.map(({ address }) => address));
  return { player, payees };
}

function notTheStudios({ programAddress }: Instruction): Error {
  return notCovered(`it calls ${programAddress}, which is not the studio's`);
}

function unreadable(): Error {
  return notCovered('the sponsor cannot read one of its instructions');
}

function read(trine: Trine, instruction: Instruction): PassInstruction | null {
  try {
    return readPassInstruction(trine, instruction);
  } catch {
    throw unreadable();
  }
}

/** A pass can own a pass, and so wrap calls that wrap others. */
function wrappedBy(trine: Trine, { calls }: PassInstruction): Instruction[] {
  return calls.flatMap((call) => {
    const inner = read(trine, call);
    return inner ? [call, ...wrappedBy(trine, inner)] : [call];
  });
}

async function claimantOf(trine: Trine, calls: readonly Call[]): Promise<Address> {
  const claimant = await airdropClaimant(trine, calls).catch(() => {
    throw unreadable();
  });
  if (claimant) return claimant;
  throw notCovered('with no pass, it pays only to claim and incubate an airdropped egg');
}

/** A trade names its pool first. The deployment names its pools, and not their program. */
async function isTrade(trine: Trine, { programAddress, accounts }: Instruction): Promise<boolean> {
  const pool = accounts?.[0]?.address;
  const { addresses } = trine.deployment;
  if (!pool || !ELEMENTS.some((element) => addresses[poolName(element)] === pool)) return false;
  const [account] = await fetchRawAccounts(trine, [pool]);
  return account?.programAddress === programAddress;
}
