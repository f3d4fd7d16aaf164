// Every reader, action and route, with each of its RPC calls failing in turn.

import { setTimeout as sleep } from 'node:timers/promises';
import { startStack } from '@trine/demo';
import * as sdk from '@trine/sdk';
import * as market from '@trine/sdk/market';
import * as modragon from '@trine/sdk/modragon';
import * as pass from '@trine/sdk/pass';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { RPC_METHODS } from '../../server/src/http/rpc-proxy';
import { marketStory } from './failing-calls/market';
import { modragonStory } from './failing-calls/modragon';
import { passStory } from './failing-calls/pass';
import { sweepKeeper, sweepRoutes } from './failing-calls/routes';
import { exitStory, sharedStory } from './failing-calls/shared';
import { stargridStory } from './failing-calls/stargrid';
import { Sweep } from './failing-calls/sweep';
import { zodiacStory } from './failing-calls/zodiac';

/** These take a connection, and make no call with it. So do those whose names end in `Address`. */
const OFFLINE: unknown[] = [
  sdk.actionOf,
  sdk.gameOf,
  sdk.inProgram,
  sdk.mintNftAccounts,
  sdk.parseEvents,
  sdk.programAt,
  sdk.programOf,
  sdk.readFrom,
  sdk.tokenBySymbol,
  zodiac.inZodiac,
  zodiac.pendingFight,
  zodiac.pendingHatch,
  stargrid.elementToken,
  stargrid.elementTokens,
  stargrid.roleDraw,
  market.inMarket,
  market.tradesIn,
  modragon.hatchDraw,
  modragon.layDraw,
  modragon.stoneToken,
  pass.inPass,
  pass.readPassInstruction,
  pass.suggestedTerms,
];

const stack = await startStack({
  keeper: false,
  claimants: 6,
  settings: {
    zodiac: { tuning: { recycling_min_cards: 1 } },
    stargrid: { planet_sales: false, tuning: { raider_bps: 10_000 } },
  },
});
const sweep = new Sweep(stack);
const noteLeak = (reason: unknown) => sweep.leaks.push(reason);
beforeAll(() => void process.on('unhandledRejection', noteLeak));
afterEach(() => expect(sweep.leaks.splice(0)).toEqual([]));
afterAll(async () => {
  process.off('unhandledRejection', noteLeak);
  await stack.stop();
});

test('the sweep finds a leaked rejection, and a failure that is passed off as an answer', async () => {
  async function leaky(trine: sdk.Trine) {
    const early = sdk.chainTime(trine);
    await sleep(5);
    return early;
  }
  await expect(sweep.read(leaky)).rejects.toThrow(
    'with call 1 (getMultipleAccounts) failing, leaked',
  );
  const silent = (trine: sdk.Trine) => sdk.chainTime(trine).catch(() => 0n);
  await expect(sweep.read(silent)).rejects.toThrow('with call 1 (getMultipleAccounts) failing');
});

let ann: Awaited<ReturnType<typeof zodiacStory>>;
let pilot: Awaited<ReturnType<typeof stargridStory>>;
let breeder: Awaited<ReturnType<typeof modragonStory>>;

test('Zodiac', async () => void (ann = await zodiacStory(sweep)));
test('StarGrid', async () => void (pilot = await stargridStory(sweep)));
test('MODragon', async () => void (breeder = await modragonStory(sweep)));
test('the market', () => marketStory(sweep, ann.signer, ann.spare));
test('the pass', () => passStory(sweep));
test('what the games share', () => sharedStory(sweep, ann.signer, ann.spare));
test('the exit', () =>
  exitStory(sweep, breeder.signer, [pilot.signer.address, ann.signer.address]));

test('no export that takes a connection is left out', () => {
  const modules = { sdk, zodiac, stargrid, modragon, market, pass, tokenSwap: stargrid.tokenSwap };
  const connected = Object.entries(modules).flatMap(([module, exports]) =>
    Object.entries(exports as object)
      .filter(([, it]) => typeof it === 'function')
      .filter(([, it]) => /^[^(]*\([^)]*\b(trine|rpc)\b/.test(String(it)))
      .map(([name, fn]) => ({ name: `${module}.${name}`, fn: fn as unknown })),
  );
  expect(connected.length).toBeGreaterThan(150);
  const left = connected.filter(
    ({ name, fn }) => !sweep.covered.has(fn) && !OFFLINE.includes(fn) && !name.endsWith('Address'),
  );
  expect(left.map(({ name }) => name)).toEqual([]);
});

test("the server's /rpc offers every method that the SDK called", () => {
  expect([...sweep.recorder.methods].filter((method) => !RPC_METHODS.has(method))).toEqual([]);
});

test('every route', async () => {
  const { untried, failures } = await sweepRoutes(stack, {
    zodiac: [ann.card],
    stargrid: [pilot.counter, pilot.driver],
    modragon: [breeder.dragon],
  });
  expect(untried).toEqual([]);
  expect(failures).toBeGreaterThan(50);
});

test.each(sdk.GAMES)("the keeper's start and health, in %s", async (game) => {
  expect(await sweepKeeper(stack, game)).toBeGreaterThan(3);
});
