import type { AssetKind, IndexParams, MarketFigures } from '@trine/sdk/indexed';
import { sql } from 'kysely';
import { PRICED_IN, type TokenRef } from '../model/tokens';
import { DAY_SECS, dayOf, NOW } from '../write/tallies';
import { forSale } from './listings';
import { type Body, countUpTo, type Reading } from './reading';
import { readSetup, type Setup } from './setup';

const DEFAULT_DAYS = 30;

export function dayName(day: number): string {
  return new Date(day * DAY_SECS * 1_000).toISOString().slice(0, 10);
}

/** The first of `days` days that end today. */
export function firstDay({ time }: Reading, days: number = DEFAULT_DAYS): number {
  return dayOf(time) - days + 1;
}

interface DayRow {
  readonly day: number;
  readonly token: TokenRef;
  readonly sales: string;
  readonly volume: string;
  readonly low: string;
  readonly high: string;
}

async function countListed(reading: Reading, setup: Setup, kind: AssetKind): Promise<number> {
  // An egg's listing lapses with no transaction, so no sum can follow it.
  if (kind === 'egg') return countUpTo(reading.db, forSale(reading, setup, kind));
  const tally = await reading.db
    .selectFrom('tallies')
    .select('amount')
    .where((it) => it.and({ metric: 'listed', day: NOW, key: kind }))
    .executeTakeFirst();
  return Number(tally?.amount ?? 0);
}

export async function marketFigures(
  reading: Reading,
  setup: Setup,
  kind: AssetKind,
  from: number,
): Promise<MarketFigures> {
  const { mintOf } = setup;
  const cheapest = await forSale(reading, setup, kind)
    .select('price')
    .orderBy('price')
    .limit(1)
    .executeTakeFirst();
  const sold = sql`from sales where kind = ${kind} and token = days.token and day = days.day`;
  const { rows } = await sql<DayRow>`select day, token, sales, volume,
      (select min(price) ${sold}) as low, (select max(price) ${sold}) as high
    from (
      select day, split_part(key, '/', 2) as token,
        sum(amount) filter (where metric = 'sales') as sales,
        coalesce(sum(amount) filter (where metric = 'volume'), 0) as volume
      from tallies
      where metric in ('sales', 'volume') and day >= ${from} and split_part(key, '/', 1) = ${kind}
      group by day, key) as days
    order by day, token`.execute(reading.db);
  return {
    kind,
    listed: await countListed(reading, setup, kind),
    floor: cheapest ? { token: mintOf(PRICED_IN[kind]), amount: cheapest.price } : null,
    days: rows.map((row) => ({
      ...row,
      day: dayName(row.day),
      token: mintOf(row.token),
      sales: Number(row.sales),
    })),
  };
}

export async function market(
  reading: Reading,
  { kind, days }: IndexParams<'market'>,
): Body<'market'> {
  return marketFigures(reading, await readSetup(reading.db), kind, firstDay(reading, days));
}
