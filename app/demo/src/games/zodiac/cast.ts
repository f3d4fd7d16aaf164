// Who plays the season, and what its scenes share.

import type { Address, TransactionSigner } from '@solana/kit';
import {
  type Action,
  type Confirmed,
  fetchNfts,
  formatTokens,
  rules,
  tokenBalance,
  tokenBySymbol,
  type Trine,
} from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import type { Stack } from '../../stack';
import type { Stage } from '../../stage';
import { until } from '../../until';

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export type Coin = 'MST' | 'USDT';

export interface Player {
  readonly name: string;
  readonly signer: TransactionSigner;
}

/** A player with one of their cards. The SDK's card actions take it as it is. */
export interface Holder extends Player {
  readonly mint: Address;
}

export type Cast = Readonly<Record<'alice' | 'bob' | 'carol' | 'dave' | 'erin', Holder>>;

export function units(trine: Trine, whole: number, coin: Coin = 'MST'): bigint {
  return rules.baseUnits(BigInt(whole), tokenBySymbol(trine, coin).decimals);
}

export function inWords(trine: Trine, amount: bigint, coin: Coin = 'MST'): string {
  return formatTokens(amount, tokenBySymbol(trine, coin));
}

export function balance(trine: Trine, { signer }: Player, coin: Coin = 'MST'): Promise<bigint> {
  return tokenBalance(trine, signer.address, tokenBySymbol(trine, coin));
}

/** Acts, and gives what the player's wallet gained by it. A payment is negative. */
export async function gainFrom(
  stage: Stage,
  player: Player,
  action: Promise<Action>,
  coin: Coin = 'MST',
): Promise<Confirmed & { gain: bigint }> {
  const before = await balance(stage.trine, player, coin);
  const confirmed = await stage.act(player.name, action);
  return { ...confirmed, gain: (await balance(stage.trine, player, coin)) - before };
}

export async function cardOf(trine: Trine, { mint }: Pick<Holder, 'mint'>): Promise<zodiac.Card> {
  return (await zodiac.fetchCard(trine, mint)).data;
}

export async function holds(trine: Trine, { signer, mint }: Holder): Promise<boolean> {
  return (await zodiac.walletCards(trine, signer.address)).some((card) => card.mint === mint);
}

export function describe(stats: zodiac.Stats): string {
  return `${zodiac.cardName(stats)} with attack ${zodiac.formatAttack(stats.attackMilli)}`;
}

/** Skips to when the last of these incubating eggs is due, and waits for the keeper to hatch them. */
export async function hatchAll(stack: Stack, eggs: readonly Address[]): Promise<void> {
  const { trine } = stack;
  const draws = await Promise.all(
    eggs.map(async (egg) => zodiac.pendingHatch(trine, await zodiac.fetchEgg(trine, egg))),
  );
  await stack.skipTo(
    BigInt(Math.max(...draws.map((pending) => Number(pending?.draw.readyAt ?? 0n)))),
  );
  const mints = await Promise.all(eggs.map((egg) => zodiac.cardMintAddress(trine, egg)));
  await until('the keeper to hatch the eggs', async () =>
    (await fetchNfts(trine, zodiac.CARD, mints)).every(Boolean),
  );
}

/** The numbers of the lots that have no bid, once the keeper has opened `count` of them. */
export function idleLots(trine: Trine, count: number): Promise<bigint[]> {
  return until('the keeper to open the lots', async () => {
    const idle = (await zodiac.findLots(trine)).filter(({ data }) => !zodiac.lotLeader(data));
    return idle.length >= count && idle.map(({ data }) => data.number);
  });
}
