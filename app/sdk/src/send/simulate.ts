import {
  type Address,
  appendTransactionMessageInstructions,
  compileTransaction,
  createTransactionMessage,
  getBase64EncodedWireTransaction,
  getBase64Encoder,
  getTransactionMessageSize,
  type Instruction,
  isWritableRole,
  parseBase64RpcAccount,
  pipe,
  type ReadonlyUint8Array,
  setTransactionMessageFeePayerSigner,
  type TransactionMessageWithFeePayerSigner,
  type TransactionMessage,
  type TransactionSigner,
  type EncodedAccount,
} from '@solana/kit';
import {
  getSetComputeUnitLimitInstruction,
  getSetComputeUnitPriceInstruction,
} from '@solana-program/compute-budget';
import type { Trine } from '../client';
import { InputError } from '../errors';
import { explainFailure } from './failure';

export interface Draft {
  /** Pays the fee, and is the wallet whose costs are reported. */
  readonly payer: TransactionSigner;
  readonly instructions: readonly Instruction[];
}

export interface Budget {
  readonly computeUnitLimit: number;
  readonly microLamports: bigint;
}

export interface Simulation {
  readonly computeUnits: number;
  /** The watched accounts as the transaction would leave them. */
  readonly after: (EncodedAccount | null)[];
  /** What the last instruction returned. An RPC server may drop its trailing zeros. */
  readonly returned: ReadonlyUint8Array;
}

export const MAX_COMPUTE_UNITS = 1_400_000;
export const MAX_TRANSACTION_BYTES = 1_232;

const PROBE: Budget = { computeUnitLimit: MAX_COMPUTE_UNITS, microLamports: 0n };

export function buildMessage(
  { payer, instructions }: Draft,
  budget: Budget,
): Extract<TransactionMessage, { version: 0 }> & TransactionMessageWithFeePayerSigner {
  const all = [
    getSetComputeUnitLimitInstruction({ units: budget.computeUnitLimit }),
    getSetComputeUnitPriceInstruction({ microLamports: budget.microLamports }),
    ...instructions,
  ];
  return pipe(
    createTransactionMessage({ version: 0 }),
    (message) => setTransactionMessageFeePayerSigner(payer, message),
    (message) => appendTransactionMessageInstructions(all, message),
  );
}

/** Whether these instructions, with the compute budget's, fit in one transaction. */
export function fitsInTransaction(draft: Draft): boolean {
  return getTransactionMessageSize(buildMessage(draft, PROBE)) <= MAX_TRANSACTION_BYTES;
}

/** The payer, then every other account that the transaction may change. */
export function writableAccounts({ payer, instructions }: Draft): Address[] {
  const metas = instructions.flatMap((instruction) => instruction.accounts ?? []);
  const writable = metas.filter((meta) => isWritableRole(meta.role)).map((meta) => meta.address);
  return [...new Set([payer.address, ...writable])];
}

/** Runs the transaction unsigned and without a priority fee, and throws what sending it would. */
export async function simulate(
  trine: Trine,
  draft: Draft,
  watch: readonly Address[],
  abortSignal?: AbortSignal,
): Promise<Simulation> {
  if (!fitsInTransaction(draft)) {
    throw new InputError('This is too much for one transaction. Do it in smaller steps.');
  }
  const wire = getBase64EncodedWireTransaction(compileTransaction(buildMessage(draft, PROBE)));
  const { value } = await trine.rpc
    .simulateTransaction(wire, {
      accounts: { addresses: watch, encoding: 'base64' },
      commitment: 'confirmed',
      encoding: 'base64',
      replaceRecentBlockhash: true,
    })
    .send({ abortSignal });
  if (value.err) throw explainFailure(trine, value.err, { logs: value.logs ?? [] });
  return {
    computeUnits: Number(value.unitsConsumed ?? MAX_COMPUTE_UNITS),
    returned: getBase64Encoder().encode(value.returnData?.data[0] ?? ''),
    after: watch.map((address, index) => {
      const account = value.accounts[index];
      return account && account.lamports > 0n ? parseBase64RpcAccount(address, account) : null;
    }),
  };
}
