import type { Trine } from '../client';
import { accountsOf, brief, firstOf, ifIndexed, type Paged, queryIndex } from '../indexed/query';
import type { Nft } from '../nfts';
import { seatingOf } from './arena';
import { findCards, strongerFirst } from './cards';
import type { Card, FieldKind } from './generated';
import { accounts } from './generated/catalog';

export interface FieldCards {
  readonly items: Nft<Card>[];
  /** Whether the field holds more. */
  readonly more: boolean;
}

/** The strongest `count` cards in a field. Without an index it reads them all. */
export async function fetchFieldCards(
  trine: Trine,
  field: FieldKind,
  count = 20,
): Promise<FieldCards> {
  const indexed = await ifIndexed(trine, () =>
    firstOf(count, async (paging): Promise<Paged<Nft<Card>>> => {
      const params = { field, ...paging, brief: brief(trine) };
      const page = await queryIndex(trine, 'field', params, { topics: [`field-${field}`] });
      const named = page.items.flatMap(({ account }) => account ?? []);
      const cards = await accountsOf(trine, accounts.card, page, named);
      const items = cards.flatMap((card) => (card ? [{ ...card, mint: card.data.mint }] : []));
      return { items, next: page.next };
    }),
  );
  if (indexed) {
    // On a live page, a card can be newer than the list, and two pages may overlap.
    const seated = indexed.items.filter(({ data }) => seatingOf(data)?.field === field);
    const once = new Map(seated.map((card) => [card.mint, card]));
    return { items: [...once.values()].sort(strongerFirst), more: indexed.more };
  }
  const all = (await findCards(trine, { place: 'field', field })).sort(strongerFirst);
  return { items: all.slice(0, count), more: all.length > count };
}
