// Ranks, regions, a wallet's accounts and the keeper's work, a page at a time.

import type { Account, Address } from '@solana/kit';
import type { Trine } from '../client';
import type { Game } from '../games';
import type { AccountKind } from '../kinds';
import type * as modragon from '../modragon/generated';
import { accounts as modragonAccounts } from '../modragon/generated/catalog';
import type { Program } from '../programs';
import type * as stargrid from '../stargrid/generated';
import { accounts as stargridAccounts } from '../stargrid/generated/catalog';
import type { Card } from '../zodiac/generated';
import { accounts as zodiacAccounts } from '../zodiac/generated/catalog';
import { type Board, BOARDS, type ChoreKind } from './api';
import { accountsIn, accountsOf, brief, type Paged, type PageOptions, queryIndex } from './query';
import type { Depends } from './source';

/** The account behind each board's entries. */
export interface BoardStates {
  cards: Card;
  collectors: Card;
  drivers: stargrid.Player;
  counters: stargrid.Counter;
  planets: stargrid.Cell;
  dragons: modragon.Creature;
  ranchers: modragon.Player;
}

const STATES: { readonly [B in Board]: AccountKind<BoardStates[B]> } = {
  cards: zodiacAccounts.card,
  collectors: zodiacAccounts.card,
  drivers: stargridAccounts.player,
  counters: stargridAccounts.counter,
  planets: stargridAccounts.cell,
  dragons: modragonAccounts.creature,
  ranchers: modragonAccounts.player,
};

export interface Ranked<B extends Board = Board> {
  /** An NFT's mint, a planet's cell or a wallet. */
  readonly subject: Address;
  readonly score: bigint;
  /** How many accounts make up the score, such as a collector's cards. */
  readonly count: number;
  /** `null` on the `collectors` board. */
  readonly state: Account<BoardStates[B]> | null;
}

/** One page of a leaderboard, best first. */
export async function fetchStandings<B extends Board>(
  trine: Trine,
  board: B,
  { limit, after }: PageOptions = {},
): Promise<Paged<Ranked<B>>> {
  const kind: AccountKind<BoardStates[B]> = STATES[board];
  const params = { board, limit, after, brief: brief(trine) };
  const depends: Depends =
    BOARDS[board] === 'zodiac' ? { topics: ['card-ranks'] } : { kinds: [kind] };
  const page = await queryIndex(trine, 'leaderboard', params, depends);
  const named = page.items.flatMap(({ account }) => account ?? []);
  const states = await accountsOf(trine, kind, page, named);
  const items = page.items.map(({ subject, score, count, account }) => {
    const state = states.find((it) => it?.address === account) ?? null;
    return { subject, score: BigInt(score), count, state };
  });
  return { items, next: page.next };
}

export interface RegionPage extends Paged<Account<stargrid.Cell>> {
  /** The accounts of those who stand on the page's cells. */
  readonly players: Account<stargrid.Player>[];
  readonly counters: Account<stargrid.Counter>[];
}

/** A region of StarGrid's map with its occupants, in one request. */
export async function fetchRegionPage(
  trine: Trine,
  { q, s }: stargrid.Region,
  { limit, after }: PageOptions = {},
): Promise<RegionPage> {
  const { cell, player, counter } = stargridAccounts;
  const kinds = [cell, player, counter];
  const page = await queryIndex(trine, 'region', { q, s, limit, after }, { kinds });
  return {
    items: accountsIn(trine, cell, page.items),
    players: accountsIn(trine, player, page.occupants),
    counters: accountsIn(trine, counter, page.occupants),
    next: page.next,
  };
}

export interface WalletState {
  /** The page's accounts of one kind, such as `zodiac.accounts.egg`. */
  of<T extends object>(kind: AccountKind<T>): Account<T>[];
  readonly next: string | null;
}

/** Every account that names a wallet, in one request. Tokens and NFTs in the wallet are not among them. */
export async function fetchWalletState(
  trine: Trine,
  wallet: Address,
  options: PageOptions & { readonly program?: Program } = {},
): Promise<WalletState> {
  const page = await queryIndex(trine, 'wallet', { wallet, ...options }, { addresses: [wallet] });
  return { of: (kind) => accountsIn(trine, kind, page.items), next: page.next };
}

export interface DueWork {
  readonly chore: ChoreKind;
  /** `null` for work that waits for no time. */
  readonly dueAt: bigint | null;
  readonly account: Address;
}

/** What is due for the keeper, oldest first. */
export async function fetchWorkPage(
  trine: Trine,
  search: PageOptions & { readonly game: Game; readonly chore: ChoreKind },
): Promise<Paged<DueWork>> {
  const { items, next } = await queryIndex(trine, 'work', { ...search, brief: true });
  return {
    items: items.map((it) => ({ ...it, dueAt: it.dueAt === null ? null : BigInt(it.dueAt) })),
    next,
  };
}
