// A pass as the signer of any action.

import { ASSOCIATED_TOKEN_PROGRAM_ADDRESS } from '@solana-program/token';
import {
  type Address,
  type Instruction,
  isSignerRole,
  type TransactionPartialSigner,
  type TransactionSigner,
} from '@solana/kit';
import type { OnePrompt } from '../batch/one-prompt';
import { gameOf, type Trine } from '../client';
import { InputError, RefusalError, type TrineError } from '../errors';
import { type Courier, draftOf, type Parcel, type Way } from '../send/courier';
import { FeePayerShortError } from '../send/route';
import { fitsAsItIs } from '../send/simulate';
import { inPass, keysAddress, sessionAddress } from './addresses';
import { type Approve, approveAll, type Petition } from './approvals';
import { digestOf, isSignedBy, pack, readPassInstruction, withTable } from './calls';
import * as client from './generated';
import { isEveryday } from './generated/rules';
import { SECP256R1_PROGRAM_ADDRESS } from './passkey';
import { GAME_KINDS } from './terms';
import type { Passkey, PassKeys } from './types';

export type PassSigner = TransactionPartialSigner & {
  readonly keys: PassKeys;
  readonly courier: Courier;
};

interface Context {
  readonly trine: Trine;
  readonly keys: PassKeys;
  readonly accounts: { readonly pass: Address; readonly keys: Address };
  readonly sessionAccount?: Address;
  /** Set in a batch, where it gathers the passkey's prompts. */
  readonly approve?: Approve;
}

/** What `approve` and `execute_approved` take, roughly. The real transaction is measured again. */
const APPROVAL_UNITS = 25_000;
/** What an approval's two instructions and their accounts take, with a typical browser's data. */
const APPROVAL_BYTES = 370;
const OPENED_FOR = 2;

/**
 * The signer for a pass's actions. Its session signs what it can, and its owner is asked for the
 * rest, or when the session has ended or would pass a cap. With no owner, that refusal is thrown.
 */
export async function passSigner(trine: Trine, keys: PassKeys): Promise<PassSigner> {
  const { pass, session } = keys;
  return signerOf({
    trine,
    keys,
    accounts: { pass, keys: await keysAddress(trine, pass) },
    sessionAccount: session && (await sessionAddress(trine, pass, session.address)),
  });
}

export function isPassSigner(signer: TransactionSigner): signer is PassSigner {
  return 'keys' in signer && 'courier' in signer;
}

function isPasskey(owner: PassKeys['owner']): owner is Passkey {
  return owner !== undefined && 'site' in owner;
}

function signerOf(context: Context): PassSigner {
  const unsignable = 'A pass has no key of its own. Send its instructions as an action.';
  return {
    address: context.keys.pass,
    keys: context.keys,
    signTransactions: () => Promise.reject(new InputError(unsignable)),
    courier: {
      ways: (instructions) => waysOf(context, instructions),
      gathered: (prompt) => signerOf(gathered(context, prompt)),
    },
  };
}

function gathered(context: Context, prompt: OnePrompt): Context {
  const { trine, keys } = context;
  const { pass, owner, feePayer } = keys;
  // A large batch's later approvals wait for its first transactions, so those cannot wait for them.
  if (isPasskey(owner)) {
    const ask = (all: Petition[]): Promise<Parcel>[] => approveAll(trine, pass, owner, all);
    return { ...context, approve: prompt.gather(ask) };
  }
  const wallets = {
    owner: owner && prompt.standIn(owner),
    feePayer: feePayer && prompt.standIn(feePayer),
  };
  return { ...context, keys: { ...keys, ...wallets } };
}

/** Who may pay for a transaction that neither the session nor a wallet has to sign. */
export function feePayersOf({ sponsor, feePayer, session, owner }: PassKeys): Parcel['feePayer'][] {
  const named = sponsor ?? feePayer;
  if (named) return [named];
  return [session, isPasskey(owner) ? undefined : owner].filter((it) => it !== undefined);
}

function waysOf(context: Context, instructions: readonly Instruction[]): [Way, ...Way[]] {
  const { pass, owner } = context.keys;
  const signed = instructions.filter((it) => isSignedBy(pass, it));
  // With no owner to ask, the program is left to say why the session cannot.
  const forSession = !owner || signed.every((it) => isForSession(context, it));
  const [first, ...others] =
    signed.length === 0
      ? feePayersOf(context.keys).map((feePayer) => ({ feePayer, instructions, givesWay }))
      : [
          ...(forSession ? sessionWay(context, instructions) : []),
          ...ownerWay(context, instructions),
        ];
  if (first) return [first, ...others];
  throw new InputError(
    owner
      ? 'A passkey cannot pay the fee. Use a sponsor, a wallet or a session key that holds SOL.'
      : 'This needs an owner of the pass, or one of its sessions.',
  );
}

/** `input` is a transaction that is too large, which an owner's may not be. */
function givesWay(error: TrineError): boolean {
  const bySession = error instanceof RefusalError && error.game === 'pass';
  return bySession || error instanceof FeePayerShortError || error.kind === 'input';
}

function isForSession({ trine, keys }: Context, instruction: Instruction): boolean {
  const { programAddress, accounts = [], data = new Uint8Array() } = instruction;
  if (accounts.some(({ address, role }) => isSignerRole(role) && address !== keys.pass))
    return false;
  if (programAddress === ASSOCIATED_TOKEN_PROGRAM_ADDRESS) {
    return accounts[OPENED_FOR]?.address === keys.pass;
  }
  const game = gameOf(trine, programAddress);
  return game !== undefined && isEveryday(GAME_KINDS[game], data);
}

/** Wraps each run of instructions that the pass signs. The others are on no session's list. */
function sessionWay(context: Context, instructions: readonly Instruction[]): Way[] {
  const { trine, keys, accounts, sessionAccount: session } = context;
  const { pass, session: sessionKey } = keys;
  if (!sessionKey || !session) return [];
  const [wrapped, run]: [Instruction[], Instruction[]] = [[], []];
  const endRun = (): void => {
    if (run.length === 0) return;
    const packed = pack(pass, run.splice(0));
    const input = { ...accounts, sessionKey, session, calls: packed.calls };
    wrapped.push(withTable(client.getExecuteInSessionInstruction(input, inPass(trine)), packed));
  };
  for (const instruction of instructions) {
    if (isSignedBy(pass, instruction)) {
      run.push(instruction);
    } else {
      endRun();
      wrapped.push(instruction);
    }
  }
  endRun();
  const feePayer = keys.sponsor ?? keys.feePayer ?? sessionKey;
  return [{ feePayer, instructions: wrapped, signedBy: 'session', givesWay }];
}

/** Wraps everything from the first instruction that the pass signs to the last, as one action. */
function ownerWay(context: Context, instructions: readonly Instruction[]): Way[] {
  const { trine, keys, accounts } = context;
  const { pass, owner } = keys;
  if (!owner) return [];
  const signs = instructions.map((it) => isSignedBy(pass, it));
  const [from, to] = [signs.indexOf(true), signs.lastIndexOf(true) + 1];
  const packed = pack(pass, instructions.slice(from, to));
  const input = { ...accounts, calls: packed.calls };
  const around = (execute: Instruction): Instruction[] => [
    ...instructions.slice(0, from),
    withTable(execute, packed),
    ...instructions.slice(to),
  ];
  if (!isPasskey(owner)) {
    const wrapped = around(client.getExecuteInstruction({ ...input, owner }, inPass(trine)));
    const feePayers = (keys.sponsor ?? keys.feePayer) ? feePayersOf(keys) : [owner, keys.session];
    const givesWay = (error: TrineError): boolean => error instanceof FeePayerShortError;
    return feePayers.flatMap((feePayer) =>
      feePayer ? [{ feePayer, instructions: wrapped, signedBy: 'owner', givesWay }] : [],
    );
  }

  const [feePayer] = feePayersOf(keys);
  if (!feePayer) return [];
  const wrapped = around(client.getExecuteApprovedInstruction(input, inPass(trine)));
  const created = wrapped.findIndex((it) => readPassInstruction(trine, it)?.name === 'create_pass');
  const [founding, rest] = [wrapped.slice(0, created + 1), wrapped.slice(created + 1)];
  const filler = {
    programAddress: SECP256R1_PROGRAM_ADDRESS,
    data: new Uint8Array(APPROVAL_BYTES),
  };
  const inOne = fitsAsItIs(draftOf({ feePayer, instructions: [filler, ...wrapped] }, pass, 1n));
  const pending: Way['pending'] = {
    shape: rest,
    // The passkey's signature costs as much as any, and the pass's in the simulation stands for it.
    extraSignatures: inOne ? 0 : 1,
    extraUnits: APPROVAL_UNITS,
    resolve(errand) {
      const petition = { digest: digestOf(packed), feePayer, founding, rest, errand };
      const answer = context.approve?.(petition) ?? approveAll(trine, pass, owner, [petition])[0];
      return answer as Promise<Parcel>;
    },
  };
  // No signature is checked in a simulation, so there the pass can sign as a wallet would.
  return [{ feePayer, instructions, signedBy: 'owner', pending }];
}
