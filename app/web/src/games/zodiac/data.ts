import type { Account } from '@solana/kit';
import { type Nft, type Token, isRefusal } from '@trine/sdk';
import {
  type Card,
  Currency,
  type Egg,
  type Prop,
  type ZodiacState,
  currencyToken,
  fetchPlayer,
  fetchState,
  findEggs,
  ownedCards,
} from '@trine/sdk/zodiac';
import { useChain, useNow, useQuote } from '../../chain';
import { useMine, useVisitor } from '../../wallet';

export type CardNft = Nft<Card>;
export type Zodiac = ZodiacState & { tokens: Record<Currency, Token> };

/** For lists of everyone's cards, which can be long. */
export const SLOWLY = { every: 15_000 };

export function useZodiac(): Zodiac {
  return useChain('zodiac/state', async (trine) => {
    const state = await fetchState(trine);
    const token = (currency: Currency): Promise<Token> =>
      currencyToken(trine, state.config.data, currency);
    const [mst, usdt] = await Promise.all([token(Currency.Mst), token(Currency.Usdt)]);
    return { ...state, tokens: { [Currency.Mst]: mst, [Currency.Usdt]: usdt } };
  });
}

/** With a `now` that ticks, for quotes that change from second to second. */
export function useLiveZodiac(): Zodiac {
  const [state, now] = [useZodiac(), useNow()];
  return now > state.now ? { ...state, now } : state;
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

/** The wallet's cards, with those in a field or on the market. */
export function useCards(): CardNft[] {
  return useMine('zodiac/cards', ownedCards);
}

/** The same read for a public screen: none while it loads, or with no wallet. */
export function useVisitorCards(): CardNft[] {
  const wallet = useVisitor();
  return (
    useQuote(['zodiac/cards', wallet], wallet && ((trine) => ownedCards(trine, wallet))).value ?? []
  );
}

export function isInWallet({ data }: CardNft): boolean {
  return data.state.place.__kind === 'Wallet';
}

export function attackOf({ data }: CardNft): bigint {
  return data.state.stats.attackMilli;
}

export function strongestFirst(cards: readonly CardNft[]): CardNft[] {
  return [...cards].sort((a, b) => Number(attackOf(b) - attackOf(a)));
}

export function sum(values: readonly bigint[]): bigint {
  return values.reduce((total, value) => total + value, 0n);
}

export type Answer<Value> =
  { value: Value; refusal?: undefined } | { value?: undefined; refusal: string };

/** What a rule gives, or its reason for refusing. */
export function ask<Value>(rule: () => Value): Answer<Value> {
  try {
    return { value: rule() };
  } catch (error) {
    if (isRefusal(error)) return { refusal: error.message };
    throw error;
  }
}
