// A large world, written straight into the tables in the shape that the intake gives them.

import { createHash } from 'node:crypto';
import type { Address } from '@solana/kit';
import { type Deployment, NOBODY, PROGRAMS } from '@trine/sdk';
import { CATALOGS } from '@trine/sdk/indexed';
import { generated } from '@trine/sdk/stargrid';
import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../store/tables';
import { DAY_SECS, dayOf } from '../write/tallies';

const DAYS = 90;
const NOW_SECS = 1_800_000_000;
const CARD_BYTES = 300;
export const CELLS_PER_REGION = 100;
export const EVENTS_PER_CARD = 10;

/** The address of the `n`th of something, as the SQL function `named` gives it. */
export function named(what: string, n: number): Address {
  const hex = createHash('sha256').update(`${what}${n}`).digest('hex');
  return hex.slice(0, 43).replaceAll('0', 'z') as Address;
}

/** The bytes that stand for the `n`th wallet in a card's data. */
export function ownerBytes(n: number): Buffer {
  return createHash('sha256').update(String(n)).digest();
}

const [zodiac, stargrid, modragon, pass, market] = PROGRAMS.map((it) => named(it, 0)) as [
  Address,
  Address,
  Address,
  Address,
  Address,
];

export const SEEDED: Deployment = {
  version: 1,
  cluster: 'local',
  programs: { zodiac, stargrid, modragon },
  addresses: { pass, market },
  mints: {},
  relays: [],
};

/**
 * For every 100 cards: 10 wallets, 50 dragons, 10 planets, 2 offers, and 1,000 events over 90 days.
 * A tenth of the assets are listed, and a third of the cards are in a field.
 */
export async function seed(db: Db, cards: number): Promise<void> {
  const [wallets, events] = [sql.lit(cards / 10), sql.lit(cards * EVENTS_PER_CARD)];
  const upTo = (count: number): RawBuilder<unknown> =>
    sql`generate_series(0, ${sql.lit(count - 1)}) n`;
  const { cardOffsets } = CATALOGS.zodiac;
  const { cellOffsets } = CATALOGS.stargrid;
  const [ownerAt, regionAt] = [sql.lit(cardOffsets.owner), sql.lit(cellOffsets.region)];
  const blankCell = generated.getCellDecoder().decode(new Uint8Array(CARD_BYTES));
  const cell = Buffer.from(generated.getCellEncoder().encode({ ...blankCell, occupant: NOBODY }));
  const [firstDay, today] = [sql.lit(dayOf(NOW_SECS) - DAYS), sql.lit(dayOf(NOW_SECS))];

  const statements = [
    sql`create function named(what text, n bigint) returns text immutable language sql
      return replace(left(encode(sha256((what || n)::bytea), 'hex'), 43), '0', 'z')`,
    sql`insert into chain values ('seeded', 'seeded', ${NOW_SECS}, now(), 86400000, true, null, 0)`,
    sql`insert into cursors (program, address, signature_slot, slot)
      select program, named(program, 0), ${events}, ${events} from unnest(${PROGRAMS}::text[]) program`,
    sql`create table seeds as
      select kind, program, type, n, named(kind, n) as asset, named(type, n) as account,
        named('wallet', n % ${wallets}) as owner, abs(hashint4(n) / 2) as luck,
        case when kind = 'planet' then set_byte('\\x00000000'::bytea, 0, n / ${sql.lit(CELLS_PER_REGION)})
          else sha256((n % ${wallets})::text::bytea) end as scanned
      from (values ('card', 'zodiac', 'Card', 1), ('dragon', 'modragon', 'Creature', 2),
        ('planet', 'stargrid', 'Cell', 10)) as kinds(kind, program, type, share),
        generate_series(0, ${sql.lit(cards)} / share - 1) n`,
    sql`insert into accounts select account, program, type, 3000000,
      case when kind = 'planet' then overlay(${cell}::bytea placing scanned from ${regionAt} + 1)
        else overlay(${Buffer.alloc(CARD_BYTES, 7)}::bytea placing scanned from ${ownerAt} + 1) end
      from seeds`,
    sql`insert into account_keys select key, account from seeds, lateral (values ('wallet ' || owner),
      (program || '.' || type || ' ' || case when kind = 'planet' then ${regionAt} else ${ownerAt} end
        || '=' || encode(scanned, 'base64')),
      (type || ' mint ' || asset), (type || ' place ' || luck % 3)) keys(key)`,
    sql`insert into assets select asset, account, kind, luck % 1000000, luck % 30,
      jsonb_build_object('sign', luck % 12 + 1, 'grade', luck / 12 % 4, 'level', luck % 30,
        'quality', luck % 5, 'elements', jsonb_build_array(luck % 6, luck / 6 % 6)) from seeds`,
    sql`insert into listings select account, asset, seeds.kind, owner, price, account, power,
      div(power * 1e18, price), level, traits
      from seeds join assets using (asset, account), lateral (select 1 + luck / 7 % 100000 as price) it
      where n % 10 = 1`,
    sql`insert into offers select account, kind, owner, case when n % 100 = 0 then asset end,
      luck % 100000, ${NOW_SECS} + (luck % 10 - 2) * ${DAY_SECS}::bigint
      from seeds where kind = 'card' and n % 50 = 0`,
    sql`insert into standings
      select kind || 's', asset, luck % 1000000, 1, account from seeds
      union all select 'field ' || luck % 5, asset, luck % 1000000, 1, account from seeds
        where kind = 'card' and n % 3 = 0
      union all select 'collectors', owner, sum(luck % 1000000), count(*), null from seeds
        where kind = 'card' group by owner`,
    // The keeper keeps up: 20 draws are due, and the rest are not yet.
    sql`insert into work select account, 'draw', program, ${NOW_SECS} + n / 10 - 20 from seeds
      where n % 10 = 0`,
    sql`insert into events select n, 'zodiac', name, repeat(md5(n::text), 2), n,
        ${NOW_SECS} - (${events} - n)::bigint * ${DAYS * DAY_SECS} / ${events}, ${Buffer.alloc(150, 1)}
      from ${upTo(cards * EVENTS_PER_CARD)}, lateral (select case when n % 20 = 0 then 'CardSold'
        when n % 4 = 1 then 'FightSettled' else 'WaterDrunk' end as name) it`,
    sql`insert into event_links select address, id, program, name from events, lateral (values
      (named('wallet', abs(hashint8(id) / 2) % ${wallets})),
      (named('card', abs(hashint8(id) / 2) % ${sql.lit(cards)})),
      (case when name = 'FightSettled' then named('field', id % 5) end)) links(address)
      where address is not null order by address, id`,
    sql`insert into notices select named('wallet', id / 4 % ${wallets}), id,
      jsonb_build_object('kind', 'attacked', 'who', named('wallet', 0), 'asset', null, 'amounts', '[]'::jsonb)
      from events where name = 'FightSettled'`,
    sql`insert into sales select id, (array['card', 'dragon', 'planet'])[id % 3 + 1],
      named('card', id % ${sql.lit(cards)}), named('wallet', 0), named('wallet', 1), 'mst',
      abs(hashint8(id) / 2), 5, time / ${DAY_SECS} from events where name = 'CardSold'`,
    sql`insert into tallies
      select 'sales', day, kind || '/mst', count(*) from sales group by day, kind
      union all select 'volume', day, kind || '/mst', sum(price) from sales group by day, kind
      union all select 'listed', 0, kind, count(*) from listings group by kind
      union all select 'count', 0, kind, count(*) from assets group by kind
      union all select 'players', day, key, ${wallets} from generate_series(${firstDay}, ${today}) day,
        unnest(array['all', 'new', 'day1', 'day7', 'day30', 'zodiac', 'stargrid', 'modragon']) key
      union all select metric, day, 'zodiac/source ' || n || '/mst', ${events}
        from generate_series(${firstDay}, ${today}) day, ${upTo(8)},
          unnest(array['revenue', 'issued', 'sinks']) metric`,
    sql`drop table seeds`,
    sql`vacuum analyze`,
  ];
  for (const statement of statements) await statement.execute(db);
}
