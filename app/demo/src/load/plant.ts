// A large world is made by copying real accounts, since playing it into being would take hours.

import { randomBytes } from 'node:crypto';
import { type Address, getAddressDecoder, type ReadonlyUint8Array } from '@solana/kit';
import type { Stack } from '../stack';

export interface Planted {
  readonly address: Address;
  readonly program: Address;
  readonly data: ReadonlyUint8Array;
}

const AT_ONCE = 50;

export function randomAddress(): Address {
  return getAddressDecoder().decode(randomBytes(32));
}

/** Writes accounts straight into the local chain, each with its rent. */
export async function plant({ chain }: Stack, accounts: readonly Planted[]): Promise<void> {
  const rents = new Map<number, bigint>();
  for (const size of new Set(accounts.map(({ data }) => data.length))) {
    rents.set(size, await chain.rpc.getMinimumBalanceForRentExemption(BigInt(size)).send());
  }
  await inBatches(accounts, ({ address, program, data }) =>
    chain.call('surfnet_setAccount', address, {
      lamports: Number(rents.get(data.length)),
      data: Buffer.from(data).toString('hex'),
      owner: program,
    }),
  );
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
