import type { Address, KeyPairSigner } from '@solana/kit';
import { startStack, until } from '@trine/demo';
import * as sdk from '@trine/sdk';
import * as indexed from '@trine/sdk/indexed';
import * as market from '@trine/sdk/market';
import * as modragon from '@trine/sdk/modragon';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { newPilot, send } from '../stargrid-support';

const MST = 1_000_000n;
const { Willful } = zodiac.FieldKind;

const stack = await startStack({ keeper: false, index: true, claimants: 8 });
afterAll(() => stack.stop());
const { trine: chain, deployment, url } = stack;

/** A client of the chain that notes its calls. It has seen all that the test has sent. */
function connect(index: string | indexed.AccountSource = url) {
  const calls: string[] = [];
  const rpc = new Proxy(sdk.connectRpc(stack.rpcUrl), {
    get: (target, method: string) => (calls.push(method), Reflect.get(target, method) as unknown),
  });
  const trine = sdk.createTrine({ rpc, deployment, index });
  sdk.readFrom(trine, indexed.lastWrite(chain));
  return { trine, calls };
}

async function settle(signer: KeyPairSigner, draws: sdk.PendingDraw[]) {
  for (const pending of draws) {
    await stack.skipTo(pending.draw.readyAt);
    await sdk.finishDraw(chain, { signer, pending });
  }
}

interface Holder {
  signer: KeyPairSigner;
  mint: Address;
}
let holders: Holder[];
let pilot: Awaited<ReturnType<typeof newPilot>>;
let dragon: Address;
let lot: bigint;
const wallet = (at: number) => holders[at]!.signer.address;

beforeAll(async () => {
  holders = await Promise.all(
    Array.from({ length: 8 }, async () => {
      const { signer, claim } = await stack.newClaimant();
      const egg = await zodiac.eggAddress(chain, signer.address);
      await send(zodiac.claimAirdrop(chain, { signer, claim }));
      await send(zodiac.incubate(chain, { signer, egg, cradle: true }));
      return { signer, mint: await zodiac.cardMintAddress(chain, egg) };
    }),
  );
  const [a, b, c, d, e, f, g, h] = holders as [
    Holder,
    Holder,
    Holder,
    Holder,
    Holder,
    Holder,
    Holder,
    Holder,
  ];
  await send(modragon.buyEgg(chain, { signer: a.signer, sale: 0 }));
  await send(modragon.buyEgg(chain, { signer: a.signer, sale: 1 }));
  pilot = await newPilot(stack, stargrid.Element.Water);
  await pilot.logIn({ hex: { q: 0, s: 0 } });
  await settle(a.signer, await sdk.pendingDraws(chain, 'zodiac'));
  await settle(a.signer, await sdk.pendingDraws(chain, 'modragon'));

  await Promise.all(
    [a, b, c, d].map((it) => send(zodiac.joinField(chain, { ...it, field: Willful }))),
  );
  await send(zodiac.makeChallenge(chain, a));
  await settle(a.signer, await sdk.pendingDraws(chain, 'zodiac'));
  await send(zodiac.listCard(chain, { ...e, price: 90n * MST }));
  await send(zodiac.listCard(chain, { ...f, price: 40n * MST }));
  await send(zodiac.listCard(chain, { ...g, price: 60n * MST }));
  await send(zodiac.buyCard(chain, { signer: b.signer, mint: g.mint }));
  // A card that changes hands outside the game counts for its holder on the leaderboard.
  const token = { ...sdk.nftToken(h.mint), symbol: 'card', decimals: 0 };
  await send(sdk.transferTokens(chain, { signer: h.signer, token, to: wallet(2), amount: 1n }));

  const [first, second] = await modragon.fetchCreatures(chain, wallet(0));
  await send(modragon.station(chain, { signer: a.signer, dragon: first!.mint }));
  dragon = second!.mint;
  const item = await market.fetchItem(chain, { kind: 'dragon', id: dragon });
  await send(market.listItem(chain, { signer: a.signer, item, price: 25n * MST }));
  const expiresAt = (await sdk.chainTime(chain)) + 86_400n;
  await send(market.makeOffer(chain, { signer: b.signer, item, price: 9n * MST, expiresAt }));
  await send(zodiac.openLots(chain, { signer: a.signer }));
  lot = (await zodiac.findLots(chain))[0]!.data.number;
  await send(zodiac.placeBid(chain, { signer: e.signer, number: lot, amount: 300n * MST }));
  await send(zodiac.placeBid(chain, { signer: f.signer, number: lot, amount: 400n * MST }));
});

const READERS: Record<string, (trine: sdk.Trine) => Promise<unknown>> = {
  findCards: (trine) => zodiac.findCards(trine),
  seated: (trine) => zodiac.findCards(trine, { place: 'field', field: Willful }),
  ownedCards: (trine) => zodiac.ownedCards(trine, wallet(1)),
  findListings: zodiac.findListings,
  findLots: zodiac.findLots,
  fetchFields: zodiac.fetchFields,
  fetchLedger: zodiac.fetchLedger,
  strongestTwo: (trine) => zodiac.fetchFieldCards(trine, Willful, 2),
  wholeField: (trine) => zodiac.fetchFieldCards(trine, Willful, 4),
  leaders: (trine) => zodiac.fetchLeaderboard(trine),
  topThree: (trine) => zodiac.fetchLeaderboard(trine, 3),
  fieldFights: async (trine) =>
    zodiac.fetchFights(trine, { address: await zodiac.fieldAddress(trine, Willful) }),
  cardFights: async (trine) =>
    zodiac.fetchFights(trine, {
      address: (await zodiac.fetchCard(trine, holders[0]!.mint)).address,
    }),
  area: (trine) => stargrid.fetchArea(trine, stargrid.areaAround({ q: 0, s: 0 }, 3)),
  occupants: async (trine) =>
    stargrid.fetchOccupants(trine, await stargrid.fetchRegion(trine, { q: 0, s: 0 })),
  planets: (trine) => stargrid.fetchPlanets(trine, { owner: pilot.wallet }),
  counters: (trine) => stargrid.fetchCounters(trine, pilot.wallet),
  stakes: (trine) => stargrid.fetchStakes(trine, pilot.wallet),
  pilots: stargrid.fetchAllPlayers,
  creatures: (trine) => modragon.fetchCreatures(trine, wallet(0)),
  eggSales: modragon.fetchSales,
  dragonListings: (trine) => market.findListings(trine, 'dragon'),
  ...Object.fromEntries(
    (['price', '-price', '-power', '-value', '-rarity'] as const).map((order) => [
      `cards by ${order}`,
      async (trine: sdk.Trine) =>
        (await indexed.browseListings(trine, { wanted: { kind: 'card' }, order })).items,
    ]),
  ),
  oneCard: (trine) =>
    indexed.browseListings(trine, { wanted: { kind: 'card', minAttackMilli: 1n } }, 1),
  someDragons: async (trine) =>
    (
      await indexed.browseListings(trine, {
        wanted: { kind: 'dragon', minLevel: 1, maxBreedings: 0 },
      })
    ).items,
  supply: (trine) => indexed.fetchSupply(trine, 'card'),
  dragonOffers: (trine) => market.findOffers(trine, 'dragon'),
};

test.each(Object.entries(READERS))(
  '%s is the same from the index as from the chain',
  async (_, read) => {
    const expected = await read(chain);
    expect(Object.keys(expected as object).length).toBeGreaterThan(0);
    const { trine, calls } = connect();
    expect(await read(trine)).toEqual(expected);
    expect(await indexed.readIndexed(trine, read)).toEqual(expected);

    const live = new indexed.Live(trine, { url, onStale() {} });
    live.start();
    const first = await live.read('it', read);
    const callsSoFar = calls.length;
    const again = await live.read('it', read);
    live.stop();
    expect([first.value, again.value]).toEqual([expected, expected]);
    expect(calls).not.toContain('getProgramAccounts');
    // Finding where a moved card went takes its history on this chain, and nothing else is asked twice.
    if (!first.polled) expect(calls.length).toBe(callsSoFar);
    expect(first.polled && !/leaders|topThree/.test(_)).toBe(false);
  },
);

describe('what only the index has', () => {
  test('listings come filtered, sorted and in pages', async () => {
    const { trine } = connect();
    const first = await indexed.fetchListingPage(trine, { kind: 'card', sort: '-price', limit: 1 });
    const second = await indexed.fetchListingPage(trine, {
      kind: 'card',
      sort: '-price',
      after: first.next!,
    });
    expect([first.total, second.next]).toEqual([2, null]);
    const listed = (await zodiac.findListings(chain)).reverse();
    expect(
      [...first.items, ...second.items].map(({ price, state }) => [price, state.data]),
    ).toEqual(listed.map(({ price, data }) => [price, data]));
    const { sign } = listed[0]!.data.state.stats;
    const search = {
      kind: 'card',
      minPrice: 50n * MST,
      traits: { sign, level: { min: 0 } },
    } as const;
    expect((await indexed.fetchListingPage(trine, search)).items).toEqual(first.items);
    const [entry] = (await indexed.fetchListingPage(trine, { kind: 'dragon' })).items;
    expect(entry).toMatchObject({ asset: dragon, listing: { data: { seller: wallet(0) } } });
    expect(
      (await indexed.fetchOfferPage(trine, { asset: dragon, kind: 'dragon' })).items,
    ).toMatchObject([{ buyer: wallet(1), price: 9n * MST, offer: { data: { buyer: wallet(1) } } }]);
    await expect(
      indexed.fetchListingPage(trine, { kind: 'card', limit: 5_000 }),
    ).rejects.toMatchObject({
      kind: 'input',
      message: expect.stringContaining('limit') as string,
    });
  });

  test('sales, boards, regions, work and a wallet in one request', async () => {
    const { trine } = connect();
    expect((await indexed.fetchSalePage(trine, { kind: 'card' })).items).toMatchObject([
      { seller: wallet(6), buyer: wallet(1), price: 60n * MST, token: { symbol: 'MST' } },
    ]);
    expect(await indexed.fetchTradingFigures(trine, 'card')).toMatchObject({
      listed: 2,
      floor: { amount: 40n * MST },
      days: [{ sales: 1, volume: 60n * MST }],
    });
    for (const board of Object.keys(indexed.BOARDS) as indexed.Board[]) {
      const [best] = (await indexed.fetchStandings(trine, board)).items;
      expect(best?.state === null, board).toBe(board === 'collectors');
    }
    const region = await indexed.fetchRegionPage(trine, { q: 0, s: 0 });
    expect(region.items.map(({ data }) => data)).toEqual(
      await stargrid.fetchRegion(chain, { q: 0, s: 0 }),
    );
    expect(region.counters).toMatchObject([{ data: { mint: pilot.counter } }]);
    const state = await indexed.fetchWalletState(trine, wallet(0));
    expect(state.of(zodiac.accounts.player)).toEqual([await zodiac.fetchPlayer(chain, wallet(0))]);
    expect(await indexed.fetchWorkPage(trine, { game: 'zodiac', chore: 'draw' })).toEqual({
      items: [],
      next: null,
    });
  });

  test('history and the inbox say what happened in words', async () => {
    const { trine } = connect();
    const short = (it: Address) => `${it.slice(0, 4)}…${it.slice(-4)}`;
    const { mint } = holders[6]!;
    const { items } = await indexed.fetchHistory(trine, mint, { viewer: wallet(6) });
    expect(items.map(({ text, checkable }) => [text, checkable])).toEqual([
      [`You sold card ${short(mint)} to ${short(wallet(1))} for 60 MST.`, false],
      [`You listed card ${short(mint)} at 60 MST.`, false],
      [expect.stringMatching(/^You hatched card .*, a \w+ \w+ with [\d,.]+ attack\.$/), true],
    ]);
    expect((await indexed.fetchInbox(trine, wallet(4))).items).toMatchObject([
      {
        kind: 'outbid',
        who: wallet(5),
        amounts: [{ amount: 300n * MST, token: { symbol: 'MST' } }],
      },
    ]);
    const inboxes = await Promise.all([1, 2, 3].map((at) => indexed.fetchInbox(trine, wallet(at))));
    expect(inboxes.flatMap((it) => it.items)).toMatchObject([
      {
        who: wallet(0),
        checkable: true,
        text: expect.stringMatching(/challenged and (beat|lost to) your /) as string,
      },
    ]);
    await expect(indexed.fetchHistory(chain, mint)).rejects.toMatchObject({ kind: 'unsupported' });
  });
});

describe('an index that lags', () => {
  /** Answers each request as it first did, so its slot stands still. */
  function frozenFetch(): typeof fetch {
    const seen = new Map<string, Promise<Response>>();
    return async (to, init) => {
      const asked = new URL(to as string);
      if (asked.pathname.endsWith('/stream')) {
        const status = `event: status\ndata: ${JSON.stringify({ slot: 0, time: 0, lagging: false })}\n\n`;
        const start = (it: ReadableStreamDefaultController) => it.enqueue(Buffer.from(status));
        return new Response(new ReadableStream({ start }));
      }
      asked.searchParams.delete('minSlot');
      if (!seen.has(asked.href)) seen.set(asked.href, fetch(to, { signal: init?.signal }));
      return (await seen.get(asked.href)!).clone();
    };
  }
  const prices = async (trine: sdk.Trine) =>
    (await zodiac.findListings(trine)).map(({ price }) => price / MST);
  const paged = async (trine: sdk.Trine) =>
    (await indexed.fetchListingPage(trine, { kind: 'card' })).items.map(({ price }) => price / MST);

  test('never hides a write from the client that made it', async () => {
    const fetch = frozenFetch();
    const index = indexed.connectIndex({ url, deployment, fetch });
    const [seller, other] = [connect(index).trine, connect(index).trine];
    const live = new indexed.Live(seller, { url, fetch, onStale() {} });
    live.start();
    expect([await prices(seller), await paged(seller)]).toEqual([
      [40n, 90n],
      [40n, 90n],
    ]);
    expect(await live.read('prices', prices)).toMatchObject({ value: [40n, 90n], polled: false });
    const frozenAt = (await indexed.queryIndex(seller, 'status', {})).slot;
    await until('the next slot', async () => (await sdk.chainClock(chain)).slot > frozenAt + 1);

    await send(zodiac.repriceCard(seller, { ...holders[5]!, price: 41n * MST }));
    expect(await prices(other)).toEqual([40n, 90n]);
    expect(await prices(seller)).toEqual([41n, 90n]);
    expect(await indexed.readIndexed(seller, prices)).toEqual([41n, 90n]);
    expect(await live.read('prices', prices)).toMatchObject({ value: [41n, 90n], polled: true });
    await expect(paged(seller)).rejects.toMatchObject({ kind: 'rpc' });
    live.stop();
  });

  test('a real one shows each of several quick writes at once', async () => {
    const { trine } = connect();
    const live = new indexed.Live(trine, { url, onStale() {} });
    live.start();
    for (const price of [42n, 43n, 44n, 45n, 46n]) {
      await send(zodiac.repriceCard(trine, { ...holders[5]!, price: price * MST }));
      const seen = await Promise.all([prices(trine), paged(trine), live.read('prices', prices)]);
      expect(seen).toMatchObject([[price, 90n], [price, 90n], { value: [price, 90n] }]);
    }
    live.stop();
  });

  test('a server with no index is asked once, and the chain answers', async () => {
    const fetch = vi.fn(() => Promise.resolve(new Response('<!doctype html>')));
    const { trine } = connect(indexed.connectIndex({ url, deployment, fetch }));
    expect(await zodiac.fetchLeaderboard(trine)).toEqual(await zodiac.fetchLeaderboard(chain));
    expect(await zodiac.findLots(trine)).toEqual(await zodiac.findLots(chain));
    expect(fetch).toHaveBeenCalledOnce();
  });
});

test("the stream marks only the reads that another player's action changed", async () => {
  const { trine, calls } = connect();
  const stale: string[] = [];
  const requests: unknown[] = [];
  const counting: typeof fetch = (to, init) => (requests.push(to), fetch(to, init));
  const live = new indexed.Live(trine, { url, fetch: counting, onStale: (key) => stale.push(key) });
  const bid = async (it: sdk.Trine) => (await zodiac.fetchLot(it, lot)).data.bidding.topBid;
  live.start();
  await until('the stream to be quiet', () =>
    stack.index!.index.reach(Number(indexed.lastWrite(chain))),
  );
  await live.read('bid', bid);
  await live.read('cards', (it) => zodiac.ownedCards(it, wallet(0)));
  await live.read('map', (it) => stargrid.fetchRegion(it, { q: 0, s: 0 }));
  calls.length = requests.length = 0;

  await send(
    zodiac.placeBid(chain, { signer: holders[4]!.signer, number: lot, amount: 500n * MST }),
  );
  await until('the change', () => stale.length > 0);
  expect((await live.read('bid', bid)).value).toBe(500n * MST);
  live.stop();
  expect({ stale, calls, requests }).toEqual({ stale: ['bid'], calls: [], requests: [] });
});

test('a list is asked for again only when a change can have reordered it', async () => {
  const { trine } = connect();
  const routes = new Set<string>();
  const counting: typeof fetch = (to, init) => (
    routes.add(new URL(to as string).pathname.split('/').at(-1)!),
    fetch(to, init)
  );
  const live = new indexed.Live(trine, { url, fetch: counting, onStale() {} });
  const lists = async (it: sdk.Trine) => ({
    prices: (await indexed.browseListings(it, { wanted: { kind: 'card' } })).items.map(
      ({ price }) => price / MST,
    ),
    sales: (await indexed.fetchSalePage(it, { kind: 'card' })).items.length,
    seated: (await zodiac.fetchFieldCards(it, Willful)).items.length,
    best: (await indexed.fetchStandings(it, 'cards')).items.length,
    fields: (await zodiac.fetchFields(it))[Willful]!.cards,
  });
  /** Gives the lists that the action made the page ask for, once it shows this. */
  async function askedAfter(action: Promise<sdk.Action>, shown: object) {
    routes.clear();
    await send(action);
    await until('the index', () => stack.index!.index.reach(Number(indexed.lastWrite(chain))));
    await expect
      .poll(async () => (await live.read('lists', lists)).value, { timeout: 30_000 })
      .toMatchObject(shown);
    return [...routes].filter((route) => route !== 'accounts').sort();
  }
  live.start();
  await live.read('lists', lists);
  const [seller, buyer] = [holders[4]!, holders[6]!];
  const reprice = zodiac.repriceCard(chain, { ...seller, price: 7n * MST });
  expect(await askedAfter(reprice, { prices: [7n, 46n] })).toEqual(['listings']);
  const buy = zodiac.buyCard(chain, { signer: buyer.signer, mint: seller.mint });
  expect(await askedAfter(buy, { prices: [46n], sales: 2 })).toEqual([
    'leaderboard',
    'listings',
    'sales',
  ]);
  const join = zodiac.joinField(chain, { signer: buyer.signer, mint: seller.mint, field: Willful });
  expect(await askedAfter(join, { seated: 5, fields: 5 })).toEqual(['field']);
  live.stop();
});

test('a kept list drops what has been delisted since', async () => {
  const { trine } = connect();
  const kept = await indexed.queryIndex(trine, 'listings', { kind: 'card', brief: true });
  await send(zodiac.delistCard(trine, holders[5]!));
  const slot = Number(indexed.lastWrite(trine));
  const index = {
    ...trine.index!,
    keepsAccounts: true,
    query: () => Promise.resolve({ ...kept, slot }),
  };
  const stale = { ...trine, index: index as indexed.AccountSource };
  expect(kept.items).toHaveLength(1);
  expect(await indexed.browseListings(stale, { wanted: { kind: 'card' } })).toEqual({
    items: [],
    more: false,
  });
});
