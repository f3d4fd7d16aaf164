// A signer that cannot simply sign and pay, such as a pass or a sponsored wallet, carries a courier.
// Actions are built as for any wallet, and the courier turns each into the transaction that is sent.

import { getTransferSolInstruction } from '@solana-program/system';
import {
  type Address,
  createNoopSigner,
  type Instruction,
  type SignatureBytes,
  type Transaction,
  type TransactionSigner,
} from '@solana/kit';
import type { OnePrompt } from '../batch/one-prompt';
import type { TrineError } from '../errors';
import type { Draft } from './simulate';

/**
 * Pays a player's fees, and fronts the SOL that the player lacks. Its key appears only as the fee
 * payer, and in at most one System transfer to the player, right after the compute budget.
 */
export interface Sponsor {
  readonly address: Address;
  /** The most that it fronts in one transaction. */
  readonly maxTopUpLamports: bigint;
  /** The most that it bids for one compute unit. */
  readonly maxMicroLamports?: bigint;
  /** Signs last, when every other signature is there. A `TrineError` reaches the caller as it is. */
  signTransaction(transaction: Transaction, abortSignal?: AbortSignal): Promise<SignatureBytes>;
}

/** Instructions as they go to the network, before any top-up. */
export interface Parcel {
  readonly feePayer: TransactionSigner | Sponsor;
  readonly instructions: readonly Instruction[];
}

/** A transaction that is ready to be signed. */
export interface Carried extends Draft {
  /** Signs for `payer`. */
  readonly sponsor?: Sponsor;
}

/** What a way may do before its last transaction. */
export interface Errand {
  /** Sends a transaction of its own, and waits for it. */
  readonly send: (parcel: Parcel) => Promise<unknown>;
  /** Resolves when the action has its verdict. */
  readonly finished: Promise<void>;
  readonly abortSignal?: AbortSignal;
}

/** One way to send an action. */
export interface Way extends Parcel {
  readonly signedBy?: 'session' | 'owner';
  /** Whether the next way may succeed where this one failed. */
  givesWay?(error: TrineError): boolean;
  /** For a way whose real instructions cannot be simulated until someone has been asked. */
  readonly pending?: {
    /** Stands for the last transaction, in size only. */
    readonly shape: readonly Instruction[];
    /** What the real transactions take above the simulated one. */
    readonly extraSignatures: number;
    readonly extraUnits: number;
    resolve(errand: Errand): Promise<Parcel>;
  };
}

export interface Courier {
  /** In order of preference. */
  ways(instructions: readonly Instruction[]): [Way, ...Way[]];
  /** The same signer, with its prompts gathered by `prompt`. */
  gathered(prompt: OnePrompt): TransactionSigner;
}

export type Couriered = TransactionSigner & { readonly courier: Courier };

export function courierOf(signer: TransactionSigner): Courier | undefined {
  return (signer as Partial<Couriered>).courier;
}

export function isSponsor(payer: TransactionSigner | Sponsor): payer is Sponsor {
  return 'maxTopUpLamports' in payer;
}

/** The transaction for a parcel, in which its sponsor fronts `topUp` lamports to `player`. */
export function draftOf(
  { feePayer, instructions }: Parcel,
  player: Address,
  topUp: bigint,
): Carried {
  if (!isSponsor(feePayer)) return { payer: feePayer, instructions };
  const payer = createNoopSigner(feePayer.address);
  const transfer = getTransferSolInstruction({ source: payer, destination: player, amount: topUp });
  return {
    payer,
    sponsor: feePayer,
    instructions: topUp > 0n ? [transfer, ...instructions] : instructions,
  };
}

/** `wallet`, as the signer of actions whose fees and missing SOL `sponsor` pays. */
export function sponsored(wallet: TransactionSigner, sponsor: Sponsor): TransactionSigner {
  const courier: Courier = {
    ways: (instructions) => [{ feePayer: sponsor, instructions }],
    gathered: (prompt) => sponsored(prompt.standIn(wallet), sponsor),
  };
  return Object.create(wallet, { courier: { value: courier } }) as Couriered;
}
