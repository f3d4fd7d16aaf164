import { getTransferSolInstruction } from '@solana-program/system';
import {
  type EncodedAccount,
  generateKeyPairSigner,
  getBase64Encoder,
  getCompiledTransactionMessageDecoder,
  getTransactionDecoder,
} from '@solana/kit';
import { type Stack, startStack, until } from '@trine/demo';
import {
  announceSettings,
  applySettings,
  EVMNET,
  fetchConfig,
  fetchProposal,
  fetchProvider,
  fetchRawAccounts,
  finishDraw,
  findPostedRounds,
  pendingDraws,
  prepare,
  providerAddress,
  registerProvider,
  roundAt,
  solBalance,
  sourceOf,
} from '@trine/sdk';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';

import { type Chore, GAME_SERVICES, type KeeperOptions, startKeeper } from '../src';
import { cradledEgg } from './support/eggs';
import { mockEndpoint, type MockEndpoint, relayTo } from './support/mock-endpoint';

const SOL = 1_000_000_000n;
const COMPUTE_BUDGET = 'ComputeBudget111111111111111111111111111111';

let stack: Stack;
beforeAll(async () => {
  stack = await startStack({ games: ['zodiac'], keeper: false, claimants: 14 });
});
afterAll(() => stack.stop());

/** A keeper with none of the game's chores, unless the test gives it some. */
async function keeperWith(options: Partial<KeeperOptions> = {}, chores: Chore[] = []) {
  const signer = options.signer ?? (await stack.newWallet(0n));
  const log: string[] = [];
  const keeper = await startKeeper({
    rpcUrls: [stack.rpcUrl],
    deployment: stack.deployment,
    services: { zodiac: { ...GAME_SERVICES.zodiac!, chores } },
    log: (level, message) => log.push(`${level} ${message}`),
    ...options,
    signer,
    timing: { tickMs: 200, retry: { firstMs: 200, maxMs: 1_000 }, ...options.timing },
  });
  onTestFinished(() => keeper.stop());
  return { keeper, signer, log };
}

async function dueEgg() {
  const pending = await cradledEgg(stack);
  await stack.skipTo(pending.draw.readyAt);
  return pending;
}

const allSettled = () =>
  until(
    'the draws to settle',
    async () => (await pendingDraws(stack.trine, 'zodiac')).length === 0,
  );

const callsOf = ({ requests }: MockEndpoint, method: string) =>
  requests
    .map(({ body }) => JSON.parse(body) as { method: string; params: unknown[] })
    .filter((it) => it.method === method);

test('waits for a draw, settles it, takes back the rent of its round, and is out only its fees', async () => {
  const { keeper, signer } = await keeperWith();
  const { draw } = await cradledEgg(stack);
  await until('a scan', async () => (await keeper.health()).games.zodiac?.pendingDraws === 1);
  expect((await keeper.health()).games.zodiac).toMatchObject({ backlog: 0 });
  expect(await solBalance(stack.trine, signer.address)).toBe(100n * SOL);

  await stack.skipTo(draw.readyAt);
  await allSettled();
  await until(
    'the round to close',
    async () => (await findPostedRounds(stack.trine, 'zodiac', signer.address)).length === 0,
  );
  const threeFees = 3n * 5_000n;
  expect(await solBalance(stack.trine, signer.address)).toBe(100n * SOL - threeFees);
});

test('pays for short deposits only within its allowance, and says when that is spent', async () => {
  const { trine } = stack;
  // As after a rise in rent, each deposit is less than its card costs.
  async function shortEgg() {
    const pending = await dueEgg();
    const [{ lamports }] = (await fetchRawAccounts(trine, [pending.address])) as [EncodedAccount];
    await stack.chain.call('surfnet_setAccount', pending.address, {
      lamports: Number(lamports / 4n),
    });
    return pending;
  }
  const settler = await stack.newWallet(0n);
  await finishDraw(trine, { signer: settler, pending: await shortEgg() });
  const shortfall = 100n * SOL - (await solBalance(trine, settler.address));
  expect(shortfall).toBeGreaterThan(SOL / 200n);

  for (let egg = 0; egg < 3; egg++) await shortEgg();
  const allowance = (shortfall * 3n) / 2n;
  const { keeper, signer, log } = await keeperWith({ rentLamportsPerDay: allowance });
  await expect
    .poll(async () => ({ ...(await keeper.health()).games.zodiac, log }), { timeout: 60_000 })
    .toMatchObject({ backlog: 2, failingJobs: 2, log });
  const health = await keeper.health();
  expect(health.warnings.join()).toContain('Raise TRINE_KEEPER_RENT_SOL');
  expect(log.join()).toContain('that nobody repays');

  for (const pending of await pendingDraws(trine, 'zodiac')) {
    await finishDraw(trine, { signer: stack.authority, pending });
  }
  await until(
    'the rounds to close',
    async () => (await findPostedRounds(trine, 'zodiac', signer.address)).length === 0,
  );
  const sent = await trine.rpc.getSignaturesForAddress(signer.address).send();
  const feesAtMost = BigInt(sent.length) * 5_000n;
  const lost = 100n * SOL - (await solBalance(trine, signer.address));
  const rent = BigInt((await keeper.health()).keeper!.rentPaidLamports);
  expect(rent).toBeGreaterThan(allowance / 2n);
  expect(rent).toBeLessThanOrEqual(allowance);
  expect(lost - rent).toBeGreaterThan(0n);
  expect(lost - rent).toBeLessThanOrEqual(feesAtMost);
});

test('sizes compute limits by simulation, and caps the priority fee whatever the RPC suggests', async () => {
  await dueEgg();
  const rpc = await mockEndpoint((request) =>
    request.body.includes('getRecentPrioritizationFees')
      ? { body: { jsonrpc: '2.0', id: 1, result: [{ slot: 1, prioritizationFee: 9e12 }] } }
      : relayTo(stack.rpcUrl, request),
  );
  await keeperWith({ rpcUrls: [rpc.url], priorityFee: { maxMicroLamports: 777n } });
  await allSettled();

  const budgets = callsOf(rpc, 'sendTransaction').map(({ params }) => {
    const { messageBytes } = getTransactionDecoder().decode(
      getBase64Encoder().encode(params[0] as string),
    );
    const message = getCompiledTransactionMessageDecoder().decode(messageBytes);
    if (!('instructions' in message)) throw new Error('Expected a version 0 message.');
    const [limit, price] = message.instructions
      .filter((it) => message.staticAccounts[it.programAddressIndex] === COMPUTE_BUDGET)
      .map((it) => Buffer.from(it.data!));
    return { units: limit!.readUInt32LE(1), price: price!.readBigUInt64LE(1) };
  });
  const [post, settle] = [budgets[0]!, budgets.find((it) => it.units !== budgets[0]!.units)!];
  expect(budgets.every(({ price }) => price === 777n)).toBe(true);
  expect(post.units).toBeLessThan(140_000);
  expect(settle.units).toBeGreaterThan(post.units);
  expect(settle.units).toBeLessThan(400_000);
});

test('sends nothing while its only relay lies, and reports the backlog', async () => {
  await dueEgg();
  let lying = true;
  const relay = await mockEndpoint(async (request) => {
    const truth = await relayTo(stack.beacon.url, request);
    const first = await relayTo(stack.beacon.url, {
      ...request,
      path: request.path.replace(/\w+$/, '1'),
    });
    return lying
      ? { body: { ...JSON.parse(first.body), round: JSON.parse(truth.body).round } }
      : truth;
  });
  const rpc = await mockEndpoint((request) => relayTo(stack.rpcUrl, request));
  const upstream = { backoff: { firstMs: 200, maxMs: 400 } };
  const { keeper, log } = await keeperWith({ rpcUrls: [rpc.url], relays: [relay.url], upstream });

  await until('a failing job', async () => (await keeper.health()).games.zodiac?.failingJobs === 1);
  expect(await keeper.health()).toMatchObject({
    status: 'degraded',
    games: { zodiac: { backlog: 1 } },
  });
  expect(log.join('\n')).toContain('relay 1 sent a false signature');
  expect([...callsOf(rpc, 'simulateTransaction'), ...callsOf(rpc, 'sendTransaction')]).toEqual([]);

  lying = false;
  await allSettled();
});

test('a broken chore and a bad job block neither a good job nor a draw', async () => {
  await dueEgg();
  const { address: destination } = await generateKeyPairSigner();
  const pay = (id: string, amount: bigint) => ({
    id,
    action: (source: KeeperOptions['signer']) =>
      prepare(stack.trine, {
        label: id,
        payer: source,
        instructions: [getTransferSolInstruction({ source, destination, amount })],
      }),
  });
  const chores: Chore[] = [
    { name: 'broken', everySecs: 1, find: () => Promise.reject(new Error('cannot look')) },
    {
      name: 'pay',
      everySecs: 1,
      find: async (trine) => [
        pay('too much', 1_000n * SOL),
        ...((await solBalance(trine, destination)) === 0n ? [pay('once', SOL)] : []),
      ],
    },
  ];
  const { keeper, log } = await keeperWith(
    { concurrency: 1, rentLamportsPerDay: 2n * SOL },
    chores,
  );
  await allSettled();
  await until('both failures', async () => (await keeper.health()).games.zodiac?.failingJobs === 2);
  await until('the good job', () => log.some((line) => line.includes('pay once')));
  expect(await solBalance(stack.trine, destination)).toBe(SOL);
  expect(log.join('\n')).toMatch(/broken failed: cannot look[^]*pay too much failed/);
});

test("posts the newest round and warns when the chain's clock lags by half the lead", async () => {
  let lagSecs = 5n;
  const rpc = await mockEndpoint(async (request) => {
    const reply = await relayTo(stack.rpcUrl, request);
    if (!/getMultipleAccounts.*SysvarC1ock/.test(request.body)) return reply;
    const body = reply.body.replace(/"data":\["([^"]+)"/, (_, data: string) => {
      const clock = Buffer.from(data, 'base64');
      clock.writeBigInt64LE(clock.readBigInt64LE(32) - lagSecs, 32);
      return `"data":["${clock.toString('base64')}"`;
    });
    return { body };
  });
  const newestRound = async () => (await fetchProvider(stack.trine, 'zodiac')).data.newestRound;
  const before = await newestRound();
  const now = await stack.skipTime(600);
  const { keeper, log } = await keeperWith({ rpcUrls: [rpc.url], timing: { clockCheckMs: 500 } });

  await until(
    'a measured lag',
    async () => typeof (await keeper.health()).games.zodiac?.clockLagSecs === 'number',
  );
  expect((await keeper.health()).warnings.join()).not.toContain('clock');
  expect(await newestRound()).toBe(before);

  lagSecs = 120n;
  await until('a warning', () =>
    log.some((line) => /^warn .* behind the beacon.*Posted round/.test(line)),
  );
  expect(await newestRound()).toBeGreaterThanOrEqual(roundAt(stack.beacon.beacon, now));
  expect((await keeper.health()).games.zodiac?.clockLagSecs).toBeGreaterThanOrEqual(100);
});

test('scans no accounts while nothing happens', async () => {
  const rpc = await mockEndpoint((request) => relayTo(stack.rpcUrl, request));
  await keeperWith({ rpcUrls: [rpc.url], timing: { rescanMs: 600_000 } });
  const ticks = (count: number) =>
    until('ticks', () => callsOf(rpc, 'getSignaturesForAddress').length >= count);
  await ticks(6);
  const scans = callsOf(rpc, 'getProgramAccounts').length;
  await ticks(12);
  expect(scans).toBeGreaterThan(0);
  expect(callsOf(rpc, 'getProgramAccounts')).toHaveLength(scans);
});

test('reports a low balance, the mining runway, and then a lost RPC', async () => {
  let lost = false;
  const rpc = await mockEndpoint((request) => (lost ? 'drop' : relayTo(stack.rpcUrl, request)));
  const upstream = { backoff: { firstMs: 50, maxMs: 100 } };
  const { keeper } = await keeperWith({
    rpcUrls: [rpc.url],
    upstream,
    signer: await generateKeyPairSigner(),
  });
  await until('a scan', async () => (await keeper.health()).status !== 'down');
  const health = await keeper.health();
  expect(health).toMatchObject({ status: 'degraded', keeper: { balanceLamports: 0 } });
  expect(health.warnings[0]).toMatch(/The keeper has 0 SOL/);
  expect(health.games.zodiac?.miningRunwaySecs).toBeGreaterThan(0);

  lost = true;
  await until('the outage to show', async () => (await keeper.health()).status === 'down');
});

test('after a switch of provider, moves an old draw only if no relay has its round', async () => {
  const { trine, authority: signer } = stack;
  const game = 'zodiac';
  const served = await dueEgg();
  const stranded = await dueEgg();
  const source = sourceOf(EVMNET);
  await (await registerProvider(trine, { game, signer, source })).send();
  const provider = await providerAddress(trine, game, source);
  await (await announceSettings(trine, { game, signer, shared: { provider } })).send();
  await stack.skipTo((await fetchProposal(trine, game))!.data.appliesAt + 8n * 86_400n);
  await (await applySettings(trine, { game, signer })).send();
  expect((await fetchConfig(trine, game)).data.shared.provider).toBe(provider);

  const lastRound = roundAt(stack.beacon.beacon, served.draw.readyAt);
  const dying = await mockEndpoint((request) =>
    request.path.endsWith(`/${lastRound}`)
      ? relayTo(stack.beacon.url, request)
      : { status: 404, body: '' },
  );
  const { log } = await keeperWith({ relays: [dying.url] });
  await expect
    .poll(() => pendingDraws(trine, game), { timeout: 60_000, interval: 200 })
    .toMatchObject([{ address: stranded.address, draw: { provider } }]);
  expect(log.join()).not.toContain(`move ${served.address}`);
});
