import type { Address } from '@solana/kit';
import { type Token, type Trine, tokenBySymbol } from '@trine/sdk';
import { fetchSalePage, ifIndexed } from '@trine/sdk/indexed';
import { type ItemKind, fetchRecentTrades, fetchTerms } from '@trine/sdk/market';
import { useChain } from '../chain';

export interface Sale {
  id: string;
  asset: Address;
  seller: Address;
  buyer: Address;
  price: bigint;
  token: Token;
  time: bigint | null;
}

const FROM_INDEX = 100;
const FROM_CHAIN = 10;
/** With no index, each look reads transactions one by one. */
const READ_EVERY_MS = 60_000;

async function readSales(trine: Trine, kind: ItemKind): Promise<{ sales: Sale[]; whole: boolean }> {
  const page = await ifIndexed(trine, () => fetchSalePage(trine, { kind, limit: FROM_INDEX }));
  if (page) return { sales: page.items, whole: true };
  const { token } = await fetchTerms(trine, kind);
  const trades = await fetchRecentTrades(trine, kind, FROM_CHAIN);
  const sales = trades.map(({ signature, id, paidIn, ...trade }) => ({
    ...trade,
    id: `${signature} ${id}`,
    asset: id,
    token: paidIn ? tokenBySymbol(trine, 'USDT') : token,
  }));
  return { sales, whole: false };
}

/** Newest first. Unless they are `whole`, they come from the latest transactions alone. */
export function useSales(kind: ItemKind): Awaited<ReturnType<typeof readSales>> {
  return useChain(['market/sales', kind], (trine) => readSales(trine, kind), {
    every: READ_EVERY_MS,
  });
}
