// Each fault of a real network by itself. The soak has them all at once.

import { createSolanaRpc, generateKeyPairSigner } from '@solana/kit';
import { sharedStack, until } from '@trine/demo';
import { connect } from '@trine/node';
import * as sdk from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import { describe, expect, onTestFinished, test } from 'vitest';

import { type Health, type ServerOptions, startKeeper, startServer } from '../src';
import { cradledEgg } from './support/eggs';
import { FAULTS, faultsOver } from './support/faults';

const stack = await sharedStack();
const { trine, deployment } = stack;
const quiet = { deployment, log: () => {} };

async function serverWith(options: Partial<ServerOptions>) {
  const server = await startServer({ rpcUrls: [stack.rpcUrl], ...quiet, ...options });
  onTestFinished(() => server.close());
  const { url } = server;
  const post = (body: string, client = '192.0.2.1') =>
    fetch(`${url}/rpc`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-forwarded-for': client },
      body,
    });
  return {
    url,
    post,
    call: (method: string, params: unknown[] = [], client?: string) =>
      post(JSON.stringify({ id: 1, method, params }), client),
    health: async () => (await (await fetch(`${url}/health`)).json()) as Health,
  };
}

/** The server and a keeper over the same endpoints, as `npm run serve` starts them. */
async function serve(rpcUrls: string[], upstream = {}) {
  const options = { ...quiet, rpcUrls, pool: connect({ ...quiet, rpcUrls, upstream }).rpc };
  const keeper = await startKeeper({
    ...options,
    deployment: { ...deployment, programs: { zodiac: deployment.programs.zodiac } },
    signer: await stack.newWallet(0n),
    services: {},
    timing: { clockCheckMs: 1_000 },
    confirmation: { pollMs: 400 },
  });
  onTestFinished(() => keeper.stop());
  return serverWith({ ...options, keeper, proxies: 1 });
}

const hatching = ({ address }: sdk.PendingDraw) =>
  until('the hatch', async () => !(await sdk.fetchRawAccounts(trine, [address]))[0]);

describe('behind a node that has not seen its last transaction', () => {
  async function buyThenIncubate(connectTo: (url: string) => Promise<sdk.Trine>) {
    const { signer, claim } = await stack.newClaimant();
    await (await zodiac.claimAirdrop(trine, { signer, claim })).send();
    const egg = await zodiac.eggAddress(trine, signer.address);
    const mst = sdk.tokenBySymbol(trine, 'MST');
    const before = await sdk.tokenBalance(trine, signer.address, mst);

    // Reads of accounts stay before the purchase, however slow the machine, until one asks for more.
    const { timeline, faults, urlOf } = await faultsOver(stack.rpcUrl);
    const behind = await faults.stopped(timeline.slot - 1);
    let refusals = 0;
    const url = await urlOf(async (call) => {
      if (call.method !== 'getMultipleAccounts') return faults.sound(call);
      const reply = await behind(call);
      const refused = typeof reply === 'object' && reply.error;
      return refused && ++refusals % 3 === 0 ? faults.sound(call) : reply;
    });
    const client = await connectTo(url);
    await (await zodiac.buyProps(client, { signer, prop: zodiac.Prop.SuperIncubator })).send();
    const incubator = zodiac.Incubator.Super;
    await (await zodiac.incubate(client, { signer, egg, incubator })).send();
    return {
      paid: (before - (await sdk.tokenBalance(trine, signer.address, mst))) / 1_000_000n,
      pending: zodiac.pendingHatch(client, await zodiac.fetchEgg(client, egg)),
    };
  }

  test('a bare Kit client buys a second incubator, and sees no hatch', async () => {
    const bare = (url: string) => Promise.resolve({ ...trine, rpc: createSolanaRpc(url) });
    expect(await buyThenIncubate(bare)).toEqual({ paid: 2_000n, pending: null });
  });

  test.each<[string, (url: string) => Promise<string> | string]>([
    ['directly', (url) => url],
    [
      "through the server's /rpc",
      async (url) => `${(await serverWith({ rpcUrls: [url] })).url}/rpc`,
    ],
  ])('the SDK pays once and sees the hatch, %s', async (_, route) => {
    const { paid, pending } = await buyThenIncubate(async (url) =>
      sdk.createTrine({ rpc: await route(url), deployment }),
    );
    expect([paid, pending?.label]).toEqual([1_000n, 'Hatch the egg']);
  });
});

test("a history reaches back before the client's last transaction", async () => {
  const { signer } = await stack.newClaimant();
  const buy = async () =>
    (await (await zodiac.buyProps(trine, { signer, prop: zodiac.Prop.Cradle })).send()).signature;
  const [first, second] = [await buy(), await buy()];
  const history = await trine.rpc.getSignaturesForAddress(signer.address, { limit: 2 }).send();
  expect(history.map(({ signature }) => signature)).toEqual([second, first]);
});

describe('an endpoint that has stopped following the chain', () => {
  async function stopping(...others: string[]) {
    const { faults, urlOf } = await faultsOver(stack.rpcUrl);
    let node = faults.sound;
    const server = await serve([await urlOf((call) => node(call)), ...others], { stallMs: 1_000 });
    await until('a scan', async () => (await server.health()).status !== 'down');
    node = await faults.stopped();
    return server;
  }
  const blame = ({ status, warnings }: Health) => [
    status,
    warnings.filter((it) => /RPC \d|clock/.test(it)),
  ];
  const patience = { timeout: 90_000, interval: 250 };

  test('is left for the next, and /health names it', async () => {
    const server = await stopping(stack.rpcUrl);
    const pending = await cradledEgg(stack);
    await stack.skipTo(pending.draw.readyAt);
    await hatching(pending);
    await expect
      .poll(() => server.health().then(blame), patience)
      .toEqual(['degraded', ['RPC 1 has stopped following the chain.']]);
  });

  test("takes /health down if it is the only one, and the chain's clock is not blamed", async () => {
    const server = await stopping();
    await stack.skipTime(600);
    await expect
      .poll(() => server.health().then(blame), patience)
      .toEqual(['down', ['RPC 1 has stopped following the chain.']]);
  });
});

test('a wallet with 121 NFTs is read through an endpoint that caps a batch at 75', async () => {
  const pending = await cradledEgg(stack);
  await stack.skipTo(pending.draw.readyAt);
  const { events } = await sdk.finishDraw(trine, { signer: stack.authority, pending });
  const { owner, mint } = sdk.eventsNamed(events, 'zodiac', 'CardHatched')[0]!;
  const account = await sdk.heldNftAccount(trine, owner, mint);
  const { data, lamports, programAddress } = (await sdk.fetchRawAccounts(trine, [account]))[0]!;
  for (let other = 1; other <= 120; other++) {
    const copy = Buffer.from(data).fill(other, 0, 32).toString('hex');
    const update = { data: copy, lamports: Number(lamports), owner: programAddress };
    await stack.chain.call('surfnet_setAccount', (await generateKeyPairSigner()).address, update);
  }

  const { faults, urlOf } = await faultsOver(stack.rpcUrl);
  const server = await serverWith({
    rpcUrls: [await urlOf(faults.lacking({}, faults.sound))],
    upstream: { backoff: { firstMs: 600_000, maxMs: 600_000 } },
  });
  const page = sdk.createTrine({ rpc: `${server.url}/rpc`, deployment });
  expect(await zodiac.walletCards(page, owner)).toMatchObject([{ mint }]);
  expect(faults.tally.of(FAULTS.capped)).toBe(1);
  expect(await server.health()).toMatchObject({ status: 'ok', endpoints: [{ maxAccounts: 50 }] });
});

test('/health and /rpc say which endpoint lacks what, when none has it', async () => {
  const { faults, urlOf } = await faultsOver(stack.rpcUrl);
  const url = await urlOf(faults.lacking({ getProgramAccounts: 403 }, faults.sound));
  const server = await serverWith({ rpcUrls: [url] });
  const response = await server.call('getProgramAccounts', [deployment.programs.zodiac]);
  expect((await response.json()).error.message).toBe('RPC 1 lacks getProgramAccounts.');
  expect(await server.health()).toMatchObject({
    status: 'degraded',
    warnings: ['No working RPC endpoint has getProgramAccounts. Add one that does.'],
  });
});

test("a visitor's flood neither overruns an endpoint's limit nor holds up the keeper", async () => {
  const pending = await cradledEgg(stack);
  await stack.skipTo(pending.draw.readyAt);
  const { faults, urlOf } = await faultsOver(stack.rpcUrl);
  const server = await serve([`${await urlOf(faults.limited(15, faults.sound))}#budget=15`]);

  let flooding = true;
  const statuses = new Set<number>();
  const flood = Array.from({ length: 80 }, async () => {
    while (flooding) statuses.add((await server.call('getSlot')).status);
  });
  try {
    await hatching(pending);
    await until('a refusal', () => statuses.has(429));
    expect((await server.health()).status).not.toBe('down');
    expect((await server.call('getSlot', [], '192.0.2.2')).status).toBe(200);
  } finally {
    flooding = false;
    await Promise.all(flood);
  }
  expect([...statuses].sort()).toEqual([200, 429]);
  expect(faults.tally.of(FAULTS.overrun)).toBe(0);
});

test("a visitor is charged by each call's cost", async () => {
  const server = await serverWith({ requestLimit: { count: 10, perSecs: 86_400 }, proxies: 1 });
  async function served(client: string, method: string, params: unknown[]) {
    for (let count = 0; ; count++)
      if (!(await server.call(method, params, client)).ok) return count;
  }
  const program = deployment.programs.zodiac;
  const base64 = { encoding: 'base64', dataSlice: { offset: 0, length: 0 } };
  expect([
    await served('192.0.2.1', 'getSlot', []),
    await served('192.0.2.2', 'getProgramAccounts', [program, base64]),
    await served('192.0.2.3', 'getMultipleAccounts', [Array(100).fill(program), base64]),
  ]).toEqual([10, 2, 3]);
});

test.each([
  [16, 200],
  [17, 400],
  [20_000, 400],
])('/rpc answers JSON nested %i deep with %i', async (depth, status) => {
  const params = '['.repeat(depth - 1) + ']'.repeat(depth - 1);
  const response = await (
    await serverWith({})
  ).post(`{"id":1,"method":"getSlot","params":${params}}`);
  expect(response.status).toBe(status);
  if (status === 400)
    expect((await response.json()).error).toBe('JSON may be nested at most 16 deep.');
});
