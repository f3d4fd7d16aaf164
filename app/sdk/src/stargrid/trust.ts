import type { Address } from '@solana/kit';
import { fetchAccount, findAccounts } from '../accounts';
import type { Trine } from '../client';
import { configAddress } from '../config';
import { type Action, actionOf, type Signed } from '../send/action';
import { trustAddress } from './addresses';
import { type Approvals, getCloseTrustInstruction, getSetTrustInstruction } from './generated';
import { accounts } from './generated/catalog';
import { fetchStanding } from './players';
import { approvalsInForce, trustHasEnded } from './rules';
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
  const relations = [...asFirst, ...asSecond].map(({ data: { first, second, state } }) => {
    const bond = ({ byFirst, bySecond }: Approvals): Bond => ({
      given: first === wallet ? byFirst : bySecond,
      received: first === wallet ? bySecond : byFirst,
      allied: byFirst && bySecond,
    });
    return {
      other: first === wallet ? second : first,
      now: bond(approvalsInForce(state, period)),
      next: bond(approvalsInForce(state, period + 1)),
      ended: trustHasEnded(state, period),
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
