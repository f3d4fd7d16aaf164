import { until } from '@trine/demo';
import type { Db, Index } from '@trine/index';
import type { IndexAnswer, IndexParams, IndexRoute, Page } from '@trine/sdk/indexed';
import { sql } from 'kysely';
import { expect } from 'vitest';
import { ROUTES } from '../../src/routes';
import { CHAIN_TABLES } from '../../src/store/tables';

export type Dump = Record<(typeof CHAIN_TABLES)[number], string[]>;

export const STATE_TABLES = [
  'accounts',
  'account_keys',
  'assets',
  'listings',
  'offers',
  'standings',
  'work',
] as const;

/** Every row that follows from the chain, as text. */
export async function dump(db: Db): Promise<Dump> {
  const tables = [];
  for (const table of CHAIN_TABLES) {
    const { rows } = await sql<{
      row: string;
    }>`select it::text as row from ${sql.table(table)} it`.execute(db);
    tables.push([table, rows.map(({ row }) => row).sort()]);
  }
  return Object.fromEntries(tables) as Dump;
}

export const stateOf = (tables: Dump) => STATE_TABLES.map((table) => tables[table]);

/** Waits until the index has all that the chain had at `slot`, and returns its tables. */
export async function caughtUp(index: Index, slot: number | bigint): Promise<Dump> {
  await until('the index', async () => {
    return (await index.reach(Number(slot))) && index.status().state === 'live';
  });
  const db = await index.database();
  await until('the mining vault', async () => (await index.query('report', { days: 1 })).mining);
  return dump(db);
}

/** Asks as a client does, and checks the answer against the documented shape. */
export async function ask<R extends IndexRoute>(index: Index, route: R, params: IndexParams<R>) {
  const pairs = Object.entries(params).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, (value as string).toString()]],
  );
  const answer = JSON.parse(
    JSON.stringify(await index.answer(route, new URLSearchParams(pairs))),
  ) as unknown;
  expect(ROUTES[route].answer.parse(answer)).toEqual(answer);
  return answer as IndexAnswer<R>;
}

/** Every item of a list, read in small pages. */
export async function all<R extends IndexRoute>(
  index: Index,
  route: R,
  params: IndexParams<R>,
  limit = 2,
) {
  type Item = IndexAnswer<R> extends Page<infer It> ? It : never;
  const items: Item[] = [];
  let after: string | undefined;
  do {
    const page = (await ask(index, route, { ...params, limit, after })) as Page<Item>;
    expect(page.items.length).toBeLessThanOrEqual(limit);
    items.push(...page.items);
    after = page.next ?? undefined;
  } while (after);
  return items;
}
