import type { Account } from '@solana/kit';
import type { Token } from '@trine/sdk';
import {
  Currency,
  type Egg,
  type Prop,
  type ZodiacState,
  currencyToken,
  fetchPlayer,
  fetchState,
  findEggs,
} from '@trine/sdk/zodiac';
import { useChain, useMine } from '../../kit';

export function useZodiac(): ZodiacState & { tokens: Record<Currency, Token> } {
  return useChain('zodiac/state', async (trine) => {
    const state = await fetchState(trine);
    const token = (currency: Currency): Promise<Token> =>
      currencyToken(trine, state.config.data, currency);
    const [mst, usdt] = await Promise.all([token(Currency.Mst), token(Currency.Usdt)]);
    return { ...state, tokens: { [Currency.Mst]: mst, [Currency.Usdt]: usdt } };
  });
}

export function usePlayer(): Awaited<ReturnType<typeof fetchPlayer>> {
  return useMine('zodiac/player', fetchPlayer);
}

export function useOwned(prop: Prop): number {
  return usePlayer()?.data.purse.props[prop] ?? 0;
}

export function useEggs(): Account<Egg>[] {
  return useMine('zodiac/eggs', findEggs);
}
