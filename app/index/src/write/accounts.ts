import type { Address } from '@solana/kit';
import { isGame, type Program, type Trine } from '@trine/sdk';
import type { ChoreKind, WrittenAccount } from '@trine/sdk/indexed';
import { sql } from 'kysely';
import { type AccountFacts, accountFacts } from '../model/account-facts';
import { kindOfData } from '../model/catalog';
import { among, chunks, insertAll } from '../store/rows';
import type { Db } from '../store/tables';
import { NOW, Tallies } from './tallies';

export interface AccountState {
  readonly lamports: bigint;
  readonly data: Uint8Array;
}

/** What the chain holds at each address, or `null` where the program owns nothing. */
export type AccountStates = ReadonlyMap<Address, AccountState | null>;

interface Described extends AccountState, AccountFacts {
  readonly address: Address;
  readonly kind: string;
  readonly keys: readonly string[];
}

/** Keeps a listing's `value` a whole number. */
const VALUE_SCALE = sql.raw('1e18');

/** Stores the accounts that differ, with all that follows from them, and returns those. */
export async function writeAccounts(
  db: Db,
  trine: Trine,
  program: Program,
  states: AccountStates,
): Promise<WrittenAccount[]> {
  const written: WrittenAccount[] = [];
  for (const addresses of chunks([...states.keys()])) {
    const rows = await db
      .selectFrom('accounts')
      .select(['address', 'lamports', 'data'])
      .where(among('address', addresses))
      .where('program', '=', program)
      .execute();
    const stored = new Map(
      rows.map((row) => [row.address, { ...row, lamports: BigInt(row.lamports) }]),
    );
    const [before, after]: [Described[], Described[]] = [[], []];
    for (const address of addresses) {
      const [old, now] = [stored.get(address), states.get(address)];
      if (old && now ? isSame(old, now) : !old && !now) continue;
      if (old) before.push(await describe(trine, program, address, old));
      if (now) after.push(await describe(trine, program, address, now));
      const lamports = now?.lamports ?? 0n;
      written.push({
        address,
        program,
        before: old?.data ?? null,
        after: now?.data ?? null,
        lamports,
      });
    }
    await replace(db, program, before, after);
  }
  return written;
}

function isSame(one: AccountState, other: AccountState): boolean {
  return one.lamports === other.lamports && Buffer.compare(one.data, other.data) === 0;
}

/** An account of a type that this build does not know is kept, but means nothing to the queries. */
async function describe(
  trine: Trine,
  program: Program,
  address: Address,
  { lamports, data }: AccountState,
): Promise<Described> {
  const kind = kindOfData(program, data);
  const facts = kind ? await accountFacts(trine, kind, address, data) : { keys: [] };
  return { ...facts, address, kind: kind?.name ?? '', lamports, data };
}

async function replace(
  db: Db,
  program: Program,
  before: readonly Described[],
  after: readonly Described[],
): Promise<void> {
  if (before.length > 0) {
    const gone = sql`any(${before.map(({ address }) => address)}::text[])`;
    await sql`with
      keys as (delete from account_keys where address = ${gone}),
      assets as (delete from assets where account = ${gone}),
      listings as (delete from listings where account = ${gone}),
      offers as (delete from offers where account = ${gone}),
      work as (delete from work where account = ${gone})
      delete from accounts where address = ${gone}`.execute(db);
  }
  await insert(db, program, after);
  await describeListings(db, [...before, ...after]);
  await writeStandings(db, before, after);

  const tallies = new Tallies();
  for (const [accounts, sign] of [
    [before, -1],
    [after, 1],
  ] as const) {
    for (const { asset, counts = asset?.kind, listing } of accounts) {
      if (counts) tallies.add('count', NOW, counts, sign);
      if (listing) tallies.add('listed', NOW, listing.kind, sign);
    }
  }
  await tallies.write(db);
}

async function insert(db: Db, program: Program, accounts: readonly Described[]): Promise<void> {
  await insertAll(
    db,
    'accounts',
    accounts.map(({ address, kind, lamports, data }) => ({
      address,
      program,
      kind,
      lamports,
      data,
    })),
  );
  await insertAll(
    db,
    'account_keys',
    accounts.flatMap(({ address, keys }) => keys.map((key) => ({ key, address }))),
  );
  await insertAll(
    db,
    'assets',
    accounts.flatMap(({ address: account, asset }) => {
      if (!asset) return [];
      const { traits, dueAt, ...rest } = asset;
      return { ...rest, account, traits: JSON.stringify(traits), due_at: dueAt ?? null };
    }),
  );
  await insertAll(
    db,
    'listings',
    accounts.flatMap(({ address: account, listing }) => (listing ? { ...listing, account } : [])),
  );
  await insertAll(
    db,
    'offers',
    accounts.flatMap(({ address: account, offer }) => {
      if (!offer) return [];
      const { expiresAt, ...rest } = offer;
      return { ...rest, account, expires_at: expiresAt };
    }),
  );
  if (!isGame(program)) return;
  await insertAll(
    db,
    'work',
    accounts.flatMap(({ address: account, work = {} }) =>
      Object.entries(work).flatMap(([chore, due]) =>
        due === false ? [] : { account, chore: chore as ChoreKind, game: program, due },
      ),
    ),
  );
}

/** A listing and its asset may belong to two programs, so either can arrive first. */
async function describeListings(db: Db, accounts: readonly Described[]): Promise<void> {
  const assets = accounts.flatMap(
    ({ asset, listing }) => asset?.asset ?? (listing ? listing.asset : []),
  );
  if (assets.length === 0) return;
  await sql`update listings set (asset_account, power, value, level, traits, due_at) = (
      select account, power, div(power * ${VALUE_SCALE}, greatest(listings.price, 1)), level, traits,
        due_at
      from assets where asset = listings.asset and kind = listings.kind)
    where ${among('asset', assets)}`.execute(db);
}

async function writeStandings(
  db: Db,
  before: readonly Described[],
  after: readonly Described[],
): Promise<void> {
  type Move = { board: string; subject: Address; score: bigint; count: number };
  const moves = new Map<string, Move & { account: Address | null }>();
  for (const [accounts, sign] of [
    [before, -1],
    [after, 1],
  ] as const) {
    for (const { address, scores = [] } of accounts) {
      for (const { board, subject, score } of scores) {
        const account = board === 'collectors' ? null : address;
        const move = moves.get(board + subject) ?? { board, subject, score: 0n, count: 0, account };
        move.score += BigInt(sign) * score;
        move.count += sign;
        moves.set(board + subject, move);
      }
    }
  }
  for (const rows of chunks(
    [...moves.values()].filter((it) => it.score !== 0n || it.count !== 0),
  )) {
    const sums = await db
      .insertInto('standings')
      .values(rows)
      .onConflict((on) =>
        on.columns(['board', 'subject']).doUpdateSet({
          score: sql`standings.score + excluded.score`,
          count: sql`standings.count + excluded.count`,
        }),
      )
      .returning(['board', 'subject', 'count'])
      .execute();
    for (const { board, subject } of sums.filter(({ count }) => count === 0)) {
      await db
        .deleteFrom('standings')
        .where((it) => it.and({ board, subject }))
        .execute();
    }
  }
}
