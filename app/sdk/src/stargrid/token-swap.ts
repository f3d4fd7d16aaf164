// A client for constant-product pools of SPL Token Swap 3.0.0, which has no Kit package.

import {
  type AccountMeta,
  AccountRole,
  type AccountSignerMeta,
  type Address,
  getAddressDecoder,
  getArrayDecoder,
  getProgramDerivedAddress,
  getStructDecoder,
  getU8Decoder,
  getU64Decoder,
  getU64Encoder,
  type Instruction,
  type TransactionSigner,
} from '@solana/kit';
import { fetchRawAccounts } from '../accounts';
import type { Trine } from '../client';
import { TrineError } from '../errors';
import { addressSeed } from '../seeds';
import { readMint, readTokenAccount, TOKEN_PROGRAM_ADDRESS } from '../tokens';

export const TOKEN_SWAP_PROGRAM_ADDRESS = 'SwapsVeCiPHMUAtzQWZw7RjsKjgCjhwU55QGu4U1Szw' as Address;
export const POOL_BYTES = 324;
/** A pool's first deposit mints this many LP base units, whatever its size. */
export const FIRST_LP_SUPPLY = 1_000_000_000n;

const BPS = 10_000n;
const CONSTANT_PRODUCT = 0;
/** The curve's type, and then its parameters. */
const CURVE_BYTES = 33;
const TAG = { initialize: 0, swap: 1, withdrawBoth: 3, depositOne: 4 };

export type Side = 'a' | 'b';
export type Both<T> = Readonly<Record<Side, T>>;

export interface PoolKeys {
  readonly program: Address;
  readonly address: Address;
  readonly authority: Address;
  readonly vaults: Both<Address>;
  readonly lpMint: Address;
  readonly feeAccount: Address;
}

export interface Pool extends PoolKeys {
  readonly reserves: Both<bigint>;
  readonly lpSupply: bigint;
  readonly fee: { readonly numerator: bigint; readonly denominator: bigint };
}

export async function poolAuthority(program: Address, pool: Address): Promise<Address> {
  return (
    await getProgramDerivedAddress({ programAddress: program, seeds: [addressSeed(pool)] })
  )[0];
}

export async function fetchPoolAt(trine: Trine, address: Address): Promise<Pool> {
  const [account] = await fetchRawAccounts(trine, [address]);
  const missing = new TrineError('not-found', `There is no constant-product pool at ${address}.`);
  if (account?.data.length !== POOL_BYTES) throw missing;
  const key = getAddressDecoder();
  const state = getStructDecoder([
    ['header', getArrayDecoder(getU8Decoder(), { size: 3 })],
    ['tokenProgram', key],
    ['a', key],
    ['b', key],
    ['lpMint', key],
    ['mints', getArrayDecoder(key, { size: 2 })],
    ['feeAccount', key],
    ['numerator', getU64Decoder()],
    ['denominator', getU64Decoder()],
  ]).decode(account.data);
  const [a, b, lp] = await fetchRawAccounts(trine, [state.a, state.b, state.lpMint]);
  const [reserveA, reserveB, lpMint] = [readTokenAccount(a), readTokenAccount(b), readMint(lp)];
  const curve = account.data[POOL_BYTES - CURVE_BYTES];
  if (!reserveA || !reserveB || !lpMint || curve !== CONSTANT_PRODUCT) throw missing;
  return {
    program: account.programAddress,
    address,
    authority: await poolAuthority(account.programAddress, address),
    vaults: { a: state.a, b: state.b },
    lpMint: state.lpMint,
    feeAccount: state.feeAccount,
    reserves: { a: reserveA.amount, b: reserveB.amount },
    lpSupply: lpMint.supply,
    fee: { numerator: state.numerator, denominator: state.denominator || 1n },
  };
}

function opposite(side: Side): Side {
  return side === 'a' ? 'b' : 'a';
}

function divideUp(dividend: bigint, divisor: bigint): bigint {
  return (dividend + divisor - 1n) / divisor;
}

/** What a swap of `amount` of `side`'s token pays. */
export function swapOutput({ reserves, fee }: Pool, side: Side, amount: bigint): bigint {
  const charged = fee.numerator === 0n ? 0n : (amount * fee.numerator) / fee.denominator || 1n;
  if (amount <= charged) return 0n;
  const [from, to] = [reserves[side], reserves[opposite(side)]];
  return to - divideUp(from * to, from + amount - charged);
}

/** How much of `side`'s token buys at least `output` of the other, or `null` if the pool lacks it. */
export function swapInput({ reserves, fee }: Pool, side: Side, output: bigint): bigint | null {
  const [from, to] = [reserves[side], reserves[opposite(side)]];
  if (output >= to) return null;
  const net = divideUp(from * output, to - output);
  return divideUp(net * fee.denominator, fee.denominator - fee.numerator) + 1n;
}

/** The deposit of one side's token that mints `lp`. The fee applies to half of it. */
export function depositFor({ reserves, lpSupply, fee }: Pool, side: Side, lp: bigint): bigint {
  // The program takes an approximate square root, so aim one unit high.
  const grown = lpSupply + lp + 1n;
  const net = divideUp(reserves[side] * (grown ** 2n - lpSupply ** 2n), lpSupply ** 2n);
  return divideUp(net * 2n * fee.denominator, 2n * fee.denominator - fee.numerator) + 1n;
}

/** What removing `lp` pays. */
export function withdrawalOf({ reserves, lpSupply }: Pool, lp: bigint): Both<bigint> {
  return { a: (reserves.a * lp) / lpSupply, b: (reserves.b * lp) / lpSupply };
}

function reads(address: Address): AccountMeta {
  return { address, role: AccountRole.READONLY };
}

function writes(address: Address): AccountMeta {
  return { address, role: AccountRole.WRITABLE };
}

function encode(tag: number, numbers: readonly bigint[]): number[] {
  return [tag, ...numbers.flatMap((number) => [...getU64Encoder().encode(number)])];
}

/** Every trade begins with the pool, its authority and the trader, and ends with the Token program. */
function trade(
  pool: PoolKeys,
  signer: TransactionSigner,
  written: readonly Address[],
  data: number[],
): Instruction {
  const trader: AccountSignerMeta = {
    address: signer.address,
    role: AccountRole.READONLY_SIGNER,
    signer,
  };
  return {
    programAddress: pool.program,
    accounts: [
      reads(pool.address),
      reads(pool.authority),
      trader,
      ...written.map(writes),
      reads(TOKEN_PROGRAM_ADDRESS),
    ],
    data: Uint8Array.from(data),
  };
}

/** The vaults must be funded. The first LP tokens go to the fee account. */
export function initializePoolInstruction(pool: PoolKeys, feeBps: number): Instruction {
  const fees = [BigInt(feeBps), BPS, 0n, 0n, 0n, 0n, 0n, 0n];
  return {
    programAddress: pool.program,
    accounts: [
      writes(pool.address),
      ...[pool.authority, pool.vaults.a, pool.vaults.b].map(reads),
      ...[pool.lpMint, pool.feeAccount, pool.feeAccount].map(writes),
      reads(TOKEN_PROGRAM_ADDRESS),
    ],
    data: Uint8Array.from([...encode(TAG.initialize, fees), ...new Uint8Array(CURVE_BYTES)]),
  };
}

/** A trader, and their token accounts for the pool's two tokens and its LP token. */
export interface Trader extends Both<Address> {
  readonly signer: TransactionSigner;
  readonly lp: Address;
}

export function swapInstruction(
  pool: PoolKeys,
  trader: Trader,
  side: Side,
  amount: bigint,
  minOut: bigint,
): Instruction {
  const other = opposite(side);
  const written = [
    trader[side],
    pool.vaults[side],
    pool.vaults[other],
    trader[other],
    pool.lpMint,
    pool.feeAccount,
  ];
  return trade(pool, trader.signer, written, encode(TAG.swap, [amount, minOut]));
}

export function depositInstruction(
  pool: PoolKeys,
  trader: Trader,
  side: Side,
  amount: bigint,
  minLp: bigint,
): Instruction {
  const written = [trader[side], pool.vaults.a, pool.vaults.b, pool.lpMint, trader.lp];
  return trade(pool, trader.signer, written, encode(TAG.depositOne, [amount, minLp]));
}

export function withdrawInstruction(
  pool: PoolKeys,
  trader: Trader,
  lp: bigint,
  least: Both<bigint>,
): Instruction {
  const written = [
    pool.lpMint,
    trader.lp,
    pool.vaults.a,
    pool.vaults.b,
    trader.a,
    trader.b,
    pool.feeAccount,
  ];
  return trade(pool, trader.signer, written, encode(TAG.withdrawBoth, [lp, least.a, least.b]));
}
