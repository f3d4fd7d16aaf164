import type { Address } from '@solana/kit';
import { type BytesAt, NOBODY, type Program, PROGRAM_TITLES } from '@trine/sdk';
import {
  CATALOGS,
  INDEX_LIMITS,
  type IndexedAccount,
  type IndexParams,
  type Listed,
  type Page,
  type Paging,
} from '@trine/sdk/indexed';
import * as stargrid from '@trine/sdk/stargrid';
import { type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import { IndexError, type StoredAccount } from '../contract';
import { accountKinds, kindOfData, type NamedKind } from '../model/catalog';
import { filterKey, walletKey } from '../model/scan-keys';
import { among } from '../store/rows';
import type { Db, Tables } from '../store/tables';
import { type Body, cutPage, type Reading } from './reading';

type Row = Selectable<Tables['accounts']>;
type Query = SelectQueryBuilder<Tables, 'accounts', Row>;

export function onWire({ address, program, kind, lamports, data }: Row): IndexedAccount {
  return { address, program, kind, lamports, data: Buffer.from(data).toString('base64') };
}

function stored({ address, program, lamports, data }: Row): StoredAccount {
  return { address, program, lamports: BigInt(lamports), data: new Uint8Array(data) };
}

export async function rowsAt(db: Db, addresses: readonly Address[]): Promise<(Row | null)[]> {
  if (addresses.length === 0) return [];
  const rows = await db
    .selectFrom('accounts')
    .selectAll()
    .where(among('address', addresses))
    .execute();
  const byAddress = new Map(rows.map((row) => [row.address, row]));
  return addresses.map((address) => byAddress.get(address) ?? null);
}

export async function storedAccounts(
  db: Db,
  addresses: readonly Address[],
): Promise<(StoredAccount | null)[]> {
  return (await rowsAt(db, addresses)).map((row) => row && stored(row));
}

/** The `accounts` of a list. */
export async function namedAccounts(
  db: Db,
  { brief }: Listed,
  addresses: readonly (Address | null)[],
): Promise<IndexedAccount[]> {
  if (brief) return [];
  const rows = await rowsAt(db, [...new Set(addresses.filter((it) => it !== null))]);
  return rows.flatMap((row) => (row ? onWire(row) : []));
}

export async function accounts(
  { db }: Reading,
  { addresses, program, length }: IndexParams<'accounts'>,
): Body<'accounts'> {
  const items = (await rowsAt(db, addresses)).map((row) =>
    row && row.program === (program ?? row.program)
      ? onWire({ ...row, data: row.data.subarray(0, length) })
      : null,
  );
  return { items };
}

/** In order of address, from `after` on. */
export function withKey(db: Db, key: string, after = ''): Query {
  return db
    .selectFrom('account_keys')
    .innerJoin('accounts', 'accounts.address', 'account_keys.address')
    .selectAll('accounts')
    .where('key', '=', key)
    .where('account_keys.address', '>', after as Address)
    .orderBy('account_keys.address');
}

function matching(
  db: Db,
  program: Program,
  kind: NamedKind | undefined,
  filters: readonly BytesAt[],
  after = '',
): Query {
  const key = kind && filterKey(kind, filters);
  let query = key
    ? withKey(db, key, after)
    : db
        .selectFrom('accounts')
        .selectAll()
        .where((it) => it.and({ program, kind: kind?.name }))
        .where('address', '>', after as Address)
        .orderBy('address');
  for (const { offset, bytes } of filters) {
    const part = sql`substring(data from ${sql.lit(offset + 1)} for ${sql.lit(bytes.length)})`;
    query = query.where(part, '=', Buffer.from(bytes));
  }
  return query;
}

async function pageOf(
  query: Query,
  { limit = INDEX_LIMITS.defaultPage }: Paging,
): Promise<Omit<Page<IndexedAccount>, 'slot'> & { rows: Row[] }> {
  const all = await query.limit(limit + 1).execute();
  const { rows, next } = cutPage(all, limit, ({ address }) => address);
  return { rows, items: rows.map(onWire), next };
}

export async function scanAll(
  db: Db,
  program: Program,
  filters: readonly BytesAt[],
): Promise<StoredAccount[]> {
  const discriminator = filters.find(({ offset }) => offset === 0);
  const kind = discriminator && kindOfData(program, discriminator.bytes);
  return (await matching(db, program, kind, filters).execute()).map(stored);
}

export async function scan({ db }: Reading, params: IndexParams<'scan'>): Body<'scan'> {
  const { program, after } = params;
  const kinds = accountKinds(program);
  const kind = kinds.find(({ name }) => name === params.kind);
  if (!kind) {
    const names = kinds.map(({ name }) => name).join(', ');
    throw new IndexError(
      'bad-request',
      `kind must be an account of ${PROGRAM_TITLES[program]}: ${names}.`,
    );
  }
  const filters = (params.filters ?? []).map((filter) => {
    const [offset, hex = ''] = filter.split(':');
    return { offset: Number(offset), bytes: Buffer.from(hex, 'hex') };
  });
  let query = matching(db, program, kind, filters, after);
  // With no key to look up, one page looks at only so many accounts.
  const end =
    filters.length > 0 && !filterKey(kind, filters)
      ? await matching(db, program, kind, [], after)
          .offset(INDEX_LIMITS.searched - 1)
          .limit(1)
          .executeTakeFirst()
      : undefined;
  if (end) query = query.where('address', '<=', end.address);
  const { items, next } = await pageOf(query, params);
  return { items, next: next ?? end?.address ?? null };
}

export async function wallet({ db }: Reading, params: IndexParams<'wallet'>): Body<'wallet'> {
  const { program } = params;
  const all = withKey(db, walletKey(params.wallet), params.after);
  const { items, next } = await pageOf(program ? all.where('program', '=', program) : all, params);
  return { items, next };
}

/** StarGrid's accounts of one kind with these bytes at an offset. */
export function stargridAccounts(db: Db, name: string, filter: BytesAt, after?: string): Query {
  const kind = accountKinds('stargrid').find((it) => it.name === name);
  return matching(db, 'stargrid', kind, [filter], after);
}

export async function region({ db }: Reading, params: IndexParams<'region'>): Body<'region'> {
  const { getCellDecoder, getPlayerDecoder, getRegionEncoder } = stargrid.generated;
  const filter = {
    offset: CATALOGS.stargrid.cellOffsets.region,
    bytes: getRegionEncoder().encode(params),
  };
  const { rows, items, next } = await pageOf(
    stargridAccounts(db, 'Cell', filter, params.after),
    params,
  );
  const cell = getCellDecoder();
  const wallets = rows.map(({ data }) => cell.decode(data).occupant).filter((it) => it !== NOBODY);
  if (wallets.length === 0) return { items, next, occupants: [] };
  const drivers = db.selectFrom('standings').select('account').where('board', '=', 'drivers');
  const players = await db
    .selectFrom('accounts')
    .selectAll()
    .where(
      'address',
      'in',
      drivers.where(among('subject', wallets)).$castTo<{ account: Address }>(),
    )
    .orderBy('address')
    .execute();
  const player = getPlayerDecoder();
  const mints = players.map(({ data }) => player.decode(data).counterMint);
  const counters = await db
    .selectFrom('accounts')
    .selectAll()
    .where('address', 'in', db.selectFrom('assets').select('account').where(among('asset', mints)))
    .orderBy('address')
    .execute();
  return { items, next, occupants: [...players, ...counters].map(onWire) };
}
