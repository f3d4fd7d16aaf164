import type { KeyPairSigner } from '@solana/kit';
import { sharedStack } from '@trine/demo';
import { tokenBalance, transferTokens } from '@trine/sdk';
import * as stargrid from '@trine/sdk/stargrid';
import { expect, test } from 'vitest';
import { DAY, HOUR, newPilot, send } from './stargrid-support';

const { Water, Earth } = stargrid.Element;

const stack = await sharedStack();
const { trine } = stack;
const pilot = (element: stargrid.Element) => newPilot(stack, element);

async function whereIs(signer: KeyPairSigner) {
  return stargrid.sessionOf((await stargrid.fetchStanding(trine, signer.address)).player).hex;
}

test('swaps and stakes pay exactly what they quote, with no slippage allowed', async () => {
  const signer = await stack.newWallet();
  const { produced, lp } = stargrid.elementTokens(trine, Water);
  const order = { signer, element: Water, slippageBps: 0 };
  const buy = { ...order, direction: 'buy', amount: 1_234_567n } as const;
  const { output } = await stargrid.quoteSwap(trine, buy);
  await send(stargrid.swap(trine, buy));
  expect(await tokenBalance(trine, signer.address, produced)).toBe(output);
  await send(stargrid.swap(trine, { ...order, direction: 'sell', amount: output }));
  await send(stargrid.buyAtLeast(trine, { ...order, amount: 777n }));
  expect(await tokenBalance(trine, signer.address, produced)).toBeGreaterThanOrEqual(777n);

  await send(stargrid.createDriver(trine, { signer }));
  await send(stargrid.stakeLiquidity(trine, { ...order, counters: 20, payWith: 'stable' }));
  expect(await tokenBalance(trine, signer.address, lp)).toBeLessThan(3n);
  await expect(
    stargrid.stakeLiquidity(trine, { ...order, counters: 1, payWith: 'lp' }),
  ).rejects.toMatchObject({ kind: 'insufficient-tokens' });
  const quote = await stargrid.quoteStake(trine, { element: Water, counters: 1 });
  await send(
    transferTokens(trine, {
      signer: stack.authority,
      token: lp,
      to: signer.address,
      amount: quote.lp,
    }),
  );
  await send(stargrid.stakeLiquidity(trine, { ...order, counters: 1, payWith: 'lp' }));
  const stakes = await stargrid.fetchStakes(trine, signer.address);
  expect(stakes.map(({ data }) => data.state.unminted)).toEqual([20, 1]);
  await expect(stargrid.quoteStake(trine, { element: Water, counters: 21 })).rejects.toMatchObject({
    reason: 'BadCounterCount',
  });
});

test('a swap signed at one price fails once the pool has moved past its slippage', async () => {
  const [slow, fast] = [await stack.newWallet(), await stack.newWallet()];
  const order = { element: Earth, direction: 'buy', amount: 2_000_000_000n } as const;
  const signedEarly = await stargrid.swap(trine, { ...order, signer: slow });
  await send(stargrid.swap(trine, { ...order, signer: fast }));
  await expect(signedEarly.send()).rejects.toMatchObject({ kind: 'failed' });
});

test('paths go round Counters and dear planets, and an area loads across regions', async () => {
  // A region's edge runs between q = 63 and q = 64.
  const [alice, bob] = [await pilot(Water), await pilot(Earth)];
  await alice.logIn({ hex: { q: 63, s: -70 } });
  await bob.logIn({ hex: { q: 64, s: -70 } });
  const beyond = { q: 65, s: -70 };
  expect(await stargrid.findPath(trine, alice.wallet, { q: 64, s: -70 })).toBeNull();
  expect(await stargrid.findPath(trine, alice.wallet, beyond)).toMatchObject({ cost: 3 });
  expect(await stargrid.findPath(trine, alice.wallet, { q: 63, s: -83 })).toBeNull();

  await stack.skipTime(HOUR);
  await send(stargrid.foundPlanet(trine, { signer: bob.signer, path: [beyond] }));
  expect(await stargrid.findPath(trine, alice.wallet, { q: 64, s: -70 })).toEqual({
    path: [{ q: 64, s: -70 }],
    cost: 2,
  });
  await expect(
    send(stargrid.moveCounter(trine, { signer: alice.signer, to: { q: 64, s: -70 } })),
  ).rejects.toMatchObject({ reason: 'PathTooCostly' });
  await send(stargrid.moveCounter(trine, { signer: alice.signer, to: { q: 62, s: -70 } }));

  const cells = await stargrid.fetchArea(trine, stargrid.areaAround({ q: 64, s: -70 }, 3));
  expect(cells.map(({ hex }) => hex.q).sort()).toEqual([62, 63, 64, 65]);
  const occupants = await stargrid.fetchOccupants(trine, cells);
  expect(occupants.map(({ counter }) => counter.mint).sort()).toEqual(
    [alice.counter, bob.counter].sort(),
  );

  await stack.skipTime(HOUR);
  await send(stargrid.jump(trine, { signer: alice.signer, to: { q: 63, s: -70 } }));
  expect(await whereIs(alice.signer)).toEqual({ q: 63, s: -70 });
  const allowed = async (hex: stargrid.Hex) => {
    const { state } = (await stargrid.fetchStanding(trine, bob.wallet)).player.data;
    const terrain = stargrid.terrainOf(await stargrid.fetchCell(trine, hex), bob.wallet);
    const { mayFound, mayGrow, mayMark } = stargrid.rules;
    return [mayFound(terrain), mayMark(terrain, false), mayGrow(state, hex, terrain)];
  };
  expect(await allowed({ q: 66, s: -70 })).toEqual([true, false, false]);
  expect(await allowed({ q: 63, s: -70 })).toEqual([false, true, false]);
  expect(await allowed(beyond)).toEqual([false, false, true]);
  await send(stargrid.choosePlanet(trine, { signer: bob.signer, hex: beyond }));
  expect(await allowed(beyond)).toEqual([false, false, false]);
  const { player } = await stargrid.fetchStanding(trine, bob.wallet);
  expect(stargrid.sessionOf(player).growing).toMatchObject({ value: { hex: beyond } });
});

test('a guest lands on an evicted host’s planet, and the host lands beside it', async () => {
  const [host, guest, home] = [await pilot(Water), await pilot(Water), { q: -200, s: 9 }];
  await host.logIn({ hex: home }, 1);
  const trust = { signer: host.signer, other: guest.wallet };
  await send(stargrid.setTrust(trine, { ...trust, approved: true }));
  expect(await stargrid.fetchRelations(trine, guest.wallet)).toEqual([
    {
      other: host.wallet,
      now: { given: false, received: false, allied: false },
      next: { given: false, received: true, allied: false },
      ended: false,
    },
  ]);

  await stack.skipTime(3 * DAY);
  await send(stargrid.evict(trine, { signer: guest.signer, wallet: host.wallet }));
  await guest.logIn({ hex: home });
  await send(stargrid.reclaimCounter(trine, host));
  await send(stargrid.setTrust(trine, { ...trust, approved: false }));
  await expect(host.logIn({ hex: { q: -199, s: 9 }, beside: home })).rejects.toMatchObject({
    reason: 'CounterResting',
  });

  await stack.skipTime(DAY);
  await host.logIn({ hex: { q: -199, s: 9 }, beside: home });
  const { planets, user } = await stargrid.economicInformation(trine, host.wallet, Water);
  expect(await stargrid.fetchPlanets(trine, { owner: host.wallet })).toHaveLength(1);
  expect(planets.mine).toBeGreaterThan(6_092_000n);
  expect(user.withdrawable.water).toBeGreaterThan(0n);
  await send(stargrid.closeTrust(trine, trust));
  expect(await stargrid.fetchRelations(trine, host.wallet)).toEqual([]);
});
