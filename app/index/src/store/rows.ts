import { type Insertable, type RawBuilder, sql } from 'kysely';
import type { Db, Tables } from './tables';

/** A statement takes at most 32,767 parameters. */
const ROWS_PER_STATEMENT = 1_000;

export function chunks<T>(items: readonly T[], size = ROWS_PER_STATEMENT): T[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, at) => items.slice(at * size, (at + 1) * size));
}

export async function insertAll<T extends keyof Tables>(
  db: Db,
  table: T,
  rows: readonly Insertable<Tables[T]>[],
): Promise<void> {
  for (const chunk of chunks(rows)) await db.insertInto(table).values(chunk).execute();
}

/** `column in (…)`, with the list as one parameter, which may be empty. */
export function among(column: string, values: readonly string[]): RawBuilder<boolean> {
  return sql`${sql.ref(column)} = any(${values}::text[])`;
}
