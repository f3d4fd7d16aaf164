import {
  type Address,
  appendTransactionMessageInstructions,
  compileTransaction,
  compileTransactionMessage,
  createTransactionMessage,
  getBase64EncodedWireTransaction,
  getBase64Encoder,
  getSignersFromInstruction,
  getTransactionMessageSize,
  type Instruction,
  isTransactionModifyingSigner,
  isTransactionSendingSigner,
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
  COMPUTE_BUDGET_PROGRAM_ADDRESS,
  getSetComputeUnitLimitInstruction,
  getSetComputeUnitPriceInstruction,
  getSetLoadedAccountsDataSizeLimitInstruction,
  SET_LOADED_ACCOUNTS_DATA_SIZE_LIMIT_DISCRIMINATOR,
} from '@solana-program/compute-budget';
import type { Trine } from '../client';
import { InputError } from '../errors';
import { readFrom } from '../rpc/own-writes';
import { courierOf, draftOf } from './courier';
import { explainFailure, RentShortError, shortOfRent } from './failure';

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

/** For the guard instructions that wallets append: a program's address and about four assertions. */
const WALLET_BYTES = 160;
const MAX_LOADED_BYTES = 64 * 2 ** 20;

const PROBE: Budget = { computeUnitLimit: MAX_COMPUTE_UNITS, microLamports: 0n };

/**
 * Two equal actions under one blockhash would have one signature, and only the first would run,
 * even from two processes. So each message gets a random limit on the account data that it loads.
 * The limit costs nothing, and at 32 MiB or more it is never reached.
 */
function distinction(): Instruction {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return getSetLoadedAccountsDataSizeLimitInstruction({
    accountDataSizeLimit: MAX_LOADED_BYTES - (random % (MAX_LOADED_BYTES / 2)),
  });
}

function limitsLoadedData({ programAddress, data }: Instruction): boolean {
  return (
    programAddress === COMPUTE_BUDGET_PROGRAM_ADDRESS &&
    data?.[0] === SET_LOADED_ACCOUNTS_DATA_SIZE_LIMIT_DISCRIMINATOR
  );
}

export function buildMessage(
  { payer, instructions }: Draft,
  budget: Budget,
): Extract<TransactionMessage, { version: 0 }> & TransactionMessageWithFeePayerSigner {
  const all = [
    getSetComputeUnitLimitInstruction({ units: budget.computeUnitLimit }),
    getSetComputeUnitPriceInstruction({ microLamports: budget.microLamports }),
    ...(instructions.some(limitsLoadedData) ? [] : [distinction()]),
    ...instructions,
  ];
  return pipe(
    createTransactionMessage({ version: 0 }),
    (message) => setTransactionMessageFeePayerSigner(payer, message),
    (message) => appendTransactionMessageInstructions(all, message),
  );
}

/** Whether one of its signers is a wallet that can add instructions before it signs. */
export function mayBeModified({ payer, instructions }: Draft): boolean {
  const signers = [payer, ...instructions.flatMap((it) => getSignersFromInstruction(it))];
  return signers.some((it) => isTransactionModifyingSigner(it) || isTransactionSendingSigner(it));
}

/**
 * Whether these instructions fit one transaction, with the compute budget's and any wallet's, pass's
 * or sponsor's.
 */
export function fitsInTransaction(draft: Draft): boolean {
  const [way] = courierOf(draft.payer)?.ways(draft.instructions) ?? [];
  if (!way) return fitsAsItIs(draft);
  const instructions = way.pending?.shape ?? way.instructions;
  return fitsAsItIs(draftOf({ ...way, instructions }, draft.payer.address, 1n));
}

export function fitsAsItIs(draft: Draft): boolean {
  const spare = mayBeModified(draft) ? WALLET_BYTES : 0;
  return getTransactionMessageSize(buildMessage(draft, PROBE)) + spare <= MAX_TRANSACTION_BYTES;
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
  const message = buildMessage(draft, PROBE);
  if (getTransactionMessageSize(message) > MAX_TRANSACTION_BYTES) {
    throw new InputError('This is too much for one transaction. Do it in smaller steps.');
  }
  const wire = getBase64EncodedWireTransaction(compileTransaction(message));
  const { context, value } = await trine.rpc
    .simulateTransaction(wire, {
      accounts: { addresses: watch, encoding: 'base64' },
      commitment: 'confirmed',
      encoding: 'base64',
      replaceRecentBlockhash: true,
    })
    .send({ abortSignal });
  if (value.err) {
    // Whoever reads the chain to learn why must see the state that refused.
    readFrom(trine, context.slot);
    const attempt = { logs: value.logs ?? [] };
    const short = shortOfRent(value.err, compileTransactionMessage(message).staticAccounts);
    throw short ? new RentShortError(short, attempt) : explainFailure(trine, value.err, attempt);
  }
  return {
    computeUnits: Number(value.unitsConsumed ?? MAX_COMPUTE_UNITS),
    returned: getBase64Encoder().encode(value.returnData?.data[0] ?? ''),
    after: watch.map((address, index) => {
      const account = value.accounts[index];
      return account && account.lamports > 0n ? parseBase64RpcAccount(address, account) : null;
    }),
  };
}
