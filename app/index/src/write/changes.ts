import { describeChange, type Written } from '@trine/sdk/indexed';
import { sql } from 'kysely';
import type { Db } from '../store/tables';

/** A server that falls further behind than this tells its pages to read everything again. */
const KEPT = 1_000n;

/** Queues a change for every server's stream. Call it in the transaction that made the change. */
export async function writeChange(db: Db, written: Written): Promise<void> {
  const { last_change: id } = await db
    .updateTable('chain')
    .set({ last_change: sql`last_change + 1` })
    .returning('last_change')
    .executeTakeFirstOrThrow();
  await db
    .insertInto('changes')
    .values({ id, change: JSON.stringify(describeChange(written)) })
    .execute();
  if (id % KEPT === 0n)
    await db
      .deleteFrom('changes')
      .where('id', '<=', id - KEPT)
      .execute();
}
