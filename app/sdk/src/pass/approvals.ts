// Has a passkey approve actions: one prompt for several, and one signature in flight for a pass.

import { type Address, bytesEqual, type Instruction, type ReadonlyUint8Array } from '@solana/kit';
import { chainTime, fetchMaybeAccount } from '../accounts';
import { programOf, type Trine } from '../client';
import { messageOf, SendError, TrineError } from '../errors';
import { draftOf, type Errand, type Parcel } from '../send/courier';
import { fitsAsItIs } from '../send/simulate';
import { inPass, keysAddress } from './addresses';
import {
  getApproveInstruction,
  getCreatePassInstructionDataDecoder,
  type Identity,
} from './generated';
import { accounts } from './generated/catalog';
import { approvalChallenge, maxApprovedActions } from './generated/rules';
import { clientDataEnd, possibleSigners, precompileInstruction } from './passkey';
import { passRefusal } from './refusal';
import type { Passkey } from './types';

/** Time for the prompt and for the transaction. Until it ends, anyone can send a failed one again. */
const APPROVAL_SECS = 240n;

/** An action that waits for a passkey. */
export interface Petition {
  readonly digest: ReadonlyUint8Array;
  readonly feePayer: Parcel['feePayer'];
  /** What creates the pass, ending with `create_pass`. Empty if the pass exists. */
  readonly founding: readonly Instruction[];
  readonly rest: readonly Instruction[];
  readonly errand: Errand;
}

export type Approve = (petition: Petition) => Promise<Parcel>;

/** A pass's next signature must wait: it would take the same counter, or replace the approvals. */
const turns = new Map<Address, Promise<unknown>>();

/** Answers each petition with the transaction that runs it. */
export function approveAll(
  trine: Trine,
  pass: Address,
  passkey: Passkey,
  petitions: readonly Petition[],
): Promise<Parcel>[] {
  const [answers, most] = [[] as Promise<Parcel>[], maxApprovedActions()];
  for (let from = 0; from < petitions.length; from += most) {
    const group = petitions.slice(from, from + most);
    const approval = Promise.resolve(turns.get(pass)).then(() => ask(trine, pass, passkey, group));
    const turn = Promise.allSettled([approval, ...group.map(({ errand }) => errand.finished)]);
    turns.set(pass, turn);
    void turn.then(() => turns.get(pass) === turn && turns.delete(pass));
    for (const { feePayer, rest } of group) {
      answers.push(approval.then((first) => ({ feePayer, instructions: [...first, ...rest] })));
    }
  }
  return answers;
}

/** Gives the instructions to put before the action, or none if they have gone ahead by themselves. */
async function ask(
  trine: Trine,
  pass: Address,
  passkey: Passkey,
  group: readonly Petition[],
): Promise<readonly Instruction[]> {
  const [first] = group;
  if (!first) return [];
  const { feePayer, rest, errand } = first;
  const keys = await keysAddress(trine, pass);
  const stored = (await fetchMaybeAccount(trine, accounts.keys, keys))?.data;
  const founding = group.flatMap((it) => it.founding);
  const owners = stored?.owners.map(({ identity }) => identity) ?? foundersIn(founding);
  if (owners.length === 0) throw new TrineError('not-found', `There is no pass at ${pass}.`);

  const [counter, actions] = [stored?.counter ?? 0n, group.map(({ digest }) => digest)];
  const expiresAt = (await chainTime(trine)) + APPROVAL_SECS;
  const challenge = approvalChallenge(programOf(trine, 'pass'), pass, counter, expiresAt, actions);
  const assertion = await passkey
    .sign(Uint8Array.from(challenge), errand.abortSignal)
    .catch((cause: unknown) => {
      errand.abortSignal?.throwIfAborted();
      if (cause instanceof TrineError) throw cause;
      throw new SendError('rejected', `The passkey did not sign: ${messageOf(cause)}`, { cause });
    });
  const publicKey = possibleSigners(assertion).find((point) =>
    owners.some(({ parity, id }) => bytesEqual(point, Uint8Array.of(parity, ...id))),
  );
  if (!publicKey) throw passRefusal('NotPassOwner');

  const input = { pass, keys, counter, expiresAt, actions };
  const instructions = [
    ...founding,
    precompileInstruction(assertion, publicKey),
    getApproveInstruction({ ...input, clientDataEnd: clientDataEnd(assertion) }, inPass(trine)),
  ];
  const whole = draftOf({ feePayer, instructions: [...instructions, ...rest] }, pass, 1n);
  if (group.length === 1 && fitsAsItIs(whole)) return instructions;
  await errand.send({ feePayer, instructions });
  return [];
}

function foundersIn(founding: readonly Instruction[]): Identity[] {
  const data = founding.at(-1)?.data;
  return data ? [getCreatePassInstructionDataDecoder().decode(data).founder] : [];
}
