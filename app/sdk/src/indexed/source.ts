import type { Address, EncodedAccount, ReadonlyUint8Array } from '@solana/kit';
import type { Trine } from '../client';
import type { AccountKind } from '../kinds';
import { lastWrite } from '../rpc/own-writes';
import type { IndexAnswer, IndexParams, IndexRoute } from './api';
import type { Topic } from './change';

/** A filter for `findAccounts`: these bytes at this offset, which counts the discriminator. */
export interface BytesAt {
  readonly offset: number;
  readonly bytes: ReadonlyUint8Array;
}

/** An answer that reflects every transaction confirmed up to `slot`. */
export interface AsOf<T> {
  readonly slot: bigint;
  readonly value: T;
}

export type KindName = Pick<AccountKind<object>, 'game' | 'name'>;

/** What an answer depends on: any account of these kinds, whatever names these addresses, and these lists. */
export interface Depends {
  readonly kinds?: readonly Pick<AccountKind<object>, 'discriminator'>[];
  readonly addresses?: readonly Address[];
  readonly topics?: readonly Topic[];
}

/** A copy of the programs' accounts. When a method throws, the reader asks the RPC instead. */
export interface AccountSource {
  /** In order, with `null` for each that the program does not own. `length` cuts their data. */
  accounts(
    program: Address,
    addresses: readonly Address[],
    length?: number,
  ): Promise<AsOf<(EncodedAccount | null)[]>>;
  /** The first filter is the discriminator. */
  scan(
    program: Address,
    filters: readonly BytesAt[],
    kind: KindName,
  ): Promise<AsOf<EncodedAccount[]>>;
  /** The chain's Unix time. */
  clock?(): Promise<AsOf<bigint>>;
  /** Any of the index's routes. */
  query?<R extends IndexRoute>(
    route: R,
    params: IndexParams<R>,
    depends?: Depends,
  ): Promise<IndexAnswer<R>>;
  /** Whether it keeps the accounts that it has given, so that a list need only name them. */
  readonly keepsAccounts?: boolean;
}

/** The index's answer, or `undefined` if it has none or is behind this client's last transaction. */
export async function fromIndex<T>(
  trine: Pick<Trine, 'rpc' | 'index'>,
  ask: (index: AccountSource) => Promise<AsOf<T>> | undefined,
): Promise<AsOf<T> | undefined> {
  if (!trine.index) return undefined;
  const floor = lastWrite(trine);
  const answer = await ask(trine.index)?.catch(() => undefined);
  return answer && answer.slot >= floor ? answer : undefined;
}

/** The same connection, reading only the chain. What builds a transaction must scan through this. */
export function offIndex(trine: Trine): Trine {
  return trine.index ? { ...trine, index: undefined, indexFirst: false } : trine;
}

/**
 * Runs readers that take single accounts and the clock from the index too, not only their scans.
 * What they leave for later, such as a chore's action, reads the chain.
 */
export function readIndexed<T>(trine: Trine, read: (trine: Trine) => T | Promise<T>): Promise<T> {
  return readThrough(trine, trine, read);
}

/** `readIndexed`, with another index and RPC client for as long as `read` runs. */
export async function readThrough<T>(
  trine: Trine,
  through: Pick<Trine, 'rpc' | 'index'>,
  read: (trine: Trine) => T | Promise<T>,
): Promise<T> {
  const scoped = { ...trine, rpc: through.rpc, index: through.index, indexFirst: true };
  try {
    return await read(scoped);
  } finally {
    Object.assign(scoped, { rpc: trine.rpc, index: undefined, indexFirst: false });
  }
}
