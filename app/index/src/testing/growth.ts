// How much slower the routes are in a world ten times the size, on a real Postgres.

import { connectRpc } from '@trine/sdk';
import { CATALOGS, type IndexParams, type IndexRoute } from '@trine/sdk/indexed';
import type { Index } from '../contract';
import { startIndex } from '../start';
import { openStore } from '../store/open';
import { freshDatabase } from './postgres';
import { CELLS_PER_REGION, EVENTS_PER_CARD, named, ownerBytes, seed, SEEDED } from './seed';

export interface QueryGrowth {
  /** The slowest request's p95 in the large world, over the same request's in the small one. */
  readonly queryGrowth: number;
  readonly slowest: string;
  readonly requests: readonly { name: string; smallMs: number; largeMs: number }[];
}

type Request = { [R in IndexRoute]: readonly [route: R, params: IndexParams<R>] }[IndexRoute];

const LARGE_CARDS = 100_000;
const [WARM_UPS, SAMPLES] = [10, 100];

/** `turn` picks another wallet, card, region and depth each time. */
function requests(cards: number, turn: number): Record<string, Request> {
  const pick = (count: number): number => (turn * 7_919) % count;
  const [wallet, card] = [named('wallet', pick(cards / 10)), named('card', pick(cards))];
  const address = named('field', pick(5));
  const owner = `${CATALOGS.zodiac.cardOffsets.owner}:${ownerBytes(pick(cards / 10)).toString('hex')}`;
  const [deep, old] = [
    `-${pick(500_000) + 500_000}.${card}`,
    String((cards * EVENTS_PER_CARD) / 2 + pick(cards)),
  ];
  const addresses = Array.from({ length: 100 }, (_, at) =>
    named('Card', (pick(cards) + at) % cards),
  );
  const scan = { program: 'zodiac', kind: 'Card', limit: 1_000 } as const;
  return {
    accounts: ['accounts', { addresses }],
    'scan by owner': ['scan', { ...scan, filters: [owner] }],
    'scan of all': ['scan', scan],
    'scan by no key': ['scan', { ...scan, filters: [owner.slice(0, 4)] }],
    wallet: ['wallet', { wallet }],
    field: ['field', { field: pick(5), after: deep }],
    region: ['region', { q: pick(cards / 10 / CELLS_PER_REGION), s: 0, limit: 1_000 }],
    listings: ['listings', { kind: 'card' }],
    'listings by trait': [
      'listings',
      { kind: 'card', sort: '-value', traits: [`sign:${pick(12) + 1}`] },
    ],
    'listings by range': [
      'listings',
      { kind: 'dragon', sort: '-power', traits: ['level:25..', 'elements:2'] },
    ],
    offers: ['offers', { asset: card }],
    leaderboard: ['leaderboard', { board: 'cards', after: deep }],
    'leaderboard of wallets': ['leaderboard', { board: 'collectors' }],
    'history of a wallet': ['history', { address: wallet }],
    'history of a wallet in a game': ['history', { address: wallet, program: 'zodiac' }],
    'history of a field': ['history', { address, after: old }],
    'history by a rare name': ['history', { address, names: ['FieldCreated', 'FightSettled'] }],
    identity: ['identity', { address: card }],
    inbox: ['inbox', { wallet }],
    sales: ['sales', { kind: 'card', after: old }],
    market: ['market', { kind: 'card', days: 90 }],
    work: ['work', { game: 'zodiac', chore: 'draw' }],
    report: ['report', { days: 90 }],
  };
}

async function seeded(cards: number): Promise<Index> {
  const url = await freshDatabase();
  const store = await openStore({ url });
  // The writer's connection has no time limit.
  await store.asWriter((db) => seed(db, cards)).finally(() => store.close());
  // With no intake, it calls no RPC.
  const index = startIndex({
    url,
    deployment: SEEDED,
    rpc: connectRpc('http://rpc.invalid'),
    intake: false,
  });
  await index.reach(1, { timeoutMs: 60_000 });
  return index;
}

/** Takes the time of one request. An empty answer would be quick for the wrong reason. */
async function timed(index: Index, name: string, [route, params]: Request): Promise<number> {
  const start = performance.now();
  const answer = await index.query(route, params as never);
  JSON.stringify(answer);
  const ms = performance.now() - start;
  const { items } = answer as { items?: readonly unknown[] };
  if (items && !items.some(Boolean)) throw new Error(`The request "${name}" found nothing.`);
  return ms;
}

function p95(samples: readonly number[]): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return Number(sorted[Math.ceil(0.95 * sorted.length) - 1]?.toFixed(2));
}

/** The two worlds take turns, so whatever else the machine does slows both alike. */
export async function measureQueryGrowth(cards = LARGE_CARDS): Promise<QueryGrowth> {
  const [small, large] = [await seeded(cards / 10), await seeded(cards)];
  const samples = new Map<string, { small: number[]; large: number[] }>();
  try {
    for (let turn = 0; turn < WARM_UPS + SAMPLES; turn++) {
      const inLarge = requests(cards, turn);
      for (const [name, request] of Object.entries(requests(cards / 10, turn))) {
        const times = samples.get(name) ?? { small: [], large: [] };
        samples.set(name, times);
        times.small.push(await timed(small, name, request));
        times.large.push(await timed(large, name, inLarge[name] as Request));
      }
    }
  } finally {
    await Promise.all([small.stop(), large.stop()]);
  }
  const all = [...samples].map(([name, times]) => ({
    name,
    smallMs: p95(times.small.slice(WARM_UPS)),
    largeMs: p95(times.large.slice(WARM_UPS)),
  }));
  const { name, smallMs, largeMs } = all.reduce((a, b) => (b.largeMs > a.largeMs ? b : a));
  return { queryGrowth: Number((largeMs / smallMs).toFixed(2)), slowest: name, requests: all };
}
