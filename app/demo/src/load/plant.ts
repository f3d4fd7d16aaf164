// A large world is made by copying real accounts, since playing it into being would take hours.

import { randomBytes } from 'node:crypto';
import { type Address, getAddressDecoder, mergeBytes, type ReadonlyUint8Array } from '@solana/kit';
import { addressSeed, fetchRawAccounts, TOKEN_PROGRAM_ADDRESS, tokenAccount } from '@trine/sdk';
import type { Stack } from '../stack';

export interface Planted {
  readonly address: Address;
  readonly program: Address;
  readonly data: ReadonlyUint8Array;
}

export interface Held {
  readonly owner: Address;
  readonly mint: Address;
}

const AT_ONCE = 50;
const ACCOUNTS_PER_REQUEST = 200;
/** A token account begins with its mint and its owner. */
const HELD_BYTES = 64;

export function randomAddress(): Address {
  return getAddressDecoder().decode(randomBytes(32));
}

/** Writes accounts straight into the local chain, each with its rent. */
export async function plant({ chain }: Stack, accounts: readonly Planted[]): Promise<void> {
  const rents = new Map<number, bigint>();
  for (const size of new Set(accounts.map(({ data }) => data.length))) {
    rents.set(size, await chain.rpc.getMinimumBalanceForRentExemption(BigInt(size)).send());
  }
  for (let from = 0; from < accounts.length; from += ACCOUNTS_PER_REQUEST) {
    const calls = accounts.slice(from, from + ACCOUNTS_PER_REQUEST).map((it, id) => {
      const account = {
        lamports: Number(rents.get(it.data.length)),
        data: Buffer.from(it.data).toString('hex'),
        owner: it.program,
        executable: false,
        rentEpoch: 0,
      };
      return { jsonrpc: '2.0', id, method: 'surfnet_setAccount', params: [it.address, account] };
    });
    const response = await fetch(chain.rpcUrl, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(calls),
    });
    const answers = [await response.json()].flat() as { error?: Error }[];
    const error = answers.find((it) => it.error)?.error;
    if (error) throw new Error(`surfnet_setAccount failed: ${error.message}`);
  }
}

/** Puts each NFT in its owner's wallet, with a copy of the token account that holds `model`. */
export async function plantHoldings(
  stack: Stack,
  model: Held,
  holdings: readonly Held[],
): Promise<void> {
  const program = TOKEN_PROGRAM_ADDRESS;
  const addressOf = ({ owner, mint }: Held): Promise<Address> =>
    tokenAccount(owner, { address: mint, program });
  const [sample] = await fetchRawAccounts(stack.trine, [await addressOf(model)]);
  if (!sample) throw new Error('The model must be in its wallet.');
  const accounts = await inBatches(holdings, async (it) => {
    const parts = [addressSeed(it.mint), addressSeed(it.owner), sample.data.slice(HELD_BYTES)];
    return { address: await addressOf(it), program, data: mergeBytes(parts as Uint8Array[]) };
  });
  await plant(stack, accounts);
}

export async function inBatches<T, R>(
  items: readonly T[],
  work: (item: T, at: number) => Promise<R>,
  size: number = AT_ONCE,
): Promise<R[]> {
  const results: R[] = [];
  for (let from = 0; from < items.length; from += size) {
    const batch = items.slice(from, from + size);
    results.push(...(await Promise.all(batch.map((item, at) => work(item, from + at)))));
  }
  return results;
}

/** An account's new contents, in as many bytes as it had. Its fields are shorter in some states. */
export function padded(data: ReadonlyUint8Array, size: bigint): Uint8Array {
  const bytes = new Uint8Array(Number(size));
  bytes.set(data);
  return bytes;
}
