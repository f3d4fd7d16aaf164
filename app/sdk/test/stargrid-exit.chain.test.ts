import { startStack } from '@trine/demo';
import {
  createTrine,
  type ExitStep,
  expireDraw,
  listExitSteps,
  recoverDeployment,
  runExit,
  setPaused,
  settleDraw,
  tokenBalance,
} from '@trine/sdk';
import * as stargrid from '@trine/sdk/stargrid';
import { afterAll, expect, test } from 'vitest';
import { DAY, HOUR, newPilot, send } from './stargrid-support';

const { Water } = stargrid.Element;

// The story skips months and removes the beacon, so it has a chain of its own.
const stack = await startStack({
  games: ['stargrid'],
  keeper: false,
  settings: { stargrid: { tuning: { raider_bps: 10_000 } } },
});
afterAll(() => stack.stop());
const { trine } = stack;
const [alice, bob] = [await newPilot(stack, Water), await newPilot(stack, Water)];

const roleDrawOf = async ({ counter }: typeof alice) =>
  stargrid.roleDraw(trine, await stargrid.fetchCounter(trine, counter))!;
const attack = () => send(stargrid.startAttack(trine, { ...alice, target: bob.wallet }));

test('a booking that can still be taken back does not raise the suggested burn', async () => {
  await alice.logIn({ hex: { q: 0, s: 0 } });
  await bob.logIn({ hex: { q: 1, s: 0 } });
  const suggest = (wallet: typeof bob.wallet) =>
    stargrid.suggestBurn(trine, wallet, { element: Water, periods: 7 });
  const [calm, own] = [await suggest(alice.wallet), await suggest(bob.wallet)];
  const floor = (await stargrid.fetchWorld(trine)).ledger[0]!.floors.blight;
  const inflated = { fuel: { ...own.fuel, bridged: 100n * floor }, periods: 1 };
  await send(stargrid.prepay(trine, { ...bob, prepayment: inflated }));
  expect(await suggest(alice.wallet)).toEqual(calm);
  await send(stargrid.prepay(trine, { ...bob, prepayment: own }));
});

test('the SDK knows of a peace before the game refuses the attack', async () => {
  await stack.skipTime(6 * DAY);
  for (const pilot of [alice, bob]) await send(stargrid.settle(trine, pilot));
  await stack.skipTime(HOUR);
  await send(settleDraw(trine, { ...alice, pending: await roleDrawOf(alice) }));
  const refusal = async () => {
    const { world, player } = await stargrid.fetchStanding(trine, alice.wallet);
    return stargrid.attackRefusal(world.moment, {
      player: player.data,
      counter: (await stargrid.fetchCounter(trine, alice.counter)).data,
      target: (await stargrid.fetchStanding(trine, bob.wallet)).player.data,
      allied: false,
    });
  };
  expect(await refusal()).toBeNull();
  await attack();
  await stack.skipTime(HOUR);
  const pending = (await stargrid.fetchPendingAttack(trine, bob.wallet))!;
  await send(settleDraw(trine, { ...alice, pending }));
  expect(await refusal()).toMatch(/peace/);
  await expect(attack()).rejects.toMatchObject({ reason: 'AtPeace' });
});

test('with no studio, keeper or beacon, both sides of an attack get everything back', async () => {
  await send(stargrid.setTrust(trine, { ...alice, other: bob.wallet, approved: true }));
  await send(stargrid.setTrust(trine, { ...bob, other: alice.wallet, approved: true }));
  const order = { element: Water, counters: 2, payWith: 'stable' } as const;
  await send(stargrid.stakeLiquidity(trine, { ...alice, ...order }));
  await stack.skipTime(HOUR);
  await attack();
  await send(setPaused(trine, { game: 'stargrid', signer: stack.authority, paused: true }));
  await stack.abandon();

  const rpc = stack.rpcUrl;
  const deployment = await recoverDeployment({ rpc, programs: trine.deployment.programs });
  const alone = createTrine({ rpc, deployment });
  const names = (steps: readonly ExitStep[]) => steps.map(({ id }) => id.split(' ')[1]);
  const leave = async (pilot: typeof alice) => {
    const { done, failed, left } = await runExit(alone, pilot);
    expect(failed).toEqual([]);
    return { done: names(done.map(({ step }) => step)), left: names(left) };
  };
  const { lp, produced } = stargrid.elementTokens(trine, Water);
  const lpBefore = await tokenBalance(trine, alice.wallet, lp);
  const { user } = await stargrid.economicInformation(trine, alice.wallet, Water);

  await stack.skipTime(29 * DAY);
  expect(await leave(alice)).toEqual({
    done: ['mint', 'mint'],
    left: ['expire', 'counter', 'water', 'stake', 'stake', 'approval'],
  });
  await stack.skipTime(DAY);
  expect(await leave(alice)).toEqual({
    done: ['expire', 'counter', 'water', 'approval'],
    left: ['stake', 'stake', 'trust'],
  });
  const { world, player } = await stargrid.fetchStanding(trine, bob.wallet);
  expect(stargrid.rules.evictableAt(world.moment, player.data.state)).toBe(2n ** 63n - 1n);
  const givingUp = await expireDraw(trine, { ...bob, pending: await roleDrawOf(bob) });
  expect(givingUp.forfeit).toMatch(/raider/);
  await givingUp.send();

  await stack.skipTime(60 * DAY);
  expect(await stargrid.fetchRelations(trine, alice.wallet)).toMatchObject([{ mayDecline: true }]);
  expect(await leave(alice)).toEqual({ done: ['stake', 'stake', 'trust'], left: [] });
  expect(await leave(bob)).toEqual({ done: ['counter', 'water', 'stake'], left: [] });

  const staked = 3n * world.moment.settings.counterStake.water;
  expect(await tokenBalance(trine, alice.wallet, lp)).toBe(lpBefore + staked);
  expect(await tokenBalance(trine, alice.wallet, produced)).toBeGreaterThan(
    user.withdrawable.water,
  );
  expect(await stargrid.fetchCounters(trine, alice.wallet)).toHaveLength(3);
  expect(await stargrid.fetchRelations(trine, bob.wallet)).toEqual([]);
  expect(await listExitSteps(alone, (await stack.newWallet()).address)).toEqual([]);
});
