// Reads what can be traded from the games' own accounts.

import { type Account, type Address, unwrapOption } from '@solana/kit';
import { fetchAccounts, findAccounts } from '../accounts';
import type { Trine } from '../client';
import { fetchConfig } from '../config';
import { TrineError } from '../errors';
import { CREATURE, creatureName, type CreatureNft } from '../modragon/creatures';
import { fetchNfts, type Nft, walletNfts } from '../nfts';
import { COUNTER, counterName, type CounterNft } from '../stargrid/counters';
import { elementSymbols } from '../stargrid/elements';
import type { Cell } from '../stargrid/generated';
import { accounts as stargrid } from '../stargrid/generated/catalog';
import { hexName } from '../stargrid/map';
import { counterPoints, level, ownersLand } from '../stargrid/rules';
import { CARD, cardName } from '../zodiac/cards';
import type { Card } from '../zodiac/generated';
import { eggClosesAt } from './rules';
import type { Item, ItemKind, ItemRef } from './types';

export type ItemOf<K extends ItemKind> = Extract<Item, { kind: K }>;

/** An item that the market program can hold. */
export type NftItem = Exclude<Item, { kind: 'planet' }>;

export async function creatureItems(trine: Trine, nfts: readonly CreatureNft[]): Promise<Item[]> {
  const hasEggs = nfts.some(({ data }) => unwrapOption(data.draw));
  const lead = hasEggs ? (await fetchConfig(trine, 'modragon')).data.shared.leadSecs : 0;
  return nfts.map((nft) => {
    const item = { game: 'modragon', id: nft.mint, name: creatureName(nft.data), nft } as const;
    if (unwrapOption(nft.data.dragon)) return { ...item, kind: 'dragon' };
    const draw = unwrapOption(nft.data.draw);
    return { ...item, kind: 'egg', closesAt: draw ? eggClosesAt(draw.dueAt, lead) : 0n };
  });
}

export async function counterItems(trine: Trine, nfts: readonly CounterNft[]): Promise<Item[]> {
  if (nfts.length === 0) return [];
  const { pace } = (await fetchConfig(trine, 'stargrid')).data.setup.constants;
  return nfts.map((nft) => ({
    kind: 'counter',
    game: 'stargrid',
    id: nft.mint,
    name: counterName(nft.data),
    nft,
    level: level(nft.data.state.size, pace),
    points: counterPoints(nft.data.state, pace),
  }));
}

export function cardItem(nft: Nft<Card>): ItemOf<'card'> {
  return { kind: 'card', game: 'zodiac', id: nft.mint, name: cardName(nft.data.state.stats), nft };
}

/** Leaves out any cell that has no planet. */
export function planetItems(cells: readonly Account<Cell>[]): ItemOf<'planet'>[] {
  return cells.flatMap((cell) => {
    const planet = unwrapOption(cell.data.planet);
    if (!planet) return [];
    const name = `${elementSymbols(planet.element).produced} planet ${hexName(cell.data.hex)}`;
    const land = ownersLand(planet);
    return { kind: 'planet', game: 'stargrid', id: cell.address, name, cell, planet, land };
  });
}

function found<T>(all: readonly (T | null)[]): T[] {
  return all.filter((it) => it !== null);
}

async function readItems(trine: Trine, kind: ItemKind, ids: readonly Address[]): Promise<Item[]> {
  switch (kind) {
    case 'dragon':
    case 'egg':
      return creatureItems(trine, found(await fetchNfts(trine, CREATURE, ids)));
    case 'counter':
      return counterItems(trine, found(await fetchNfts(trine, COUNTER, ids)));
    case 'card':
      return found(await fetchNfts(trine, CARD, ids)).map(cardItem);
    case 'planet':
      return planetItems(found(await fetchAccounts(trine, stargrid.cell, ids)));
  }
}

/** Pairs each of `holders` with its item, and leaves out any whose item is not genuine. */
export async function withItems<T>(
  trine: Trine,
  kind: ItemKind,
  holders: readonly T[],
  idOf: (holder: T) => Address,
): Promise<[T, Item][]> {
  const items = await readItems(trine, kind, holders.map(idOf));
  const byId = new Map(items.map((item) => [item.id, item]));
  return holders.flatMap((holder): [T, Item][] => {
    const item = byId.get(idOf(holder));
    return item ? [[holder, item]] : [];
  });
}

/** Throws for a copy. An egg that has hatched comes back as its dragon. */
export async function fetchItem(trine: Trine, { kind, id }: ItemRef): Promise<Item> {
  const [item] = await readItems(trine, kind, [id]);
  if (item) return item;
  throw new TrineError('not-found', `${id} is not a genuine ${kind}.`);
}

/** What `wallet` could list now. An NFT that is in play, or listed, is not in the wallet. */
export async function fetchSellable(
  trine: Trine,
  wallet: Address,
  kind: ItemKind,
): Promise<Item[]> {
  switch (kind) {
    case 'dragon':
    case 'egg': {
      const items = await creatureItems(trine, await walletNfts(trine, CREATURE, wallet));
      return items.filter((item) => item.kind === kind);
    }
    case 'counter':
      return counterItems(trine, await walletNfts(trine, COUNTER, wallet));
    case 'card':
      return (await walletNfts(trine, CARD, wallet)).map(cardItem);
    case 'planet': {
      const cells = await findAccounts(trine, stargrid.cell, { owner: wallet });
      return planetItems(cells.filter(({ data }) => !data.listed));
    }
  }
}
