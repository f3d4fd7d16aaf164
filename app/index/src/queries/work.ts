import { deployedGames, type Game } from '@trine/sdk';
import {
  type Backlog,
  type ChoreKind,
  INDEX_LIMITS,
  type IndexParams,
  type Paging,
  type Work,
} from '@trine/sdk/indexed';
import { generated, rules } from '@trine/sdk/stargrid';
import { sql } from 'kysely';
import { namedAccounts, rowsAt } from './accounts';
import { type Body, rankedPage, type Reading, type Rows } from './reading';
import { readSetup, type Setup } from './setup';

const GAME_CHORES: Readonly<Record<Game, readonly ChoreKind[]>> = {
  zodiac: ['draw', 'lot', 'seat'],
  stargrid: ['draw', 'mint', 'settle', 'evict'],
  modragon: ['draw'],
};

async function dueBy(
  { db }: Reading,
  game: Game,
  chore: ChoreKind,
  due: number,
  paging: Paging,
): Promise<Rows<Work>> {
  const query = db
    .selectFrom('work')
    .select(['account', 'due'])
    .where((it) => it.and({ game, chore }))
    .where('due', '<=', BigInt(due));
  const { rows, next } = await rankedPage(query, { rank: sql`due`, tie: 'account' }, paging);
  return {
    rows: rows.map(({ account, due }) => ({ chore, account, dueAt: Number(due) || null })),
    next,
  };
}

/** The table only says who may be due, and the rules say who is. So a page can be short. */
async function duePlayers(
  reading: Reading,
  config: NonNullable<Setup['stargrid']>,
  chore: 'settle' | 'evict',
  paging: Paging,
): Promise<Rows<Work>> {
  const { setup, settings, shared, governance, resumedAt } = config;
  const now = BigInt(reading.time);
  const [{ constants }, { leadSecs }, { paused }] = [setup, shared, governance];
  const moment = { constants, settings, now, leadSecs, paused, resumedAt };
  const last = rules.timetable(moment).period - 1 - (chore === 'evict' ? settings.idlePeriods : 0);
  const { rows, next } = await dueBy(reading, 'stargrid', chore, last, paging);
  const decoder = generated.getPlayerDecoder();
  const players = await rowsAt(
    reading.db,
    rows.map(({ account }) => account),
  );
  const due = players.flatMap((player): Work[] => {
    if (!player) return [];
    const { state } = decoder.decode(player.data);
    const work = { chore, account: player.address };
    if (chore === 'settle') return rules.settleDue(moment, state) ? [{ ...work, dueAt: null }] : [];
    const dueAt = rules.evictableAt(moment, state);
    return dueAt <= now ? [{ ...work, dueAt: Number(dueAt) }] : [];
  });
  return { rows: due, next };
}

function dueWork(
  reading: Reading,
  { stargrid }: Setup,
  params: IndexParams<'work'>,
): Promise<Rows<Work>> {
  const { game, chore } = params;
  return stargrid && game === 'stargrid' && (chore === 'settle' || chore === 'evict')
    ? duePlayers(reading, stargrid, chore, params)
    : dueBy(reading, game, chore, reading.time, params);
}

export async function work(reading: Reading, params: IndexParams<'work'>): Body<'work'> {
  const { rows: items, next } = await dueWork(reading, await readSetup(reading.db), params);
  const accounts = await namedAccounts(
    reading.db,
    params,
    items.map(({ account }) => account),
  );
  return { items, next, accounts };
}

export async function backlog(reading: Reading, setup: Setup): Promise<Backlog[]> {
  const all: Backlog[] = [];
  for (const game of deployedGames(reading.trine.deployment)) {
    for (const chore of GAME_CHORES[game]) {
      const { rows } = await dueWork(reading, setup, { game, chore, limit: INDEX_LIMITS.count });
      const times = rows.flatMap(({ dueAt }) => dueAt ?? []);
      all.push({
        game,
        chore,
        due: rows.length,
        oldestDueAt: times.length > 0 ? Math.min(...times) : null,
      });
    }
  }
  return all;
}
