import type { Address } from '@solana/kit';
import { formatAmount } from '../amounts';
import type { Trine } from '../client';
import { fetchNft, type HeldToken, type Nft, type NftKind, walletNfts } from '../nfts';
import { type Card, Grade, type Stats } from './generated';
import { accounts } from './generated/catalog';
import * as rules from './rules';

export const CARD: NftKind<Card> = { account: accounts.card, seed: 'card' };

/** Attack is kept in thousandths. */
const ATTACK_DECIMALS = 3;

/** Throws for a mint that is not a genuine card. */
export function fetchCard(trine: Trine, mint: Address): Promise<Nft<Card>> {
  return fetchNft(trine, CARD, mint);
}

/** The genuine cards in a wallet. Those in a field or on the market are not in it. */
export function walletCards(trine: Trine, owner: Address): Promise<(Nft<Card> & HeldToken)[]> {
  return walletNfts(trine, CARD, owner);
}

/** Such as `Gold Dragon`. */
export function cardName(stats: Stats): string {
  return `${Grade[stats.grade]} ${rules.signName(stats)}`;
}

export function formatAttack(attackMilli: bigint): string {
  return formatAmount(attackMilli, ATTACK_DECIMALS, { group: true });
}
