// What a transaction can cost its fee payer, from its bytes alone. No RPC server is trusted for it.

import {
  COMPUTE_BUDGET_PROGRAM_ADDRESS,
  ComputeBudgetInstruction,
  getSetComputeUnitLimitInstructionDataDecoder,
  getSetComputeUnitPriceInstructionDataDecoder,
} from '@solana-program/compute-budget';
import {
  getTransferSolInstructionDataDecoder,
  SYSTEM_PROGRAM_ADDRESS,
  TRANSFER_SOL_DISCRIMINATOR,
} from '@solana-program/system';
import {
  type AccountMeta,
  type Address,
  bytesEqual,
  decompileTransactionMessage,
  type FixedSizeDecoder,
  getBase64Encoder,
  getCompiledTransactionMessageCodec,
  getPublicKeyFromAddress,
  getTransactionCodec,
  type Instruction,
  isWritableRole,
  type ReadonlyUint8Array,
  type Transaction,
  verifySignature,
} from '@solana/kit';
import { formatSol } from '@trine/sdk';
import { SECP256R1_PROGRAM_ADDRESS } from '@trine/sdk/pass';
import type { SponsorTerms } from '@trine/sdk/sponsor';

import { notCovered, Refusal } from './refusal';

export type Call = Required<Instruction<string, readonly AccountMeta[]>>;

export interface Inspected {
  readonly transaction: Transaction;
  /** Its instructions, but for the compute budget's, the passkey's proof and the top-up. */
  readonly calls: readonly Call[];
  /** The accounts that it can change, the sponsor's aside. */
  readonly writable: readonly Address[];
  readonly feeLamports: bigint;
  readonly topUpLamports: bigint;
  readonly topUpTo?: Address;
}

const MAX_TRANSACTION_BYTES = 1_232;
const MAX_COMPUTE_UNITS = 1_400_000;
const LAMPORTS_PER_SIGNATURE = 5_000n;

/** Refuses anything in which the sponsor's key does more than pay the fee and make one top-up. */
export async function inspect(base64: string, terms: SponsorTerms): Promise<Inspected> {
  const { transaction, all } = decode(base64, terms.address);
  const to = (program: string): Call[] => all.filter((it) => it.programAddress === program);
  const [topUps, budget, proofs] = [
    to(SYSTEM_PROGRAM_ADDRESS),
    to(COMPUTE_BUDGET_PROGRAM_ADDRESS),
    to(SECP256R1_PROGRAM_ADDRESS),
  ];
  // A program that is handed the fee payer's account is handed its signature too.
  for (const call of all.filter((it) => !topUps.includes(it))) {
    const named = [call.programAddress, ...call.accounts.map(({ address }) => address)];
    if (named.includes(terms.address)) throw notCovered("an instruction names the sponsor's key");
  }
  const topUp = topUpOf(topUps, terms);

  // The network charges for a precompile's signatures too. The first byte counts them.
  const proved = proofs.reduce((sum, { data }) => sum + (data[0] ?? 0), 0);
  if (proofs.length > 1 || proved > 1) throw notCovered('it checks several passkey signatures');
  const signatures = Object.keys(transaction.signatures).length + proved;
  const feeLamports = BigInt(signatures) * LAMPORTS_PER_SIGNATURE + priorityFeeOf(budget, terms);
  await requireSigned(transaction, terms.address);

  const written = all.flatMap(({ accounts }) =>
    accounts.filter(({ role }) => isWritableRole(role)),
  );
  return {
    transaction,
    calls: all.filter((it) => ![...topUps, ...budget, ...proofs].includes(it)),
    writable: [...new Set(written.map(({ address }) => address))].filter(
      (address) => address !== terms.address,
    ),
    feeLamports,
    ...topUp,
  };
}

function decode(base64: string, sponsor: Address): { transaction: Transaction; all: Call[] } {
  const [wireCodec, messageCodec] = [getTransactionCodec(), getCompiledTransactionMessageCodec()];
  try {
    const wire = getBase64Encoder().encode(base64);
    if (wire.length > MAX_TRANSACTION_BYTES) throw notCovered('it is too large');
    const transaction = wireCodec.decode(wire);
    const message = messageCodec.decode(transaction.messageBytes);
    // Version 1 sets its priority fee in the header.
    if (message.version !== 0 && message.version !== 'legacy') {
      throw notCovered('it is neither a legacy transaction nor of version 0');
    }
    // What is signed must be exactly what was read.
    if (!bytesEqual(messageCodec.encode(message), transaction.messageBytes)) throw malformed();
    if (message.version === 0 && message.addressTableLookups?.length) {
      throw notCovered('it uses a lookup table, which can hide its accounts');
    }
    const { staticAccounts, header } = message;
    if (new Set(staticAccounts).size < staticAccounts.length) throw malformed();
    if (staticAccounts[0] !== sponsor || header.numSignerAccounts === 0) {
      throw notCovered('the sponsor is not its fee payer');
    }
    const all = [...decompileTransactionMessage(message).instructions].map((it): Call => {
      const { programAddress, accounts = [], data = new Uint8Array() } = it;
      return { programAddress, accounts: accounts.map(requireAccount), data };
    });
    return { transaction, all };
  } catch (error) {
    throw error instanceof Refusal ? error : malformed();
  }
}

/** Kit passes an index beyond the list of accounts through as `undefined`. */
function requireAccount(meta: AccountMeta | undefined): AccountMeta {
  if (!meta) throw malformed();
  return meta;
}

function malformed(): Refusal {
  return notCovered('it is not a well-formed transaction in base64');
}

function exactly<Data>(decoder: FixedSizeDecoder<Data>, data: ReadonlyUint8Array): Data {
  if (data.length !== decoder.fixedSize) throw malformed();
  return decoder.decode(data);
}

/** With no other System instruction there is no durable nonce, so a signature soon expires. */
function topUpOf(
  [call, ...more]: readonly Call[],
  terms: SponsorTerms,
): Pick<Inspected, 'topUpLamports' | 'topUpTo'> {
  if (!call) return { topUpLamports: 0n };
  const [source, destination, ...others] = call.accounts.map(({ address }) => address);
  const decoder = getTransferSolInstructionDataDecoder();
  const transfer = call.data.length === decoder.fixedSize ? decoder.decode(call.data) : undefined;
  const plain = source === terms.address && destination !== undefined && others.length === 0;
  if (more.length > 0 || !plain || transfer?.discriminator !== TRANSFER_SOL_DISCRIMINATOR) {
    throw notCovered(
      'its only System instruction may be a transfer from the sponsor to the player',
    );
  }
  if (transfer.amount > terms.maxTopUpLamports) {
    throw notCovered(`it asks for more than ${formatSol(terms.maxTopUpLamports)} of rent`);
  }
  return { topUpLamports: transfer.amount, topUpTo: destination };
}

/** The whole limit is paid for, however little of it is used. */
function priorityFeeOf(calls: readonly Call[], { maxMicroLamports }: SponsorTerms): bigint {
  if (new Set(calls.map(({ data }) => data[0])).size < calls.length) throw malformed();
  let [units, microLamports] = [MAX_COMPUTE_UNITS, 0n];
  for (const { data } of calls) {
    const kind = data[0] as ComputeBudgetInstruction | undefined;
    if (kind === ComputeBudgetInstruction.SetComputeUnitLimit) {
      ({ units } = exactly(getSetComputeUnitLimitInstructionDataDecoder(), data));
    } else if (kind === ComputeBudgetInstruction.SetComputeUnitPrice) {
      ({ microLamports } = exactly(getSetComputeUnitPriceInstructionDataDecoder(), data));
    } else if (kind !== ComputeBudgetInstruction.SetLoadedAccountsDataSizeLimit) {
      throw notCovered('it has a compute budget instruction that the sponsor does not know');
    }
  }
  if (microLamports > maxMicroLamports) {
    throw notCovered(`it bids more than ${maxMicroLamports} micro-lamports for a compute unit`);
  }
  return (BigInt(Math.min(units, MAX_COMPUTE_UNITS)) * microLamports + 999_999n) / 1_000_000n;
}

/** Or anyone could use up a player's budget in the player's name. */
async function requireSigned(transaction: Transaction, sponsor: Address): Promise<void> {
  for (const [signer, signature] of Object.entries(transaction.signatures)) {
    if (signer === sponsor) continue;
    const valid =
      signature !== null &&
      (await getPublicKeyFromAddress(signer as Address)
        .then((key) => verifySignature(key, signature, transaction.messageBytes))
        .catch(() => false));
    if (!valid) throw notCovered(`${signer} has not signed it`);
  }
}
