import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

import { createKeyPairSignerFromPrivateKeyBytes, generateKeyPairSigner } from '@solana/kit';
import { sharedStack } from '@trine/demo';
import {
  chainTime,
  createTrine,
  deployedGames,
  eventsNamed,
  fetchConfig,
  fetchRound,
  finishDraw,
  parseDeployment,
  solBalance,
  TOKEN_PROGRAM_ADDRESS,
  tokenBalance,
  tokenBySymbol,
} from '@trine/sdk';
import { type AirdropClaim, cardName, claimAirdrop } from '@trine/sdk/zodiac';
import { describe, expect, onTestFinished, test } from 'vitest';

import { type ServerOptions, startServer } from '../src';
import { cradledEgg } from './support/eggs';
import { mockEndpoint, relayTo } from './support/mock-endpoint';
import { scratchFile, startProcess } from './support/process';

const KEY = 'key-0123456789abcdef';
const stack = await sharedStack();
const { trine, deployment } = stack;

const get = (path: string, url = stack.url) => fetch(url + path);
const post = (path: string, body: unknown, url = stack.url, headers = {}) =>
  fetch(url + path, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
const newAddress = async () => (await generateKeyPairSigner()).address;

async function serverWith(options: Partial<ServerOptions>) {
  const server = await startServer({
    rpcUrls: [stack.rpcUrl],
    deployment,
    log: () => {},
    ...options,
  });
  onTestFinished(() => server.close());
  return server.url;
}

test('a page that knows only the server claims an egg with a practice wallet', async () => {
  const described = await (await get('/api/deployment')).json();
  expect(described).toMatchObject({
    relays: [],
    features: { faucet: true, skipTime: true, practiceWallet: true, airdrop: true },
    beacon: { kind: 'local', ...stack.beacon.beacon },
  });
  const page = createTrine({ rpc: `${stack.url}/rpc`, deployment: parseDeployment(described) });

  const { address, seed } = await (await post('/api/practice-wallet', {})).json();
  const signer = await createKeyPairSignerFromPrivateKeyBytes(Buffer.from(seed as string, 'hex'));
  expect(signer.address).toBe(address);
  expect((await post('/api/faucet', { wallet: address })).status).toBe(200);
  const mst = tokenBySymbol(page, 'MST');
  expect(await solBalance(page, signer.address)).toBe(5_000_000_000n);
  expect(await tokenBalance(page, signer.address, mst)).toBe(
    100_000n * 10n ** BigInt(mst.decimals),
  );

  const claim = (await (await get(`/api/airdrop/${signer.address}`)).json()) as AirdropClaim;
  const { events } = await (await claimAirdrop(page, { signer, claim })).send();
  expect(events).not.toEqual([]);
  expect((await get(`/api/airdrop/${await newAddress()}`)).status).toBe(404);
});

describe('NFT metadata', () => {
  test("is at a card's URI, with the card's traits and picture", async () => {
    const pending = await cradledEgg(stack);
    await stack.skipTo(pending.draw.readyAt);
    const { events } = await finishDraw(trine, { signer: stack.authority, pending });
    const { mint, stats } = eventsNamed(events, 'zodiac', 'CardHatched')[0]!;

    const response = await fetch(
      `${(await fetchConfig(trine, 'zodiac')).data.shared.baseUri}${mint}.json`,
    );
    expect(response.headers.get('access-control-allow-origin')).toBe('*');
    const json = await response.json();
    expect(json).toMatchObject({
      name: cardName(stats),
      symbol: 'ZODIAC',
      properties: { category: 'image' },
    });
    expect(json.attributes).toContainEqual({ trait_type: 'Level', value: 1 });
    const image = await fetch(json.properties.files[1].uri as string);
    expect(image.headers.get('content-type')).toMatch(/^image\/svg\+xml/);
    expect(await image.text()).toMatch(/^<svg /);

    for (const other of deployedGames(deployment).filter((game) => game !== 'zodiac')) {
      expect((await get(`/nft/${other}/${mint}.json`)).status).toBe(404);
    }
  });

  test.each(deployedGames(deployment))("is at the URI of %s's collection", async (game) => {
    const { collection, shared } = (await fetchConfig(trine, game)).data;
    const json = await (await fetch(`${shared.baseUri}${collection}.json`)).json();
    expect(String(json.name).toLowerCase()).toBe(`trine ${game}`);
    expect((await fetch(json.image as string)).status).toBe(200);
  });

  test('is refused for a mint that the game did not make', async () => {
    const lookalike = tokenBySymbol(trine, 'MST').address;
    for (const file of [
      `${lookalike}.json`,
      `${lookalike}.svg`,
      `${await newAddress()}.json`,
      'x.json',
    ]) {
      expect((await get(`/nft/zodiac/${file}`)).status).toBe(404);
    }
  });
});

describe('the proxies', () => {
  test('serve a verified round, and no future one', async () => {
    const { beacon } = stack.beacon;
    const { round } = await fetchRound({
      relays: [`${stack.url}/beacon`],
      beacon,
      round: 'latest',
    });
    expect((await get(`/beacon/${beacon.chainHash}/public/${round + 10_000n}`)).status).toBe(425);
  });

  test.each([
    [{ method: 'requestAirdrop', params: [] }, /does not offer requestAirdrop/],
    [{ method: 'surfnet_timeTravel', params: [] }, /does not offer/],
    [{ method: 'getSlot' }, /needs an id/],
    [
      { id: 1, method: 'getProgramAccounts', params: [TOKEN_PROGRAM_ADDRESS] },
      /Only the games' programs/,
    ],
    [[{ method: 'getSlot' }], /one JSON-RPC request at a time/],
  ])('refuse %j', async (request, message) => {
    expect((await (await post('/rpc', request)).json()).error.message).toMatch(message);
  });

  test('keep keyed URLs out of every answer and of the log, in production', async () => {
    let broken = false;
    const upstream = (url: string) =>
      mockEndpoint((request) =>
        broken
          ? { body: { error: { code: 1, message: `Bad ${request.path}` } } }
          : relayTo(url, request),
      );
    const [rpc, relay] = [await upstream(stack.rpcUrl), await upstream(stack.beacon.url)];
    const server = startProcess('serve', {
      TRINE_DEPLOYMENT: scratchFile({ ...deployment, relays: [`${relay.url}?token=${KEY}`] }),
      TRINE_RPC_URL: `${rpc.url}/${KEY}`,
    });
    const url = await server.url();
    const askAll = (round: number) =>
      Promise.all([
        get('/api/deployment', url),
        post('/rpc', { id: 1, method: 'getSlot' }, url),
        get(`/beacon/${stack.beacon.beacon.chainHash}/public/${round}`, url),
        get(`/nft/zodiac/${TOKEN_PROGRAM_ADDRESS}.json`, url),
      ]);
    const working = await askAll(1);
    expect(working.map(({ status }) => status)).toEqual([200, 200, 200, 404]);
    expect((await post('/api/skip-time', { seconds: 1 }, url)).status).toBe(404);
    broken = true;
    const failing = [...(await askAll(2)), await get('/health', url)];
    expect(failing.at(-1)!.status).toBe(503);

    server.child.kill('SIGTERM');
    expect(await server.exitCode).toBe(0);
    const answers = await Promise.all([...working, ...failing].map((response) => response.text()));
    expect(answers.join()).toContain('Bad /[hidden]');
    expect(answers.join() + server.log()).not.toContain(KEY);
    expect(
      [rpc.requests[0]!.path, relay.requests[0]!.path].every((path) => path.includes(KEY)),
    ).toBe(true);
  });

  test('limit each client, as its reverse proxy names it', async () => {
    const url = await serverWith({ requestLimit: { count: 1, perSecs: 3_600 }, proxies: 1 });
    const statuses = [];
    for (const client of [
      'a, 192.0.2.1',
      'b, 192.0.2.1',
      '192.0.2.2',
      '2001:db8::1',
      '2001:db8::2',
    ]) {
      statuses.push(
        (await post('/rpc', { id: 1, method: 'getSlot' }, url, { 'x-forwarded-for': client }))
          .status,
      );
    }
    expect(statuses).toEqual([200, 429, 200, 200, 429]);
  });
});

describe('the faucet', () => {
  const hourly = (count: number) => ({ count, perSecs: 3_600 });

  test('gives once to a wallet that asks twice at once, and then limits the client', async () => {
    const limits = { perWallet: hourly(1), perClient: hourly(2), overall: hourly(100) };
    const url = await serverWith({
      faucet: { signer: stack.authority, amounts: { MST: 7n }, limits },
    });
    const wallet = await newAddress();
    const twice = await Promise.all([1, 2].map(() => post('/api/faucet', { wallet }, url)));
    expect(twice.map(({ status }) => status).sort()).toEqual([200, 429]);
    expect(Number(twice.find(({ ok }) => !ok)!.headers.get('retry-after'))).toBeGreaterThan(3_000);
    expect(await tokenBalance(trine, wallet, tokenBySymbol(trine, 'MST'))).toBe(7n);

    expect((await post('/api/faucet', { wallet: await newAddress() }, url)).status).toBe(200);
    expect((await post('/api/faucet', { wallet: await newAddress() }, url)).status).toBe(429);
  });

  test('does not exist without test mints', async () => {
    const url = await serverWith({
      deployment: { ...deployment, mints: {} },
      faucet: { signer: stack.authority },
    });
    expect((await post('/api/faucet', { wallet: await newAddress() }, url)).status).toBe(404);
    expect((await (await get('/api/deployment', url)).json()).features.faucet).toBe(false);
  });
});

test("the server does not start with proofs that are not the committed airdrop's", async () => {
  const server = startProcess('serve', {
    TRINE_DEPLOYMENT: scratchFile(deployment),
    TRINE_RPC_URL: stack.rpcUrl,
    TRINE_AIRDROP: scratchFile({ root: 'ab'.repeat(32), claims: [] }),
  });
  expect(await server.exitCode).toBe(1);
  expect(server.log()).toMatch(/TRINE_AIRDROP has the root (ab)+, but Zodiac committed/);
});

test('skip-time moves the clock', async () => {
  const before = await chainTime(trine);
  const { now } = await (await post('/api/skip-time', { seconds: 600 })).json();
  expect(now).toBeGreaterThanOrEqual(Number(before) + 600);
});

test('a deployment that says it is public gets neither local controls nor the local beacon', async () => {
  const devnet = { ...deployment, cluster: 'devnet' } as const;
  await expect(
    serverWith({ deployment: devnet, skipTime: () => Promise.resolve() }),
  ).rejects.toThrow(/local chain only/);
  await expect(serverWith({ deployment: devnet })).rejects.toThrow(/local test beacon on devnet/);
});

test.each([
  ['/api/faucet', { wallet: '0xabc' }, {}, 400],
  ['/api/faucet', null, {}, 400],
  ['/api/faucet', {}, { 'content-type': 'text/plain' }, 415],
  ['/api/skip-time', { seconds: -5 }, {}, 400],
  ['/api/skip-time', { seconds: 1.5 }, {}, 400],
  ['/api/unknown', {}, {}, 404],
])('POST %s with %j %j is refused with a sentence', async (path, body, headers, status) => {
  const response = await post(path, body, stack.url, headers);
  expect(response.status).toBe(status);
  expect((await response.json()).error).toMatch(/\.$/);
});

test('the web app is served, with its page for any screen and nothing outside its folder', async () => {
  const outside = scratchFile('secret');
  const webRoot = join(dirname(outside), 'dist');
  mkdirSync(join(webRoot, 'assets'), { recursive: true });
  writeFileSync(join(webRoot, 'index.html'), '<p>Trine</p>');
  writeFileSync(join(webRoot, 'assets/app-1.js'), 'play()');
  const url = await serverWith({ webRoot });

  for (const path of ['/', '/zodiac/arena']) {
    const page = await get(path, url);
    expect([await page.text(), page.headers.get('cache-control')]).toEqual([
      '<p>Trine</p>',
      'no-cache',
    ]);
  }
  const script = await get('/assets/app-1.js', url);
  expect(script.headers.get('content-type')).toContain('javascript');
  expect(script.headers.get('cache-control')).toContain('immutable');
  for (const path of ['/assets/gone.js', '/..%2ffile.json', '/api/gone']) {
    expect((await get(path, url)).status, path).toBe(404);
  }
});
