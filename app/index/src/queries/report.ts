// The studio's figures, from running sums: its cost grows with its days, not with the games' size.

import type { Address } from '@solana/kit';
import { deployedGames, type Game } from '@trine/sdk';
import {
  ASSET_GAMES,
  ASSET_KINDS,
  type Flow,
  type IndexParams,
  type MarketFigures,
  type PlayersDay,
  type Report,
} from '@trine/sdk/indexed';
import { rules } from '@trine/sdk/zodiac';
import type { Selectable } from 'kysely';
import type { FlowMetric } from '../model/event-facts';
import type { TokenRef } from '../model/tokens';
import type { Tables } from '../store/tables';
import { dayOf, NOW } from '../write/tallies';
import { dayName, firstDay, marketFigures } from './market';
import type { Body, Reading } from './reading';
import { readSetup, type Setup } from './setup';
import { backlog } from './work';

type Tally = Selectable<Tables['tallies']>;

function playersByDay(
  { trine, time }: Reading,
  from: number,
  tallies: readonly Tally[],
): PlayersDay[] {
  const sums = new Map(tallies.map(({ day, key, amount }) => [`${day}/${key}`, Number(amount)]));
  const today = dayOf(time);
  return Array.from({ length: today - from + 1 }, (_, at) => {
    const day = from + at;
    const sum = (key: string): number => sums.get(`${day}/${key}`) ?? 0;
    const returned = (later: number): number | null =>
      day + later > today ? null : sum(`day${later}`);
    return {
      day: dayName(day),
      players: sum('all'),
      byGame: Object.fromEntries(deployedGames(trine.deployment).map((game) => [game, sum(game)])),
      newPlayers: sum('new'),
      returned: { day1: returned(1), day7: returned(7), day30: returned(30) },
    };
  });
}

function mining(
  { zodiac, zodiacLedger }: Setup,
  amounts: ReadonlyMap<Address, string>,
  time: number,
): Report['mining'] {
  const holds = zodiac && amounts.get(zodiac.setup.miningVault);
  if (!holds || !zodiacLedger) return null;
  const [{ mine }, { terms }, now] = [zodiacLedger.books, zodiac.setup, BigInt(time)];
  return {
    holds,
    owes: String(rules.miningOwed(mine, terms, now)),
    runwaySecs: String(rules.miningRunwaySecs(mine, BigInt(holds), terms, now)),
  };
}

export async function report(reading: Reading, { days }: IndexParams<'report'>): Body<'report'> {
  const { db, trine, time, historyStartsAt } = reading;
  const from = firstDay(reading, days);
  const setup = await readSetup(db);
  const tallies = (metric: string, since: number): Promise<Tally[]> =>
    db
      .selectFrom('tallies')
      .selectAll()
      .where('metric', '=', metric)
      .where('day', '>=', since)
      .orderBy('day')
      .orderBy('key')
      .execute();
  const flows = async (metric: FlowMetric): Promise<Flow[]> =>
    (await tallies(metric, from)).map(({ day, key, amount }) => {
      const [game, source, token] = key.split('/') as [Game, string, TokenRef];
      return { day: dayName(day), game, source, token: setup.mintOf(token), amount };
    });

  const rows = await db.selectFrom('token_amounts').selectAll().execute();
  const amounts = new Map(rows.map(({ address, amount }) => [address, amount]));
  const markets: MarketFigures[] = [];
  for (const kind of ASSET_KINDS.filter((it) => trine.deployment.programs[ASSET_GAMES[it]])) {
    markets.push(await marketFigures(reading, setup, kind, from));
  }
  const counts = await tallies('count', NOW);
  return {
    time,
    historyStartsAt,
    players: playersByDay(reading, from, await tallies('players', from)),
    revenue: await flows('revenue'),
    issued: await flows('issued'),
    sinks: await flows('sinks'),
    supply: Object.values(trine.deployment.mints).flatMap(({ address: token }) => {
      const amount = amounts.get(token);
      return amount === undefined ? [] : { token, amount };
    }),
    counts: Object.fromEntries(counts.map(({ key, amount }) => [key, Number(amount)])),
    markets,
    mining: mining(setup, amounts, time),
    backlog: await backlog(reading, setup),
  };
}
