import type { Address } from '@solana/kit';
import { fetchRawAccounts } from '../accounts';
import type { Trine } from '../client';
import { InputError } from '../errors';
import { findNftHolder } from '../nft-holder';
import type { Nft } from '../nfts';
import { readTokenAccount, TOKEN_PROGRAM_ADDRESS, tokenAccount } from '../tokens';
import { findCards } from './cards';
import type { Card } from './generated';

export interface RankedCard extends Nft<Card> {
  /** The wallet that holds or escrowed it, or `null` if its NFT was burned or cannot be traced. */
  readonly holder: Address | null;
}

export interface RankedWallet {
  readonly wallet: Address;
  readonly cards: number;
  readonly attackMilli: bigint;
}

/** Strongest first. */
export interface Leaderboard {
  readonly cards: readonly RankedCard[];
  /** A card below the top counts for the last holder that the game saw. */
  readonly wallets: readonly RankedWallet[];
}

/** The top cards by attack, and the top wallets by the attack of all theirs. It reads every card. */
export async function fetchLeaderboard(trine: Trine, limit = 20): Promise<Leaderboard> {
  if (!Number.isInteger(limit) || limit < 1) {
    throw new InputError("A leaderboard's length must be a whole number above zero.");
  }
  const all = (await findCards(trine)).sort(
    (a, b) => Number(attackOf(b) - attackOf(a)) || (a.mint < b.mint ? -1 : 1),
  );
  const cards = await withHolders(trine, all.slice(0, limit));
  const rest = all.slice(limit).map((card) => ({ ...card, holder: card.data.owner }));

  const totals = new Map<Address, RankedWallet>();
  for (const card of [...cards, ...rest]) {
    const wallet = card.holder;
    if (!wallet) continue;
    const before = totals.get(wallet) ?? { cards: 0, attackMilli: 0n };
    totals.set(wallet, {
      wallet,
      cards: before.cards + 1,
      attackMilli: before.attackMilli + attackOf(card),
    });
  }
  const wallets = [...totals.values()].sort((a, b) => Number(b.attackMilli - a.attackMilli));
  return { cards, wallets: wallets.slice(0, limit) };
}

function attackOf({ data }: Nft<Card>): bigint {
  return data.state.stats.attackMilli;
}

/** Most NFTs are where the game last saw them, which one request shows for all. */
async function withHolders(trine: Trine, cards: readonly Nft<Card>[]): Promise<RankedCard[]> {
  const lastSeenIn = await Promise.all(
    cards.map(({ mint, data }) =>
      tokenAccount(data.owner, { address: mint, program: TOKEN_PROGRAM_ADDRESS }),
    ),
  );
  const held = (await fetchRawAccounts(trine, lastSeenIn)).map(readTokenAccount);
  return Promise.all(
    cards.map(async (card, index) => {
      if (card.data.state.place.__kind !== 'Wallet') return { ...card, holder: card.data.owner };
      const token = held[index];
      return {
        ...card,
        holder: token?.amount === 1n ? token.owner : await findNftHolder(trine, card.mint),
      };
    }),
  );
}
