import type { Trine } from '@trine/sdk';
import { INDEX_LIMITS, type IndexAnswer, type IndexRoute, type Paging } from '@trine/sdk/indexed';
import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import type { Db } from '../store/tables';

/** One snapshot of the index. */
export interface Reading {
  readonly db: Db;
  /** For addresses only: a query makes no RPC call. */
  readonly trine: Trine;
  readonly slot: number;
  /** The chain's time. */
  readonly time: number;
  readonly historyStartsAt: number | null;
}

export type Body<R extends IndexRoute> = Promise<Omit<IndexAnswer<R>, 'slot'>>;

export interface Rows<Row> {
  readonly rows: Row[];
  readonly next: string | null;
}

/** Cuts rows that were read with one to spare. */
export function cutPage<Row>(all: Row[], limit: number, keyOf: (row: Row) => string): Rows<Row> {
  const rows = all.slice(0, limit);
  const last = rows.at(-1);
  return { rows, next: last && all.length > limit ? keyOf(last) : null };
}

export interface Order {
  /** A whole number, which an index has just before `tie`. */
  readonly rank: RawBuilder<unknown>;
  /** An address column. */
  readonly tie: string;
}

/** A page by key: however deep it is, it costs one descent of the index. */
export async function rankedPage<DB, TB extends keyof DB, Row extends object>(
  query: SelectQueryBuilder<DB, TB, Row>,
  { rank, tie }: Order,
  { limit = INDEX_LIMITS.defaultPage, after }: Paging,
): Promise<Rows<Row>> {
  const [afterRank, afterTie] = after?.split('.') ?? [];
  const all = await query
    .select(sql<string>`${rank} || '.' || ${sql.ref(tie)}`.as('key'))
    .$if(after !== undefined, (it) =>
      it.where(sql<boolean>`(${rank}, ${sql.ref(tie)}) > (${afterRank}, ${afterTie})`),
    )
    .orderBy(rank)
    .orderBy(sql.ref(tie))
    .limit(limit + 1)
    .execute();
  return cutPage(all as (Row & { key: string })[], limit, ({ key }) => key);
}

/** How many rows a query has, up to the stated limit. */
export async function countUpTo<DB, TB extends keyof DB>(
  db: Db,
  query: SelectQueryBuilder<DB, TB, object>,
): Promise<number> {
  const some = query.select(sql`1`.as('one')).limit(INDEX_LIMITS.count);
  const { rows } = await sql<{ count: bigint }>`select count(*) from ${some} as counted`.execute(
    db,
  );
  return Number(rows[0]?.count);
}
