import type { Address } from '@solana/kit';
import { deployedPrograms } from '@trine/sdk';
import {
  type Chronicle,
  decodeEvent,
  INDEX_LIMITS,
  type IndexedEvent,
  type IndexParams,
  type Occurrence,
  type TokenAmount,
  UNREADABLE_EVENT,
} from '@trine/sdk/indexed';
import { type RawBuilder, type Selectable, sql } from 'kysely';
import { IndexError } from '../contract';
import { eventNames } from '../model/catalog';
import type { Db, StoredNotice, Tables } from '../store/tables';
import { type Body, cutPage, type Reading, type Rows } from './reading';
import { readSetup } from './setup';

type EventRow = Selectable<Tables['events']> & { finalized: boolean };

/** The newest rows of `source`, a table with an event's `id` and its conditions. */
function newest(
  source: RawBuilder<unknown>,
  { after, since, limit = INDEX_LIMITS.defaultPage }: Chronicle,
): RawBuilder<unknown> {
  return sql`select * from ${source}
    ${after === undefined ? sql`` : sql`and id < ${after}`}
    ${since === undefined ? sql`` : sql`and id > ${since}`}
    order by id desc limit ${limit + 1}`;
}

/** Adds each row's event. */
async function withEvents<Row>(
  db: Db,
  picked: RawBuilder<unknown>,
  { limit = INDEX_LIMITS.defaultPage }: Chronicle,
): Promise<Rows<Row & EventRow>> {
  const { rows } = await sql<Row & EventRow>`select picked.*, events.*,
      not exists (
        select from provisional where program = events.program and signature = events.signature
      ) as finalized
    from (${picked}) as picked join events using (id) order by events.id desc`.execute(db);
  return cutPage(rows, limit, ({ id }) => String(id));
}

function occurrence({ id, signature, slot, time, finalized }: EventRow): Occurrence {
  return { id: String(id), signature, slot: Number(slot), time: Number(time), finalized };
}

function eventOnWire(row: EventRow): IndexedEvent {
  const { program, name, data } = row;
  return { ...occurrence(row), program, name, data: Buffer.from(data).toString('base64') };
}

/** Events name an NFT by its mint, so its account stands for that. */
export async function subjectOf(db: Db, address: Address): Promise<Address> {
  const row = await db
    .selectFrom('assets')
    .select('asset')
    .where('account', '=', address)
    .executeTakeFirst();
  return row?.asset ?? address;
}

export async function history(reading: Reading, params: IndexParams<'history'>): Body<'history'> {
  const { db, trine, historyStartsAt: startsAt } = reading;
  const { names } = params;
  const links = sql`event_links where address = ${await subjectOf(db, params.address)}`;
  let picked = newest(links, params);
  if (params.program ?? names) {
    const programs = params.program ? [params.program] : deployedPrograms(trine.deployment);
    const wanted = programs
      .flatMap((program) =>
        [...eventNames(program), UNREADABLE_EVENT].map((name) => ({ program, name })),
      )
      .filter(({ name }) => names?.includes(name) ?? true);
    const stranger = names?.find((name) => !wanted.some((it) => it.name === name));
    if (stranger !== undefined)
      throw new IndexError('bad-request', `names has ${stranger}, which is no event.`);
    // One short walk for each name, so a rare one is not searched for among all the others.
    const each = newest(sql`${links} and program = wanted.program and name = wanted.name`, params);
    picked = newest(
      sql`(select found.id
        from json_to_recordset(${JSON.stringify(wanted)}::json) as wanted(program ident, name ident),
          lateral (${each}) as found) as merged where true`,
      params,
    );
  }
  const { rows, next } = await withEvents<object>(db, picked, params);
  return { items: rows.map(eventOnWire), next, startsAt };
}

/** A beaten bid is the one before on its lot, unless history starts after it. */
async function beatenBids(
  db: Db,
  bids: readonly { id: string; lot: Address }[],
): Promise<Map<bigint, string>> {
  if (bids.length === 0) return new Map();
  const { rows } = await sql<{ id: bigint; data: Uint8Array }>`select bid.id, events.data
    from json_to_recordset(${JSON.stringify(bids)}::json) as bid(id bigint, lot ident),
      lateral (
        select id from event_links
        where address = bid.lot and program = 'zodiac' and name = 'BidPlaced' and id < bid.id
        order by id desc limit 1) as earlier
      join events on events.id = earlier.id`.execute(db);
  return new Map(
    rows.flatMap(({ id, data }) => {
      const event = decodeEvent('zodiac', data);
      return event?.name === 'BidPlaced' ? [[id, String(event.data.amount)]] : [];
    }),
  );
}

export async function inbox(reading: Reading, params: IndexParams<'inbox'>): Body<'inbox'> {
  const { db, historyStartsAt: startsAt } = reading;
  const picked = newest(sql`notices where wallet = ${params.wallet}`, params);
  const { rows, next } = await withEvents<{ notice: StoredNotice }>(db, picked, params);
  if (rows.length === 0) return { items: [], next, startsAt };
  const { mintOf } = await readSetup(db);
  const bids = await beatenBids(
    db,
    rows.flatMap(({ id, notice: { lot } }) => (lot ? { id: String(id), lot } : [])),
  );
  const items = rows.map((row) => {
    const { kind, who, asset } = row.notice;
    const bid = bids.get(row.id);
    const amounts = (bid ? [['mst', bid] as const] : row.notice.amounts).map(
      ([token, amount]): TokenAmount => ({ token: mintOf(token), amount }),
    );
    const checkable = kind === 'attacked' || kind === 'defeated';
    return { ...eventOnWire(row), kind, who, asset, amounts, checkable };
  });
  return { items, next, startsAt };
}

export async function sales(reading: Reading, params: IndexParams<'sales'>): Body<'sales'> {
  const { db, historyStartsAt: startsAt } = reading;
  const ofAsset = params.asset ? sql`and asset = ${params.asset}` : sql``;
  const picked = newest(sql`sales where kind = ${params.kind} ${ofAsset}`, params);
  const { rows, next } = await withEvents<Selectable<Tables['sales']>>(db, picked, params);
  const { mintOf } = await readSetup(db);
  const items = rows.map((row) => {
    const { kind, asset, seller, buyer, price, fee } = row;
    return { ...occurrence(row), kind, asset, seller, buyer, price, fee, token: mintOf(row.token) };
  });
  return { items, next, startsAt };
}
