import type { Address, Signature } from '@solana/kit';
import { isGame, type Program, PROGRAMS, type Trine } from '@trine/sdk';
import { decodeEvent } from '@trine/sdk/indexed';
import { type EventFacts, eventFacts, type NoticeFacts } from '../model/event-facts';
import { eventLinks } from '../model/event-links';
import { chunks, insertAll } from '../store/rows';
import type { Db, StoredNotice } from '../store/tables';
import { type Act, writeActivity } from './activity';
import { dayOf, Tallies } from './tallies';

export interface EventRow {
  readonly id: bigint;
  readonly program: Program;
  readonly name: string;
  readonly signature: Signature;
  readonly slot: bigint;
  readonly time: bigint;
  readonly data: Uint8Array;
}

/** `links` are for an entry with no data to find them in. */
export type NewEvent = EventRow & { readonly links?: readonly Address[] };

type Described = EventRow & EventFacts & { readonly links: readonly Address[] };

/** A block has no room for 2¹⁷ transactions, nor a transaction's logs for 2⁹ events. */
const [PLACE_BITS, PROGRAM_BITS, NUMBER_BITS] = [17n, 3n, 9n];

/** Sorts by slot, then by place among the program's transactions in it, then by order of logging. */
export function eventId(slot: bigint, place: number, program: Program, number: number): bigint {
  const transaction = (slot << PLACE_BITS) | BigInt(place);
  const owner = (transaction << PROGRAM_BITS) | BigInt(PROGRAMS.indexOf(program));
  return (owner << NUMBER_BITS) | BigInt(number);
}

async function describe(trine: Trine, events: readonly NewEvent[]): Promise<Described[]> {
  const described: Described[] = [];
  for (const row of events) {
    const event = decodeEvent(row.program, row.data);
    const facts = event && (await eventFacts(trine, event));
    const links = event ? await eventLinks(trine, event) : (row.links ?? []);
    described.push({ ...row, ...facts, links });
  }
  return described;
}

/** Stores events with all that follows from them. Returns the addresses that they are filed under. */
export async function writeEvents(
  db: Db,
  trine: Trine,
  events: readonly NewEvent[],
): Promise<Address[]> {
  const described = await describe(trine, events);
  await insertAll(
    db,
    'events',
    events.map(({ id, program, name, signature, slot, time, data }) => ({
      id,
      program,
      name,
      signature,
      slot,
      time,
      data,
    })),
  );
  const links = described.flatMap(({ id, program, name, links }) =>
    links.map((address) => ({ address, id, program, name })),
  );
  await insertAll(db, 'event_links', links);
  await insertAll(
    db,
    'notices',
    described.flatMap(({ id, notices = [] }) =>
      notices.map((it) => ({ wallet: it.wallet, id, notice: JSON.stringify(storedNotice(it)) })),
    ),
  );
  await insertAll(
    db,
    'sales',
    described.flatMap(({ id, time, sale }) => (sale ? { ...sale, id, day: dayOf(time) } : [])),
  );
  await rollUp(db, described, 1);
  return links.map(({ address }) => address);
}

/** Undoes `writeEvents` for a transaction that a fork has dropped. */
export async function dropEvents(
  db: Db,
  trine: Trine,
  { program, signature, slot }: Pick<EventRow, 'program' | 'signature' | 'slot'>,
): Promise<void> {
  const rows = await db
    .deleteFrom('events')
    .where('id', '>=', eventId(slot, 0, PROGRAMS[0], 0))
    .where('id', '<', eventId(slot + 1n, 0, PROGRAMS[0], 0))
    .where((it) => it.and({ program, signature }))
    .returningAll()
    .execute();
  for (const ids of chunks(rows.map(({ id }) => id))) {
    // Links and notices have no index by event, which only a fork would use.
    for (const table of ['event_links', 'notices', 'sales'] as const) {
      await db.deleteFrom(table).where('id', 'in', ids).execute();
    }
  }
  await rollUp(db, await describe(trine, rows), -1);
}

function storedNotice({ kind, who, asset, amounts = [], lot }: NoticeFacts): StoredNotice {
  return {
    kind,
    who: who ?? null,
    asset: asset ?? null,
    amounts: amounts.filter(([, it]) => it > 0n).map(([token, it]) => [token, String(it)]),
    lot,
  };
}

async function rollUp(db: Db, events: readonly Described[], sign: 1 | -1): Promise<void> {
  const tallies = new Tallies();
  const acts: Act[] = [];
  for (const { program, game = program, time, actor, flows = [], sale } of events) {
    if (!isGame(game)) continue;
    const day = dayOf(time);
    if (actor) acts.push({ wallet: actor, day, game });
    for (const [metric, source, token, amount] of flows) {
      tallies.add(metric, day, `${game}/${source}/${token}`, BigInt(sign) * amount);
    }
    if (sale) {
      tallies.add('sales', day, `${sale.kind}/${sale.token}`, sign);
      tallies.add('volume', day, `${sale.kind}/${sale.token}`, BigInt(sign) * sale.price);
    }
  }
  await writeActivity(db, acts, sign, tallies);
  await tallies.write(db);
}
