import { type Stack, startStack } from '@trine/demo';
import { ROUTES } from '@trine/index';
import { connect } from '@trine/node';
import * as sdk from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import { Ajv2020 } from 'ajv/dist/2020';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';

import { type Health, startKeeper, startServer } from '../src';
import { routes } from '../src/http';
import { cradledEgg } from './support/eggs';
import { mockEndpoint, type MockEndpoint, relayTo } from './support/mock-endpoint';
import { listenTo, metricOf } from './support/stream';

let stack: Stack;
beforeAll(async () => {
  stack = await startStack({ keeper: false, claimants: 5, index: true });
});
afterAll(() => stack.stop());

const patience = { timeout: 60_000, interval: 100 };
const ask = (path: string, init?: RequestInit) => fetch(`${stack.url}/api/index/${path}`, init);
const health = async () => (await (await fetch(`${stack.url}/health`)).json()) as Health;
const callsOf = ({ requests }: MockEndpoint) =>
  requests.map(({ body }) => (JSON.parse(body) as { method: string }).method);

async function watchedKeeper() {
  const rpc = await mockEndpoint((request) => relayTo(stack.rpcUrl, request));
  const log: string[] = [];
  const keeper = await startKeeper({
    signer: await stack.newWallet(0n),
    rpcUrls: [rpc.url],
    deployment: stack.deployment,
    index: stack.index,
    timing: { tickMs: 200 },
    log: (level, message) => log.push(`${level} ${message}`),
  });
  onTestFinished(() => keeper.stop());
  async function hatch() {
    const { address, draw } = await cradledEgg(stack);
    await stack.skipTo(draw.readyAt);
    const state = async () => ({
      egg: (await sdk.fetchRawAccounts(stack.trine, [address]))[0],
      log,
    });
    await expect.poll(state, patience).toEqual({
      egg: null,
      log: expect.arrayContaining([expect.stringContaining(`settle ${address}`)]),
    });
    return zodiac.cardMintAddress(stack.trine, address);
  }
  return { rpc, keeper, hatch };
}

let card: zodiac.Card;

test('the keeper finds a draw in the index, and the NFT route reads the card there', async () => {
  const { rpc, keeper, hatch } = await watchedKeeper();
  const mint = await hatch();
  expect((await fetch(`${stack.url}/nft/zodiac/${mint}.json`)).status).toBe(200);
  expect((await keeper.health()).games.zodiac?.miningRunwaySecs).toBeGreaterThan(0);
  expect(callsOf(rpc)).toContain('sendTransaction');
  expect(callsOf(rpc)).not.toContain('getSignaturesForAddress');
  await keeper.stop();

  card = (await zodiac.fetchCard(stack.trine, mint)).data;
  await stack.index!.index.reach(Number((await sdk.chainClock(stack.trine)).slot), {
    timeoutMs: 60_000,
  });
  const upstream = await mockEndpoint((request) => relayTo(stack.rpcUrl, request));
  const { deployment, index } = stack;
  const server = await startServer({ rpcUrls: [upstream.url], deployment, index });
  onTestFinished(() => server.close());
  const json = await (await fetch(`${server.url}/nft/zodiac/${mint}.json`)).json();
  expect(json.name).toBe(zodiac.cardName(card.state.stats));
  // Only the mint shows a burn, and it is not the game's account.
  expect(
    upstream.requests.map(({ body }) => (JSON.parse(body) as { params: unknown[] }).params[0]),
  ).toEqual([[mint]]);
});

test('an idle keeper neither scans the chain nor polls it', async () => {
  const { rpc, keeper } = await watchedKeeper();
  await expect.poll(async () => (await keeper.health()).status, patience).toBe('ok');
  expect(callsOf(rpc)).not.toContain('getProgramAccounts');
  expect(callsOf(rpc)).not.toContain('getSignaturesForAddress');
});

test("another player's action arrives on the stream, and so does a skip of the clock", async () => {
  expect((await (await fetch(`${stack.url}/api/deployment`)).json()).features.index).toBe(true);
  const heard = await listenTo(stack.url);
  expect(heard.statuses[0]).toMatchObject({ lagging: false });
  const signer = await stack.newWallet();
  await (await zodiac.buyProps(stack.trine, { signer, prop: zodiac.Prop.Cradle })).send();
  await expect
    .poll(() => heard.changes.flatMap(({ accounts }) => accounts.map(([it]) => it)), patience)
    .toContain(await zodiac.playerAddress(stack.trine, signer.address));

  const now = await stack.skipTime(1_000);
  await expect.poll(() => heard.statuses.at(-1)!.time).toBeGreaterThanOrEqual(Number(now));
  expect(heard.losses).toBe(0);
});

test('equal requests share a query, and never outlast a change', async () => {
  const signer = await stack.newWallet();
  const path = `wallet?wallet=${signer.address}`;
  const counts = async () => ({
    queries: await metricOf(stack.url, 'trine_index_queries_total'),
    shared: await metricOf(stack.url, 'trine_index_shared_total'),
  });
  const before = await counts();
  const responses = await Promise.all(Array.from({ length: 200 }, () => ask(path)));
  for (const response of responses) expect((await response.json()).items).toEqual([]);
  const after = await counts();
  expect(after.queries + after.shared - before.queries - before.shared).toBe(200);
  // An answer is kept for 2 s, which a loaded machine can outlast.
  expect(after.queries - before.queries).toBeLessThan(10);

  const headers = { 'if-none-match': responses[0]!.headers.get('etag')! };
  const unchanged = await ask(path, { headers });
  expect(unchanged.status).toBe(304);
  expect(Number(unchanged.headers.get('trine-slot'))).toBeGreaterThan(0);

  const changed = new Promise((resolve) => {
    const stop = stack.index!.index.onChange(() => resolve(stop()));
  });
  const buying = await zodiac.buyProps(stack.trine, { signer, prop: zodiac.Prop.Cradle });
  await Promise.all([buying.send(), changed, ask(path)]);
  expect((await (await ask(path, { headers })).json()).items).toMatchObject([{ kind: 'Player' }]);
});

test.each([
  ['listings', /^kind must be one of card/],
  ['listings?kind=card&limit=201', /^limit must be a whole number from 1 to 200\.$/],
  ['listings?kind=card&colour=red', /no parameter "colour"/],
  ["history?address=1';--", /^address must be a Solana address\.$/],
  ['status?x=1', /no parameter "x"/],
])('%s gets a 400 that names the cause', async (path, error) => {
  const response = await ask(path);
  expect(response.status).toBe(400);
  expect((await response.json()).error).toMatch(error);
});

test('the OpenAPI file has every route that is mounted, and each answers as it says', async () => {
  const { paths } = await (await ask('openapi.json')).json();
  const options = { rpcUrls: [stack.rpcUrl], deployment: stack.deployment, index: stack.index };
  const stop = new AbortController();
  const mounted = routes(connect(options), options, stop.signal)
    .routes.filter(({ method, path }) => method !== 'ALL' && path.startsWith('/api/index/'))
    .map(({ path }) => path);
  stop.abort();
  expect(mounted.sort()).toEqual(
    [...Object.keys(paths as object), '/api/index/openapi.json'].sort(),
  );

  const { owner, mint } = card;
  const values: Record<string, unknown> = {
    ...{ addresses: await sdk.configAddress(stack.trine, 'zodiac'), address: mint, wallet: owner },
    ...{ program: 'zodiac', game: 'zodiac', kind: 'card', board: 'cards', chore: 'draw' },
    ...{ field: 0, q: 0, s: 0 },
  };
  const ajv = new Ajv2020({ strict: false, validateFormats: false });
  for (const route of Object.keys(ROUTES)) {
    const { parameters, responses } = paths[`/api/index/${route}`].get;
    const query = (parameters as { name: string; required: boolean }[])
      .filter(({ required }) => required)
      .map(({ name }) => `${name}=${String(values[name])}`)
      .join('&');
    const response = await ask(
      `${route}?${route === 'scan' ? query.replace('card', 'Card') : query}`,
    );
    const body: unknown = await response.json();
    expect(response.status, JSON.stringify(body)).toBe(200);
    const validate = ajv.compile(responses[200].content['application/json'].schema as object);
    expect(validate(body), `${route}: ${ajv.errorsText(validate.errors)}`).toBe(true);
    expect(validate({}), route).toBe(false);
  }
});

test('/health and /metrics show a pause', async () => {
  const { trine, authority: signer } = stack;
  await expect.poll(health, patience).toMatchObject({ status: 'ok', index: { state: 'live' } });
  await (await sdk.setPaused(trine, { game: 'stargrid', signer, paused: true })).send();
  await expect.poll(health, patience).toMatchObject({
    status: 'degraded',
    warnings: [expect.stringMatching(/^StarGrid: It is paused/)],
    games: { zodiac: { paused: false }, stargrid: { paused: true } },
  });
  expect(await metricOf(stack.url, 'trine_game_paused{game="stargrid"}')).toBe(1);
  expect(await metricOf(stack.url, 'trine_index_live')).toBe(1);
  await (await sdk.setPaused(trine, { game: 'stargrid', signer, paused: false })).send();
});

test('when the index stops following, /health and the stream say so, and the keeper goes on', async () => {
  const heard = await listenTo(stack.url);
  await stack.index!.index.stop();
  const { rpc, hatch } = await watchedKeeper();
  const mint = await hatch();
  expect(callsOf(rpc)).toContain('getProgramAccounts');
  expect((await fetch(`${stack.url}/nft/zodiac/${mint}.json`)).status).toBe(200);
  await expect.poll(() => heard.statuses.at(-1)!.lagging, patience).toBe(true);
  const { status, index, warnings } = await health();
  expect([status, index?.live]).toEqual(['degraded', false]);
  expect(warnings.join()).toContain('The index');
});
