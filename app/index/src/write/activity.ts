import type { Address } from '@solana/kit';
import type { Game } from '@trine/sdk';
import { sql } from 'kysely';
import { among, chunks } from '../store/rows';
import type { Db } from '../store/tables';
import type { Tallies } from './tallies';

export interface Act {
  readonly wallet: Address;
  readonly day: number;
  readonly game: Game;
}

export const RETURN_DAYS = [1, 7, 30] as const;

/**
 * Adds acts, or takes them back. Programs are read one after another, so a wallet's first day can
 * move. Its share of the daily figures is therefore withdrawn whole, and then added again.
 */
export async function writeActivity(
  db: Db,
  acts: readonly Act[],
  sign: 1 | -1,
  tallies: Tallies,
): Promise<void> {
  if (acts.length === 0) return;
  const sums = new Map<string, Act & { events: number }>();
  for (const act of acts) {
    const id = `${act.wallet}/${act.day}/${act.game}`;
    sums.set(id, { ...act, events: (sums.get(id)?.events ?? 0) + sign });
  }
  const theirs = among('wallet', [...new Set(acts.map(({ wallet }) => wallet))]);
  const tally = async (by: 1 | -1): Promise<void> => {
    const rows = await db.selectFrom('activity').selectAll().where(theirs).execute();
    tallyPlayers(rows, by, tallies);
  };
  await tally(-1);
  for (const rows of chunks([...sums.values()])) {
    await db
      .insertInto('activity')
      .values(rows)
      .onConflict((on) =>
        on
          .columns(['wallet', 'day', 'game'])
          .doUpdateSet({ events: sql`activity.events + excluded.events` }),
      )
      .execute();
  }
  if (sign < 0) await db.deleteFrom('activity').where(theirs).where('events', '=', 0).execute();
  await tally(1);
}

function tallyPlayers(rows: readonly Act[], by: 1 | -1, tallies: Tallies): void {
  const daysOf = new Map<Address, Set<number>>();
  for (const { wallet, day, game } of rows) {
    tallies.add('players', day, game, by);
    daysOf.set(wallet, (daysOf.get(wallet) ?? new Set<number>()).add(day));
  }
  for (const days of daysOf.values()) {
    for (const day of days) tallies.add('players', day, 'all', by);
    const first = Math.min(...days);
    tallies.add('players', first, 'new', by);
    for (const later of RETURN_DAYS) {
      if (days.has(first + later)) tallies.add('players', first, `day${later}`, by);
    }
  }
}
