// The keeper under a pause, and as draws expire. Each test goes on from the one before.

import { startStack, until } from '@trine/demo';
import * as sdk from '@trine/sdk';
import * as stargrid from '@trine/sdk/stargrid';
import { afterAll, expect, onTestFinished, test } from 'vitest';

import { type KeeperOptions, startKeeper } from '../src';
import { mockEndpoint, relayTo } from './support/mock-endpoint';

const DAY = 86_400;
const game = 'stargrid';
const { Water, Earth } = stargrid.Element;

const stack = await startStack({
  games: [game],
  keeper: false,
  settings: { stargrid: { tuning: { raider_bps: 10_000 } } },
});
afterAll(() => stack.stop());
const { trine } = stack;
const studio = { game, signer: stack.authority } as const;
const send = async (action: Promise<sdk.Action>) => (await action).send();

async function pilot(q: number, periods: number) {
  const signer = await stack.newWallet();
  const [wallet, element] = [signer.address, Water];
  await send(stargrid.createDriver(trine, { signer }));
  const order = { signer, slippageBps: 2_000 };
  await send(stargrid.stakeLiquidity(trine, { ...order, element, counters: 1, payWith: 'stable' }));
  await send(
    stargrid.swap(trine, { ...order, element: Earth, direction: 'buy', amount: 5_000_000n }),
  );
  const stake = await stargrid.stakeAddress(trine, wallet, 0);
  await send(stargrid.mintCounter(trine, { signer, stake }));
  const counter = await stargrid.counterMintAddress(trine, stake, 0);
  const prepayment = await stargrid.suggestBurn(trine, wallet, { element, periods });
  await send(stargrid.logIn(trine, { signer, counter, hex: { q, s: 0 }, prepayment }));
  return { signer, wallet };
}

async function keeperWith(options: Partial<KeeperOptions>) {
  const rpc = await mockEndpoint((request) => relayTo(stack.rpcUrl, request));
  const count = (method: string) => rpc.requests.filter(({ body }) => body.includes(method)).length;
  const lines: string[] = [];
  const keeper = await startKeeper({
    rpcUrls: [rpc.url],
    deployment: stack.deployment,
    signer: await stack.newWallet(0n),
    log: (_, message) => lines.push(message),
    upstream: { backoff: { firstMs: 10, maxMs: 10 } },
    timing: { tickMs: 50, retry: { firstMs: 50, maxMs: 50 } },
    ...options,
  });
  onTestFinished(() => keeper.stop());
  const log = () => lines.join('\n');
  return {
    keeper,
    count,
    log,
    logs: (text: string) => until(`"${text}"`, () => log().includes(text)),
    ticks: (more: number) => {
      const last = count('getSignaturesForAddress') + more;
      return until('ticks', () => count('getSignaturesForAddress') >= last);
    },
  };
}

type Pilot = Awaited<ReturnType<typeof pilot>>;
const pilots: Pilot[] = [];
for (const [q, periods] of [7, 7, 7, 7, 1].entries()) pilots.push(await pilot(q, periods));
const [ann, ben, cat, dan, idler] = pilots as [Pilot, Pilot, Pilot, Pilot, Pilot];

const onMap = async ({ wallet }: Pilot) =>
  (await stargrid.fetchPlayer(trine, wallet))!.data.state.session.__option === 'Some';
const attackBy = ({ wallet }: Pilot) => stargrid.fetchPendingAttack(trine, wallet);
const silentRelay = () => mockEndpoint(() => ({ status: 404, body: '' }));

test('under a pause it tries no eviction, and afterwards it gives the player time again', async () => {
  await send(sdk.setPaused(trine, { ...studio, paused: true }));
  await stack.skipTime(3 * DAY);
  const { logs, ticks, log, count } = await keeperWith({});
  for (const { wallet } of pilots) await logs(`settle or evict ${wallet}:3:`);
  const simulations = count('simulateTransaction');
  await ticks(10);
  await send(sdk.setPaused(trine, { ...studio, paused: false }));
  await ticks(10);
  expect([await onMap(idler), count('simulateTransaction')]).toEqual([true, simulations]);

  await stack.skipTime(2 * DAY);
  await until('the eviction', async () => !(await onMap(idler)));
  expect(log()).not.toContain('failed');
});

test('it does not go on trying to move an attack that is too near its expiry', async () => {
  await stack.skipTime(DAY);
  for (const { signer } of [ann, cat]) await send(stargrid.settle(trine, { signer }));
  for (const { signer, wallet } of [ann, cat]) {
    const pending = (await stargrid.fetchWalletDraws(trine, wallet))[0]!;
    await stack.skipTo(pending.draw.readyAt);
    await sdk.finishDraw(trine, { signer, pending });
  }
  await send(stargrid.settle(trine, { signer: ben.signer }));
  for (const [{ signer }, target] of [
    [ann, ben],
    [cat, dan],
  ] as const) {
    await send(stargrid.startAttack(trine, { signer, target: target.wallet }));
    await stack.skipTime(60);
  }
  const source = sdk.sourceOf(sdk.EVMNET);
  await send(sdk.registerProvider(trine, { ...studio, source }));
  const provider = await sdk.providerAddress(trine, game, source);
  await send(sdk.announceSettings(trine, { ...studio, shared: { provider } }));
  await stack.skipTime(25 * DAY);
  await send(sdk.applySettings(trine, studio));

  const relays = [(await silentRelay()).url];
  const { count, ticks, logs, log } = await keeperWith({ relays, services: {} });
  // Ben's role affects nobody else, so it can still move.
  await logs('move ');
  await until('both refusals', () => count('simulateTransaction') >= 3);
  await ticks(20);
  expect([count('simulateTransaction'), count('sendTransaction')]).toEqual([3, 1]);
  expect(log()).not.toContain('failed');
});

test('it calls off no expired attack while a relay that may have the round is failing', async () => {
  await stack.skipTime(6 * DAY);
  const broken = await mockEndpoint(() => ({ status: 503, body: '' }));
  const relays = [(await silentRelay()).url, broken.url];
  const { keeper, logs, count } = await keeperWith({ relays, services: {} });
  for (const raider of [ann, cat])
    await logs(`call off ${(await attackBy(raider))!.address} failed`);
  expect(count('simulateTransaction')).toBe(0);
  expect((await keeper.health()).games.stargrid?.expiredDraws).toBe(3);
});

test("it settles an expired attack that it can, calls off the other, and leaves a player's own draw", async () => {
  const [answered, withheld] = [(await attackBy(ann))!, (await attackBy(cat))!];
  const round = sdk.roundAt(stack.beacon.beacon, answered.draw.readyAt);
  const patchy = await mockEndpoint((request) =>
    request.path.endsWith(`/${round}`)
      ? relayTo(stack.beacon.url, request)
      : { status: 404, body: '' },
  );
  const relays = [(await silentRelay()).url, patchy.url];
  const { logs, log, ticks } = await keeperWith({ relays, services: {} });
  await logs(`settle ${answered.address}: `);
  await logs(`call off ${withheld.address}: `);
  await ticks(10);
  expect(log()).not.toContain('failed');
  expect([await attackBy(ann), await attackBy(cat)]).toEqual([null, null]);
  expect(await stargrid.fetchWalletDraws(trine, ben.wallet)).toHaveLength(1);
});
