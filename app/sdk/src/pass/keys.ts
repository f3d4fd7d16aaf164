// The actions that create a pass and change its keys.

import { getTransferSolInstruction } from '@solana-program/system';
import type { Address, Instruction, TransactionSigner } from '@solana/kit';
import { chainTime, fetchMaybeAccount } from '../accounts';
import type { Trine } from '../client';
import { InputError } from '../errors';
import { type Action, actionOf, type Signed } from '../send/action';
import { inPass, keysAddress, passAddress, sessionAddress } from './addresses';
import * as client from './generated';
import { accounts } from './generated/catalog';
import { identityOf } from './identity';
import { passRefusal } from './refusal';
import { isPassSigner } from './signer';
import { encodeTerms } from './terms';
import type { OwnerKey, SessionTerms } from './types';

export interface NewSession {
  /** The address of the session's key. */
  readonly key: Address;
  readonly terms: SessionTerms;
  /** SOL to move from the pass to the key, for fees where there is no sponsor. No cap guards it. */
  readonly feeLamports?: bigint;
}

export interface NewPass extends Signed {
  /** The first owner. `signer` must be the pass at `passAddress(trine, owner, serial)`. */
  readonly owner: OwnerKey;
  readonly serial?: number;
  /** Opened in the same action, which then asks the owner once. */
  readonly session?: NewSession;
  /** SOL to send the pass first. It pays its own rent, from this, from what it has or by a sponsor. */
  readonly funding?: { readonly from: TransactionSigner; readonly lamports: bigint };
}

const KIND_NAMES = { wallet: 'a wallet', recovery: 'a recovery key', passkey: 'a passkey' };

export async function createPass(trine: Trine, order: NewPass): Promise<Action> {
  const { signer, owner, serial = 0, session, funding } = order;
  const pass = await passAddress(trine, owner, serial);
  if (pass !== signer.address) {
    throw new InputError(`This owner and serial make the pass ${pass}, and not ${signer.address}.`);
  }
  const keys = await keysAddress(trine, pass);
  // An earlier try may have created the pass, and stopped before its session.
  const exists = (await fetchMaybeAccount(trine, accounts.keys, keys)) !== null;
  if (exists && !session) throw new InputError(`The pass ${pass} exists already.`);

  const instructions: Instruction[] = [];
  if (funding && !exists) {
    const { from: source, lamports: amount } = funding;
    instructions.push(getTransferSolInstruction({ source, destination: pass, amount }));
  }
  if (!exists) {
    const input = { pass, keys, founder: identityOf(owner), serial };
    instructions.push(client.getCreatePassInstruction(input, inPass(trine)));
  }
  if (session) instructions.push(...(await opening(trine, signer, session)));
  const label = session ? 'Create the pass and open a session' : 'Create the pass';
  return actionOf(trine, signer, label, ...instructions);
}

/** Opens a session. One that the key already has is replaced, and its caps start again. */
export async function openSession(trine: Trine, order: Signed & NewSession): Promise<Action> {
  const instructions = await opening(trine, order.signer, order);
  return actionOf(trine, order.signer, 'Open a session', ...instructions);
}

async function opening(
  trine: Trine,
  pass: TransactionSigner,
  { key, terms: chosen, feeLamports = 0n }: NewSession,
): Promise<Instruction[]> {
  const keys = await keysAddress(trine, pass.address);
  const session = await sessionAddress(trine, pass.address, key);
  const terms = encodeTerms(trine, chosen, await chainTime(trine));
  const earlier = await fetchMaybeAccount(trine, accounts.session, session);
  const closing = { pass: pass.address, keys, closer: pass, session };
  const fees = { source: pass, destination: key, amount: feeLamports };
  return [
    ...(earlier ? [client.getCloseSessionInstruction(closing, inPass(trine))] : []),
    client.getOpenSessionInstruction({ pass, keys, session, key, terms }, inPass(trine)),
    ...(feeLamports > 0n ? [getTransferSolInstruction(fees)] : []),
  ];
}

/**
 * Ends a session, and returns its rent to the pass. The signer's own session, and one that has
 * ended already, need no owner.
 */
export async function revokeSession(
  trine: Trine,
  { signer, key }: Signed & { readonly key: Address },
): Promise<Action> {
  const pass = signer.address;
  const [keys, session] = [await keysAddress(trine, pass), await sessionAddress(trine, pass, key)];
  const stored = await fetchMaybeAccount(trine, accounts.session, session);
  if (!stored) throw passRefusal('SessionRevoked');
  const own = isPassSigner(signer) ? signer.keys.session : undefined;
  const byKey = own && (own.address === key || (await hasEnded(trine, stored.data, keys)));
  const input = { pass, keys, closer: byKey ? own : signer, session };
  const instruction = client.getCloseSessionInstruction(input, inPass(trine));
  return actionOf(trine, signer, 'Revoke the session', instruction);
}

async function hasEnded(trine: Trine, session: client.Session, keys: Address): Promise<boolean> {
  const epoch = (await fetchMaybeAccount(trine, accounts.keys, keys))?.data.epoch;
  return session.epoch !== epoch || session.expiresAt <= (await chainTime(trine));
}

export async function addOwner(
  trine: Trine,
  { signer, owner }: Signed & { readonly owner: OwnerKey },
): Promise<Action> {
  const keys = await keysAddress(trine, signer.address);
  const input = { pass: signer, keys, owner: identityOf(owner) };
  const instruction = client.getAddOwnerInstruction(input, inPass(trine));
  return actionOf(trine, signer, `Add ${KIND_NAMES[owner.kind]} as an owner`, instruction);
}

/** Removes the owner with this `id`. That ends every session, since any could be on a lost device. */
export async function removeOwner(
  trine: Trine,
  { signer, id }: Signed & { readonly id: Address },
): Promise<Action> {
  const input = { pass: signer, keys: await keysAddress(trine, signer.address), id };
  const instruction = client.getRemoveOwnerInstruction(input, inPass(trine));
  return actionOf(trine, signer, 'Remove the owner and end every session', instruction);
}
