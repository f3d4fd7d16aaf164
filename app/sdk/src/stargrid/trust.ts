import type { Address } from '@solana/kit';
import { fetchAccount, findAccounts } from '../accounts';
import type { Trine } from '../client';
import { configAddress } from '../config';
import { type Action, actionOf, type Signed } from '../send/action';
import { playerAddress, trustAddress } from './addresses';
import {
  type Approvals,
  getCloseTrustInstruction,
  getDeclineTrustInstruction,
  getSetTrustInstruction,
} from './generated';
import { accounts } from './generated/catalog';
import { fetchStanding } from './players';
import * as rules from './rules';
import { fetchWorld, here } from './world';

export interface Bond {
  /** This wallet approves the other. */
  readonly given: boolean;
  readonly received: boolean;
  readonly allied: boolean;
}

/** The trust between a wallet and one other. A change counts from the next period. */
export interface Relation {
  readonly other: Address;
  readonly now: Bond;
  readonly next: Bond;
  /** Nothing counts any more, so `closeTrust` can return its rent. */
  readonly ended: boolean;
  /** This wallet paid the rent and only the other's approval remains, so `declineTrust` can return it. */
  readonly mayDecline?: true;
}

export interface WithWallet extends Signed {
  readonly other: Address;
}

export async function fetchRelations(trine: Trine, wallet: Address): Promise<Relation[]> {
  const [{ period }, asFirst, asSecond] = await Promise.all([
    fetchWorld(trine),
    findAccounts(trine, accounts.trust, { first: wallet }),
    findAccounts(trine, accounts.trust, { second: wallet }),
  ]);
  const relations = [...asFirst, ...asSecond].map(({ data }): Relation => {
    const { first, second, state, rentPayer } = data;
    const ended = rules.trustHasEnded(state, period);
    const mayDecline =
      !ended && rentPayer === wallet && rules.approvalHasEnded(state, first === wallet, period);
    const bond = ({ byFirst, bySecond }: Approvals): Bond => ({
      given: first === wallet ? byFirst : bySecond,
      received: first === wallet ? bySecond : byFirst,
      allied: byFirst && bySecond,
    });
    return {
      other: first === wallet ? second : first,
      now: bond(rules.approvalsInForce(state, period)),
      next: bond(rules.approvalsInForce(state, period + 1)),
      ended,
      ...(mayDecline && { mayDecline }),
    };
  });
  return relations.sort((a, b) => a.other.localeCompare(b.other));
}

/** Gives or ends an approval of another wallet, which must have a Driver. */
export async function setTrust(
  trine: Trine,
  { signer, other, approved }: WithWallet & { readonly approved: boolean },
): Promise<Action> {
  const [{ world, player }, theirs] = await Promise.all([
    fetchStanding(trine, signer.address),
    fetchStanding(trine, other),
  ]);
  const instruction = getSetTrustInstruction(
    {
      ...world.accounts,
      wallet: signer,
      player: player.address,
      otherPlayer: theirs.player.address,
      trust: await trustAddress(trine, signer.address, other),
      approved,
    },
    here(trine),
  );
  return actionOf(
    trine,
    signer,
    `${approved ? 'Approve' : 'End the approval of'} ${other}`,
    instruction,
  );
}

/** Returns an ended record's rent to the wallet that paid it. */
export async function closeTrust(trine: Trine, { signer, other }: WithWallet): Promise<Action> {
  const trust = await fetchAccount(
    trine,
    accounts.trust,
    await trustAddress(trine, signer.address, other),
  );
  const instruction = getCloseTrustInstruction(
    {
      config: await configAddress(trine, 'stargrid'),
      trust: trust.address,
      rentPayer: trust.data.rentPayer,
    },
    here(trine),
  );
  return actionOf(trine, signer, 'Close the ended trust record', instruction);
}

/** Ends the other wallet's approval, and takes back the rent that the signer paid for the record. */
export async function declineTrust(trine: Trine, { signer, other }: WithWallet): Promise<Action> {
  const { world, player } = await fetchStanding(trine, signer.address);
  const instruction = getDeclineTrustInstruction(
    {
      ...world.accounts,
      wallet: signer,
      player: player.address,
      otherPlayer: await playerAddress(trine, other),
      trust: await trustAddress(trine, signer.address, other),
    },
    here(trine),
  );
  return actionOf(trine, signer, `Decline the approval of ${other}`, instruction);
}
