import { startStack, until } from '@trine/demo';
import { type Index, type IndexOptions, startIndex } from '@trine/index';
import { startPostgres } from '@trine/index/testing';
import { inCheckout } from '@trine/node';
import * as sdk from '@trine/sdk';
import type { Change } from '@trine/sdk/indexed';
import { RpcPool } from '@trine/sdk/rpc';
import { afterAll, describe, expect, test } from 'vitest';
import { answersEqualTheChain, chainHistory } from './support/answers';
import { advance, exact, faultsLoseNothing, replaying } from './support/faults';
import { ask, caughtUp } from './support/indexes';
import { play, SETTINGS } from './support/play';
import { recorder, Replay } from './support/tape';

const HOUR_MS = 3_600_000;
const SEED = process.env.SEED ?? '1';
const cacheFolder = inCheckout('target');

const postgres = await startPostgres();
const stack = await startStack({ keeper: false, claimants: 4, settings: SETTINGS });
const follow = (options: Partial<IndexOptions>) =>
  startIndex({
    rpc: new RpcPool([stack.rpcUrl]).plainClient(),
    deployment: stack.deployment,
    ...options,
  });
// Only its subscriptions can wake the one, and the other has none.
const indexes = {
  PGlite: follow({ cacheFolder, subscriptionsUrl: stack.chain.wsUrl, pollMs: HOUR_MS }),
  Postgres: follow({ url: await postgres.createDatabase() }),
};
const leave = async () => {
  await Promise.all(Object.values(indexes).map((index) => index.stop()));
  await stack.stop();
};
afterAll(async () => {
  await leave();
  await postgres.stop();
});

await until('the subscriptions', () => indexes.PGlite.status().subscribed);
const camera = await recorder(stack);
await camera.record();
const cast = await play(stack, SEED, () => camera.record());
const tape = await camera.finish();
const history = await chainHistory(stack.trine);

const eventCount = async (index: Index) =>
  (await (await index.database()).selectFrom('events').select('id').execute()).length;
const logged = history.flatMap(({ events }) => events).length;
const heardAll = await until(
  'the last notification',
  async () => (await eventCount(indexes.PGlite)) === logged,
);
const { slot } = await sdk.chainClock(stack.trine);
for (const index of Object.values(indexes)) index.wake();
const [tables, onPostgres] = await Promise.all([
  caughtUp(indexes.PGlite, slot),
  caughtUp(indexes.Postgres, slot),
]);

describe('after seeded random play', () => {
  afterAll(leave);

  test('subscriptions alone brought every event, and both databases hold the same', () => {
    expect([heardAll, tables.events.length]).toEqual([true, logged]);
    expect(cast.randomActions).toBeGreaterThan(30);
    expect(onPostgres).toEqual(tables);
  });

  describe.each(Object.entries(indexes))('%s answers as the chain does', (_, index) => {
    answersEqualTheChain(index, stack, cast, history);
  });
});

const recorded = { tape, wallets: cast.wallets, tables };

describe('faults, on PGlite', () => {
  faultsLoseNothing(recorded, (folder) => Promise.resolve({ folder, cacheFolder }));
});

describe('faults, on Postgres', () => {
  faultsLoseNothing(recorded, async () => ({ url: await postgres.createDatabase() }));

  test('of two servers one writes, both hear each change, and the other takes over', async () => {
    const url = await postgres.createDatabase();
    const first = replaying(tape, { url, pollMs: HOUR_MS });
    await advance(first.index, first.node, 3);
    const second = replaying(tape, { url, pollMs: HOUR_MS });
    await caughtUp(second.index, first.node.slot);
    const heard = [first, second].map(({ index }) => {
      const changes: Change[] = [];
      index.onChange((change) => changes.push(change));
      return changes;
    });

    // Only the second server is asked, and it has the first catch up.
    first.node.head = 6;
    await caughtUp(second.index, first.node.slot);
    await caughtUp(first.index, first.node.slot);
    expect([first.index.status().writer, second.index.status().writer, second.node.calls]).toEqual([
      true,
      false,
      [],
    ]);
    expect(heard[0]?.length).toBeGreaterThan(1);
    expect(heard[1]).toEqual(heard[0]);

    second.node.head = second.node.end;
    await first.index.stop();
    expect(exact(await caughtUp(second.index, second.node.slot))).toEqual(exact(tables));
  });

  test('while the database is lost it says so, and it goes on with the old one or an empty one', async () => {
    const url = await postgres.createDatabase();
    const { index, node } = replaying(tape, { url, pollMs: HOUR_MS }, new Replay(tape));
    await advance(index, node, 5);
    // The server dies while a round is under way.
    node.onCall = async (method) => {
      if (method !== 'getTransaction') return;
      node.onCall = () => undefined;
      await postgres.crash();
    };
    node.head = node.end;
    index.wake();
    await until('the loss to show', () => index.status().state === 'down');
    expect(index.status().problem).toContain('no database');
    await expect(ask(index, 'report', {})).rejects.toMatchObject({
      code: 'unavailable',
      status: 503,
    });
    await postgres.restart();
    expect(exact(await caughtUp(index, node.slot))).toEqual(exact(tables));

    const name = new URL(url).pathname.slice(1);
    await postgres.administer(`drop database ${name} with (force)`);
    await until('the loss to show', () => index.status().state === 'down');
    await postgres.administer(`create database ${name}`);
    expect(exact(await caughtUp(index, node.slot))).toEqual(exact(tables));
  });
});
