// Completed sales, from the events of all three places that make them.

import { type Address, isSome, type Signature } from '@solana/kit';
import type { Trine } from '../client';
import { readEvents, type TrineEvent } from '../events';
import { ifUnsupported } from '../rpc/unsupported';
import { booksAddress, cellAddress } from '../stargrid/addresses';
import { ledgerAddress } from '../zodiac/addresses';
import { Currency } from '../zodiac/generated';
import { GAME_OF_KIND, hasMarket } from './kinds';
import { KIND_NAMES, marketConfigAddress, stallAddress } from './stalls';
import type { ItemKind, Trade } from './types';

const TRANSACTIONS_TO_READ = 40;
const TRANSACTIONS_AT_ONCE = 5;

async function tradeOf(trine: Trine, event: TrineEvent): Promise<Trade | undefined> {
  if (event.game === 'market' && event.name === 'Sold') {
    const { seller, buyer, mint, kind, offer, sale } = event.data;
    return { kind: KIND_NAMES[kind], id: mint, seller, buyer, byOffer: isSome(offer), ...sale };
  }
  if (event.game === 'zodiac' && event.name === 'CardSold') {
    const { seller, buyer, mint, currency, sale } = event.data;
    // The market bought it for an offer, and logs that sale with its real buyer.
    if (hasMarket(trine.deployment) && buyer === (await marketConfigAddress(trine))) return;
    const { cost: price, fee, proceeds } = sale;
    const paidIn = currency === Currency.Usdt ? 'usdt' : undefined;
    const quote = { price, fee, royalty: 0n, proceeds };
    return { kind: 'card', id: mint, seller, buyer, byOffer: false, ...quote, paidIn };
  }
  if (event.game === 'stargrid' && event.name === 'PlanetSold') {
    const { seller, buyer, hex, price, fee, offer } = event.data;
    const quote = { price, fee, royalty: 0n, proceeds: price - fee };
    const id = await cellAddress(trine, hex);
    return { kind: 'planet', id, seller, buyer, byOffer: isSome(offer), ...quote };
  }
}

/** The sales among a transaction's events, each once. */
export async function tradesIn(trine: Trine, events: readonly TrineEvent[]): Promise<Trade[]> {
  const trades = await Promise.all(events.map((event) => tradeOf(trine, event)));
  return trades.filter((trade) => trade !== undefined);
}

export interface PastTrade extends Trade {
  readonly signature: Signature;
  /** `null` where the RPC server kept none. */
  readonly time: bigint | null;
}

/** An account that every sale of this kind writes. */
function witness(trine: Trine, kind: ItemKind): Promise<Address> {
  if (kind === 'card') return ledgerAddress(trine);
  return kind === 'planet' ? booksAddress(trine) : stallAddress(trine, GAME_OF_KIND[kind]);
}

/**
 * Up to `limit` sales, newest first, among the last 40 transactions that could hold one. It is for
 * a deployment with no index, which has them all.
 */
export async function fetchRecentTrades(
  trine: Trine,
  kind: ItemKind,
  limit: number = 10,
): Promise<PastTrade[]> {
  const config = { commitment: 'confirmed', limit: TRANSACTIONS_TO_READ } as const;
  const history = await trine.rpc
    .getSignaturesForAddress(await witness(trine, kind), config)
    .send()
    .catch(ifUnsupported(() => []));
  const unread = history.filter(({ err }) => !err);
  const trades: PastTrade[] = [];
  while (unread.length > 0 && trades.length < limit) {
    const found = await Promise.all(
      unread.splice(0, TRANSACTIONS_AT_ONCE).map(async ({ signature, blockTime: time }) => {
        const { events, unreadable } = await readEvents(trine, signature);
        if (unreadable?.kind === 'rpc') throw unreadable;
        const sales = (await tradesIn(trine, events)).filter((trade) => trade.kind === kind);
        return sales.reverse().map((trade) => ({ ...trade, signature, time }));
      }),
    );
    trades.push(...found.flat());
  }
  return trades.slice(0, limit);
}
