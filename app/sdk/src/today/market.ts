import type { Address } from '@solana/kit';
import { chainTime } from '../accounts';
import type { Trine } from '../client';
import type { Game } from '../games';
import { fetchHoldings } from '../market/holdings';
import type { Due } from './due';

/** Proceeds, NFTs that offers bought, expired offers, and orders for eggs that can no longer sell. */
export async function dueInMarket(
  trine: Trine,
  wallet: Address,
  games: readonly Game[],
): Promise<Due[]> {
  const holdings = await fetchHoldings(trine, wallet, games);
  if (holdings.length === 0) return [];
  const now = await chainTime(trine);
  return holdings
    .filter(({ idleFrom }) => idleFrom !== null && idleFrom <= now)
    .map(({ address, game, label, action }) => ({
      id: `${game}/market/${address}`,
      game,
      kind: 'claim',
      label,
      action,
    }));
}
