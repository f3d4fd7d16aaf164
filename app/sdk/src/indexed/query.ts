import { type Account, type Address, decodeAccount } from '@solana/kit';
import { fetchAccounts } from '../accounts';
import type { Trine } from '../client';
import { TrineError } from '../errors';
import type { AccountKind } from '../kinds';
import { lastWrite } from '../rpc/own-writes';
import {
  INDEX_LIMITS,
  type IndexAnswer,
  type IndexedAccount,
  type IndexParams,
  type IndexRoute,
  type IndexStatus,
} from './api';
import { BEHIND, toEncoded } from './http';
import type { Depends } from './source';

/** Which page of a list to read. */
export interface PageOptions {
  /** 50 by default, and at most 200. */
  readonly limit?: number;
  /** The `next` of the page before. */
  readonly after?: string;
}

export interface Paged<Item> {
  readonly items: Item[];
  /** The `after` of the next page, or `null` on the last. */
  readonly next: string | null;
}

/** Whether this connection can ask for what only an index has, such as history. */
export function hasIndex(trine: Pick<Trine, 'index'>): boolean {
  return trine.index?.query !== undefined;
}

/** One of the index's routes, as it is on the wire. Its answer includes the caller's last transaction. */
export async function queryIndex<R extends IndexRoute>(
  trine: Pick<Trine, 'rpc' | 'index'>,
  route: R,
  params: IndexParams<R>,
  depends?: Depends,
): Promise<IndexAnswer<R>> {
  const { index } = trine;
  if (!index?.query)
    throw new TrineError('unsupported', 'This needs a Trine server with an index.');
  const floor = lastWrite(trine);
  const answer = await index.query(route, params, depends);
  if (route === 'status' || answer.slot >= floor) return answer;
  throw new TrineError('rpc', BEHIND);
}

export function fetchIndexStatus(trine: Trine): Promise<IndexStatus> {
  return queryIndex(trine, 'status', {});
}

/** What `ask` gives, or `undefined` where there is no index or it cannot answer, so that the chain must. */
export async function ifIndexed<T>(trine: Trine, ask: () => Promise<T>): Promise<T | undefined> {
  if (!hasIndex(trine)) return undefined;
  return ask().catch((error: unknown) => {
    if (error instanceof TrineError && ['rpc', 'unsupported'].includes(error.kind))
      return undefined;
    throw error;
  });
}

/** The `brief` of a list: a page that keeps accounts is sent only their addresses. */
export function brief({ index }: Trine): true | undefined {
  return index?.keepsAccounts || undefined;
}

/** The accounts of one kind that a list names, in order, with `null` for any that has gone since. */
export async function accountsOf<T extends object>(
  trine: Trine,
  kind: AccountKind<T>,
  list: { readonly accounts: readonly IndexedAccount[] },
  addresses: readonly Address[],
): Promise<(Account<T> | null)[]> {
  if (brief(trine)) return fetchAccounts(trine, kind, addresses);
  const sent = new Map(accountsIn(trine, kind, list.accounts).map((it) => [it.address, it]));
  return addresses.map((address) => sent.get(address) ?? null);
}

/** Those of one kind among an answer's accounts, decoded. */
export function accountsIn<T extends object>(
  { deployment }: Trine,
  kind: AccountKind<T>,
  accounts: readonly IndexedAccount[],
): Account<T>[] {
  return accounts
    .filter((it) => it.program === kind.game && it.kind === kind.name)
    .flatMap((it) => toEncoded(deployment, it) ?? [])
    .map((it) => decodeAccount(it, kind.decoder()));
}

/** The first items of a list, and whether it goes on. */
export type Head<Page extends Paged<unknown>> = Omit<Page, 'next'> & { readonly more: boolean };

/** Pages of one size, so that a longer list begins with the requests of a shorter one. */
const HEAD_PAGE = 20;

/** Reads pages until it has `count` items. Its other fields are the first page's. */
export async function firstOf<Page extends Paged<unknown>>(
  count: number,
  readPage: (page: PageOptions) => Promise<Page>,
): Promise<Head<Page>> {
  const limit = count <= INDEX_LIMITS.page ? HEAD_PAGE : INDEX_LIMITS.page;
  const { next, ...first } = await readPage({ limit });
  const items = [...first.items];
  let after = next;
  while (after !== null && items.length < count) {
    const page = await readPage({ limit, after });
    items.push(...page.items);
    after = page.next;
  }
  return { ...first, items: items.slice(0, count), more: after !== null || items.length > count };
}
