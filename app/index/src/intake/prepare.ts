import { randomUUID } from 'node:crypto';
import { deployedPrograms, PROGRAM_TITLES, programOf, type Trine } from '@trine/sdk';
import { sql } from 'kysely';
import { CHAIN_TABLES, type Db } from '../store/tables';
import type { ChainNode } from './node';

/** A node may be behind the one that the last writer used, but a chain this far behind is another. */
const OTHER_CHAIN_SLOTS = 10_000n;
const REBUILD = 'Use another database, or run `delete from chain` in it to rebuild the index.';

/** The database holds the index of another chain or deployment. */
export class ForeignIndexError extends Error {}

/** Makes the database ready for this deployment. It refuses one that holds another's index. */
export async function prepare(
  db: Db,
  trine: Trine,
  node: ChainNode,
  pollMs: number,
): Promise<void> {
  const genesis = await node.identify();
  await node.accounts([]);
  const reached = await db.transaction().execute(async (trx) => {
    const chain = await trx.selectFrom('chain').select('genesis').executeTakeFirst();
    const fresh = { poll_ms: pollMs, subscribed: false, problem: null };
    if (chain) await trx.updateTable('chain').set(fresh).execute();
    else {
      const tables = [...CHAIN_TABLES, 'cursors', 'provisional', 'wakes', 'changes'];
      await sql`truncate ${sql.join(tables.map((table) => sql.table(table)))}`.execute(trx);
      const row = { ...fresh, genesis, build: randomUUID(), time: node.time, last_change: 0 };
      await trx.insertInto('chain').values(row).execute();
    }

    const cursors = await trx.selectFrom('cursors').selectAll().execute();
    const slot = cursors.reduce((most, it) => (it.slot > most ? it.slot : most), 0n);
    if ((chain && chain.genesis !== genesis) || slot > node.slot + OTHER_CHAIN_SLOTS) {
      throw new ForeignIndexError(`The database holds the index of another chain. ${REBUILD}`);
    }
    for (const program of deployedPrograms(trine.deployment)) {
      const address = programOf(trine, program);
      const cursor = cursors.find((it) => it.program === program);
      if (!cursor) {
        await trx
          .insertInto('cursors')
          .values({ program, address, signature_slot: 0, slot: 0 })
          .execute();
      } else if (cursor.address !== address) {
        const other = `${PROGRAM_TITLES[program]} at ${cursor.address}`;
        throw new ForeignIndexError(
          `The database holds the index of another deployment: ${other}. ${REBUILD}`,
        );
      }
    }
    return slot;
  });
  // No account may be read from before what is stored.
  if (reached > node.slot) node.slot = reached;
}
