// A browser tab without the browser: the page's own cache and stream, running each screen's readers.
// `live.spec.ts` checks the list against what the real page asks for.

import type { Address } from '@solana/kit';
import * as sdk from '@trine/sdk';
import {
  browseListings,
  fetchInbox,
  fetchSalePage,
  fetchSupply,
  Live,
  queryIndex,
} from '@trine/sdk/indexed';
import * as market from '@trine/sdk/market';
import * as modragon from '@trine/sdk/modragon';
import { RpcPool } from '@trine/sdk/rpc';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';

type Read = (trine: sdk.Trine, wallet: Address) => Promise<unknown>;

const MAP_RADIUS = 12;
const PAGE = 20;

const bell: Read = (trine, wallet) =>
  queryIndex(trine, 'inbox', { wallet, limit: PAGE }, { addresses: [wallet] });

/** What every tab of a game shows: the bell, the studio's notices and the balances. */
function frame(game: sdk.Game, symbols: () => string[]): Read[] {
  const balances: Read = (trine, wallet) =>
    Promise.all([
      ...symbols().map((it) => sdk.tokenBalance(trine, wallet, sdk.tokenBySymbol(trine, it))),
      sdk.solBalance(trine, wallet),
    ]);
  return [bell, (trine) => sdk.fetchStudioNotices(trine, game), balances];
}

const ZODIAC: Read[] = [
  ...frame('zodiac', () => ['MST', 'USDT']),
  zodiac.findEggs,
  zodiac.ownedCards,
  zodiac.findChallenges,
  zodiac.fetchState,
  zodiac.fetchPlayer,
];
const STARGRID: Read[] = [
  ...frame('stargrid', () => ['USDT', 'WATER', 'EARTH', 'bLIGHT', 'bDARK']),
  stargrid.fetchWalletDraws,
  stargrid.fetchPlayer,
  stargrid.fetchCounters,
  stargrid.fetchWorld,
];
const MODRAGON: Read[] = [
  ...frame('modragon', () => [
    modragon.CURRENCY_SYMBOL,
    ...modragon.HABITATS.map((habitat) => modragon.rules.stone(habitat).symbol),
  ]),
  modragon.fetchWalletDraws,
  modragon.fetchCreatures,
  (trine) => sdk.fetchConfig(trine, 'modragon'),
];

const stall = (kind: market.ItemKind): Read[] => [
  (trine) => market.fetchTerms(trine, kind),
  (trine) => fetchSupply(trine, kind),
  (trine, notSeller) => browseListings(trine, { order: 'price', wanted: { kind }, notSeller }),
  (trine) => market.findOffers(trine, kind),
  (trine) => fetchSalePage(trine, { kind, limit: 100 }),
  (trine, wallet) => market.fetchPosition(trine, wallet),
];

const { Primary } = zodiac.FieldKind;

const economy: Read = async (trine, wallet) =>
  (await stargrid.fetchPlayer(trine, wallet)) &&
  stargrid.economicInformation(trine, wallet, stargrid.Element.Water);

const planets: Read = (trine, owner) => stargrid.fetchPlanets(trine, { owner });

const map: Read = async (trine, wallet) => {
  const session = (await stargrid.fetchPlayer(trine, wallet))?.data.state.session;
  const home = session?.__option === 'Some' ? session.value.hex : undefined;
  const area = stargrid.areaAround(home ?? { q: 0, s: 0 }, MAP_RADIUS);
  await stargrid.fetchOccupants(trine, await stargrid.fetchArea(trine, area));
  return home && stargrid.findRoutes(trine, wallet);
};

/** Each screen's reads, by its path, for a connected wallet. */
export const SCREENS = {
  '/': [bell],
  '/today': [bell, (trine, wallet) => sdk.listDue(trine, wallet)],
  '/inbox': [bell, (trine, wallet) => fetchInbox(trine, wallet, { limit: PAGE })],
  '/zodiac/cards': ZODIAC,
  '/zodiac/arena': [
    ...ZODIAC,
    zodiac.fetchFields,
    (trine) => zodiac.fetchFieldCards(trine, Primary),
    async (trine) =>
      zodiac.fetchFights(trine, { address: await zodiac.fieldAddress(trine, Primary) }),
  ],
  '/zodiac/auctions': [...ZODIAC, zodiac.findLots, zodiac.fetchEggOutlook],
  '/zodiac/market': [...ZODIAC, ...stall('card')],
  '/zodiac/mining': [...ZODIAC, zodiac.fetchSolvency],
  '/zodiac/leaders': [...ZODIAC, (trine) => zodiac.fetchLeaderboard(trine)],
  '/stargrid/map': [
    ...STARGRID,
    stargrid.fetchRelations,
    planets,
    stargrid.fetchPendingAttack,
    map,
  ],
  '/stargrid/hangar': [...STARGRID, stargrid.fetchStakes, economy],
  '/stargrid/production': [...STARGRID, economy],
  '/stargrid/market': [...STARGRID, ...stall('counter')],
  '/modragon/dragons': MODRAGON,
  '/modragon/sale': [...MODRAGON, modragon.fetchSales],
  '/modragon/habitats': [
    ...MODRAGON,
    modragon.fetchHabitats,
    modragon.fetchRanch,
    modragon.fetchMines,
  ],
  '/modragon/market': [...MODRAGON, ...stall('dragon')],
} satisfies Record<string, Read[]>;

export type Screen = keyof typeof SCREENS;

export interface TabOptions {
  /** The Trine server's address. */
  readonly url: string;
  readonly deployment: sdk.Deployment;
  readonly screen: Screen;
  readonly wallet: Address;
  /** Carries the index's requests and its stream. */
  readonly fetch?: typeof fetch;
  /** By default, a client of the server's `/rpc`. */
  readonly rpc?: sdk.TrineRpc;
  /** Hears that the screen would be drawn again. */
  readonly onRead?: () => void;
}

export interface Tab {
  /** What each read that failed threw. The page would try it again, and so does the tab. */
  readonly failures: readonly unknown[];
  close(): void;
}

/** The page's interval on a public cluster. */
const POLL_MS = 6_000;

/**
 * Resolves after the first load. Unlike the page, it does not run a read again just because time
 * has passed, which makes no request.
 */
export async function openTab(options: TabOptions): Promise<Tab> {
  const { url, deployment, screen, wallet, fetch, onRead } = options;
  const rpc = options.rpc ?? new RpcPool([`${url}/rpc`]).client();
  const reads: readonly Read[] = SCREENS[screen];
  const failures: unknown[] = [];
  const polls = new Map<string, NodeJS.Timeout>();
  const live = new Live(sdk.createTrine({ rpc, deployment }), {
    url,
    fetch,
    onStale: (key) => void run(key),
  });

  async function run(key: string): Promise<void> {
    clearTimeout(polls.get(key));
    const read = reads[Number(key)];
    if (!read || live.state === 'stopped') return;
    const { polled } = await live
      .read(key, (trine) => read(trine, wallet))
      .catch((error: unknown) => ({ polled: failures.push(error) > 0 }));
    onRead?.();
    clearTimeout(polls.get(key));
    if (polled) polls.set(key, setTimeout(() => void run(key), POLL_MS).unref());
  }

  live.start();
  await Promise.all(reads.map((_, at) => run(`${at}`)));
  return { failures, close: () => live.stop() };
}
