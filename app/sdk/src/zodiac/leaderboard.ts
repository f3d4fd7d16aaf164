import type { Account, Address } from '@solana/kit';
import { fetchRawAccounts, findAccounts } from '../accounts';
import type { Trine } from '../client';
import { InputError } from '../errors';
import { firstOf, ifIndexed } from '../indexed/query';
import { fetchStandings } from '../indexed/standings';
import { findNftHolder } from '../nft-holder';
import type { Nft } from '../nfts';
import { readMint, readTokenAccount, TOKEN_PROGRAM_ADDRESS, tokenAccount } from '../tokens';
import { findCards, strongerFirst } from './cards';
import type { Card } from './generated';
import { accounts } from './generated/catalog';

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

/** The top cards by attack, and the top wallets by the attack of all theirs. Without an index it reads every card. */
export async function fetchLeaderboard(trine: Trine, limit = 20): Promise<Leaderboard> {
  if (!Number.isInteger(limit) || limit < 1) {
    throw new InputError("A leaderboard's length must be a whole number above zero.");
  }
  const indexed = await ifIndexed(trine, () => indexedLeaderboard(trine, limit));
  if (indexed) return indexed;
  const all = (await findCards(trine)).sort(strongerFirst);
  const cards = await withHolders(trine, all.slice(0, limit));
  return { cards, wallets: rankWallets(all.map(lastSeen), cards, limit) };
}

async function indexedLeaderboard(trine: Trine, limit: number): Promise<Leaderboard> {
  const top = await firstOf(limit, (page) => fetchStandings(trine, 'cards', page));
  const cards = await withHolders(
    trine,
    top.items
      .flatMap(({ state }) => (state ? [{ ...state, mint: state.data.mint }] : []))
      .sort(strongerFirst),
  );
  // The index counts a card for its last holder. Each that has moved can take one wallet out of
  // the top, and bring in another.
  const moved = cards.filter(({ holder, data }) => holder !== data.owner);
  const best = await firstOf(limit + moved.length, (page) =>
    fetchStandings(trine, 'collectors', page),
  );
  const unranked = [
    ...new Set(moved.flatMap(({ holder, data }) => [holder ?? [], data.owner].flat())),
  ].filter((wallet) => !best.items.some(({ subject }) => subject === wallet));
  const theirs = await Promise.all(
    unranked.map((owner) => findAccounts(trine, accounts.card, { owner })),
  );
  const counted = [
    ...best.items.map((it) => ({ wallet: it.subject, cards: it.count, attackMilli: it.score })),
    ...theirs.flat().map(lastSeen),
  ];
  return { cards, wallets: rankWallets(counted, cards, limit) };
}

function lastSeen({ data }: Account<Card>): RankedWallet {
  return { wallet: data.owner, cards: 1, attackMilli: data.state.stats.attackMilli };
}

/** Adds up what the game last saw in each wallet, but counts the `top` cards for their holders. */
function rankWallets(
  counted: readonly RankedWallet[],
  top: readonly RankedCard[],
  limit: number,
): RankedWallet[] {
  const totals = new Map<Address, RankedWallet>();
  const add = ({ wallet, cards, attackMilli }: RankedWallet): void => {
    const before = totals.get(wallet) ?? { cards: 0, attackMilli: 0n };
    const total = { cards: before.cards + cards, attackMilli: before.attackMilli + attackMilli };
    totals.set(wallet, { wallet, ...total });
  };
  counted.forEach(add);
  for (const card of top) {
    const one = lastSeen(card);
    add({ wallet: one.wallet, cards: -1, attackMilli: -one.attackMilli });
    if (card.holder) add({ ...one, wallet: card.holder });
  }
  return [...totals.values()]
    .filter(({ cards }) => cards > 0)
    .sort((a, b) => Number(b.attackMilli - a.attackMilli) || (a.wallet < b.wallet ? -1 : 1))
    .slice(0, limit);
}

/** Most NFTs are where the game last saw them, which one request shows for all. */
async function withHolders(trine: Trine, cards: readonly Nft<Card>[]): Promise<RankedCard[]> {
  // By mint, so that a change of rank leaves the request as a live page has kept it.
  const loose = cards
    .filter(({ data }) => data.state.place.__kind === 'Wallet')
    .sort((a, b) => (a.mint < b.mint ? -1 : 1));
  const lastSeenIn = await Promise.all(
    loose.map(({ mint, data }) =>
      tokenAccount(data.owner, { address: mint, program: TOKEN_PROGRAM_ADDRESS }),
    ),
  );
  const held = (await fetchRawAccounts(trine, lastSeenIn)).map(readTokenAccount);
  const holders = new Map<Address, Address | null>();
  loose.forEach(({ mint }, at) =>
    holders.set(mint, held[at]?.amount === 1n ? held[at].owner : null),
  );
  const gone = [...holders.keys()].filter((mint) => !holders.get(mint));
  // A search takes several calls, so none is made for an NFT that was burned.
  const mints = (await fetchRawAccounts(trine, gone)).map(readMint);
  const moved = gone.filter((_, at) => mints[at]?.supply === 1n);
  await Promise.all(moved.map(async (mint) => holders.set(mint, await findNftHolder(trine, mint))));
  return cards.map((card) => {
    const holder = holders.get(card.mint);
    return { ...card, holder: holder === undefined ? card.data.owner : holder };
  });
}
