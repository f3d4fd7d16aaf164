import type { Address } from '@solana/kit';
import {
  ASSET_TRAITS,
  type AssetKind,
  type IndexParams,
  type ListingSort,
} from '@trine/sdk/indexed';
import * as market from '@trine/sdk/market';
import * as stargrid from '@trine/sdk/stargrid';
import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { IndexError } from '../contract';
import { PRICED_IN } from '../model/tokens';
import type { Tables } from '../store/tables';
import { namedAccounts } from './accounts';
import { type Body, countUpTo, type Order, rankedPage, type Reading } from './reading';
import { readSetup, type Setup } from './setup';

const ORDERS: Readonly<Record<ListingSort, Order>> = {
  price: { rank: sql`price`, tie: 'asset' },
  '-price': { rank: sql`(-price)`, tie: 'asset' },
  '-power': { rank: sql`(-power)`, tie: 'asset' },
  '-value': { rank: sql`(-value)`, tie: 'asset' },
  '-level': { rank: sql`(-level)`, tie: 'asset' },
};

/** Those that can be bought: an egg's listing ends when its result could be known. */
export function forSale(
  { db, time }: Reading,
  { modragon }: Setup,
  kind: AssetKind,
): SelectQueryBuilder<Tables, 'listings', object> {
  const query = db
    .selectFrom('listings')
    .where('kind', '=', kind)
    .where('asset_account', 'is not', null);
  if (kind !== 'egg' || !modragon) return query;
  const now = BigInt(time);
  const lead = now - market.rules.eggClosesAt(now, modragon.shared.leadSecs);
  return query.where('due_at', '>', now + lead);
}

/** A Counter's level follows from its size and the game's pace, so it is filtered by size. */
function leastSize(level: number, pace: stargrid.generated.Pace): bigint {
  let [low, high] = [0n, 2n ** 64n];
  while (low < high) {
    const middle = (low + high) / 2n;
    if (stargrid.rules.level(middle, pace) >= level) high = middle;
    else low = middle + 1n;
  }
  return low;
}

function traitFilter(setup: Setup, kind: AssetKind, filter: string): RawBuilder<boolean> {
  const [name = '', wanted = ''] = filter.split(':');
  const names: readonly string[] = ASSET_TRAITS[kind];
  if (!names.includes(name)) {
    throw new IndexError(
      'bad-request',
      `traits of a ${kind} are ${names.join(', ')}, not ${name}.`,
    );
  }
  const [from = '', to = from] = wanted.split('..');
  const [least, most] = [Number(from), to === '' ? Number.MAX_SAFE_INTEGER : Number(to)];
  if (least > most) {
    throw new IndexError('bad-request', `traits must give the least ${name} before the most.`);
  }
  if (kind === 'counter' && name === 'level' && setup.stargrid) {
    const { pace } = setup.stargrid.setup.constants;
    return sql`power >= ${leastSize(least, pace)} and power < ${leastSize(most + 1, pace)}`;
  }
  if (least === most) {
    return sql`traits @> ${JSON.stringify({ [name]: name === 'elements' ? [least] : least })}::jsonb`;
  }
  if (name === 'elements') {
    throw new IndexError('bad-request', 'traits must give elements one at a time, not as a range.');
  }
  return sql`(traits ->> ${sql.lit(name)})::bigint between ${least} and ${most}`;
}

export async function listings(
  reading: Reading,
  params: IndexParams<'listings'>,
): Body<'listings'> {
  const { db } = reading;
  const { kind, sort = 'price', seller, notSeller, asset, minPrice, maxPrice, minPower } = params;
  const setup = await readSetup(db);
  let query = forSale(reading, setup, kind);
  if (seller) query = query.where('seller', '=', seller);
  if (notSeller) query = query.where('seller', '!=', notSeller);
  if (asset) query = query.where('asset', '=', asset);
  if (minPrice) query = query.where('price', '>=', minPrice);
  if (maxPrice) query = query.where('price', '<=', maxPrice);
  if (minPower) query = query.where('power', '>=', minPower);
  for (const filter of params.traits ?? []) query = query.where(traitFilter(setup, kind, filter));

  const columns = ['account', 'asset', 'seller', 'price', 'asset_account'] as const;
  const isBySize = sort === '-level' && (kind === 'counter' || kind === 'planet');
  const order = ORDERS[isBySize ? '-power' : sort];
  const { rows, next } = await rankedPage(query.select(columns), order, params);
  const token = setup.mintOf(PRICED_IN[kind]);
  const items = rows.map(({ asset, seller, price, asset_account, account: listing }) => ({
    ...{ kind, asset, seller, price, token, listing },
    account: asset_account as Address,
  }));
  const named = items.flatMap(({ account, listing }) => [account, listing]);
  const total = next || params.after ? await countUpTo(db, query) : items.length;
  return { items, next, total, accounts: await namedAccounts(db, params, named) };
}

export async function offers({ db, time }: Reading, params: IndexParams<'offers'>): Body<'offers'> {
  const { asset, buyer, expired } = params;
  let query = db.selectFrom('offers').selectAll();
  if (params.kind) query = query.where('kind', '=', params.kind);
  if (buyer) query = query.where('buyer', '=', buyer);
  if (!expired) query = query.where('expires_at', '>', BigInt(time));
  if (asset) {
    query = query
      .where('kind', '=', db.selectFrom('assets').select('kind').where('asset', '=', asset))
      .where((it) => it.or([it('asset', '=', asset), it('asset', 'is', null)]));
  }
  const { rows, next } = await rankedPage(query, { rank: sql`(-price)`, tie: 'account' }, params);
  const { mintOf } = await readSetup(db);
  const items = rows.map(({ kind, buyer, asset, price, expires_at, account }) => ({
    ...{ kind, buyer, asset, price, account },
    token: mintOf(PRICED_IN[kind]),
    expiresAt: Number(expires_at),
  }));
  const accounts = await namedAccounts(
    db,
    params,
    items.map(({ account }) => account),
  );
  return { items, next, accounts };
}
