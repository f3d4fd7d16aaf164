import { sql } from 'kysely';
import { chunks } from '../store/rows';
import type { Db } from '../store/tables';

export const DAY_SECS = 86_400;
/** The day of a tally of what exists now. */
export const NOW = 0;

export function dayOf(time: number | bigint): number {
  return Math.floor(Number(time) / DAY_SECS);
}

/** Additions to the running sums. A sum that returns to zero leaves no row. */
export class Tallies {
  readonly #sums = new Map<string, { metric: string; day: number; key: string; amount: bigint }>();

  add(metric: string, day: number, key: string, amount: bigint | number): void {
    const id = `${metric}/${day}/${key}`;
    const sum = this.#sums.get(id) ?? { metric, day, key, amount: 0n };
    sum.amount += BigInt(amount);
    this.#sums.set(id, sum);
  }

  async write(db: Db): Promise<void> {
    for (const rows of chunks([...this.#sums.values()].filter(({ amount }) => amount !== 0n))) {
      const sums = await db
        .insertInto('tallies')
        .values(rows)
        .onConflict((on) =>
          on
            .columns(['metric', 'day', 'key'])
            .doUpdateSet({ amount: sql`tallies.amount + excluded.amount` }),
        )
        .returningAll()
        .execute();
      for (const { metric, day, key } of sums.filter(({ amount }) => amount === '0')) {
        await db
          .deleteFrom('tallies')
          .where((it) => it.and({ metric, day, key }))
          .execute();
      }
    }
  }
}
