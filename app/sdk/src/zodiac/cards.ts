import type { Address } from '@solana/kit';
import { type BytesAt, findAccounts } from '../accounts';
import { formatAmount } from '../amounts';
import type { Trine } from '../client';
import { fetchNft, type HeldToken, type Nft, type NftKind, ownedNfts, walletNfts } from '../nfts';
import { type Card, Grade, type Stats, type FieldKind } from './generated';
import { accounts, cardOffsets } from './generated/catalog';
import * as rules from './rules';

export const CARD: NftKind<Card> = { account: accounts.card, seed: 'card' };

/** Attack is kept in thousandths. */
const ATTACK_DECIMALS = 3;
const PLACES = ['wallet', 'field', 'market'];

/** Throws for a mint that is not a genuine card. */
export function fetchCard(trine: Trine, mint: Address): Promise<Nft<Card>> {
  return fetchNft(trine, CARD, mint);
}

/** The genuine cards in a wallet. Those in a field or on the market are not in it. */
export function walletCards(trine: Trine, owner: Address): Promise<(Nft<Card> & HeldToken)[]> {
  return walletNfts(trine, CARD, owner);
}

/** A wallet's cards, with those that it has put in a field or on the market. */
export function ownedCards(trine: Trine, owner: Address): Promise<Nft<Card>[]> {
  const escrowed = findAccounts(trine, accounts.card, { owner }).then((cards) =>
    cards.filter(({ data }) => data.state.place.__kind !== 'Wallet'),
  );
  return ownedNfts(trine, CARD, owner, escrowed);
}

export type CardSearch =
  | { readonly place?: 'wallet' | 'market' }
  | {
      readonly place: 'field';
      readonly field?: FieldKind;
      /** Only cards whose exit, drink or upgrade waits to be applied. */
      readonly waiting?: true;
    };

/** Everyone's cards. The `owner` of one in a wallet is only the last holder that the game saw. */
export async function findCards(trine: Trine, search: CardSearch = {}): Promise<Nft<Card>[]> {
  const filters: BytesAt[] = [];
  const match = (offset: number, byte: number): unknown =>
    filters.push({ offset, bytes: Uint8Array.of(byte) });
  if (search.place) match(cardOffsets['state.place'], PLACES.indexOf(search.place));
  if (search.place === 'field') {
    if (search.waiting) match(cardOffsets['state.place.field.seating.waiting'], 1);
    if (search.field !== undefined)
      match(cardOffsets['state.place.field.seating.field'], search.field);
  }
  const cards = await findAccounts(trine, accounts.card, {}, filters);
  return cards.map((card) => ({ ...card, mint: card.data.mint }));
}

/** For `sort`. Equal cards go by their mints. */
export function strongerFirst(a: Nft<Card>, b: Nft<Card>): number {
  const lead = a.data.state.stats.attackMilli - b.data.state.stats.attackMilli;
  return -Number(lead) || (a.mint < b.mint ? -1 : 1);
}

/** Such as `Gold Dragon`. */
export function cardName(stats: Stats): string {
  return `${Grade[stats.grade]} ${rules.signName(stats)}`;
}

export function formatAttack(attackMilli: bigint): string {
  return formatAmount(attackMilli, ATTACK_DECIMALS, { group: true });
}
