// Each fault is met on a replay of the played world, and must end in the tables of a clean run.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Address } from '@solana/kit';
import { until } from '@trine/demo';
import {
  type Db,
  type Index,
  type IndexOptions,
  openStore,
  startIndex,
  type StoreOptions,
} from '@trine/index';
import * as sdk from '@trine/sdk';
import { type Change, UNREADABLE_EVENT } from '@trine/sdk/indexed';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from 'vitest';
import { Follower } from '../../src/intake/follower';
import { ChainNode } from '../../src/intake/node';
import { prepare } from '../../src/intake/prepare';
import type { Store } from '../../src/store/open';
import type { Doom } from './doomed';
import { ask, caughtUp, type Dump, dump, stateOf } from './indexes';
import { Replay, type Tape } from './tape';

export interface Recorded {
  readonly tape: Tape;
  readonly wallets: readonly Address[];
  /** Of an index that followed the real chain. */
  readonly tables: Dump;
}

/** Token amounts are read on a timer, and all else is exact at once. */
export const exact = (tables: Dump) => ({ ...tables, token_amounts: [] });

export function replaying(tape: Tape, options: Partial<IndexOptions>, node = new Replay(tape)) {
  const index = startIndex({ rpc: node.rpc, deployment: tape.deployment, ...options });
  onTestFinished(() => index.stop());
  return { index, node };
}

export function advance(index: Index, node: Replay, head: number) {
  node.head = head;
  return caughtUp(index, node.slot);
}

class Killed extends Error {}

/** `newStore` gives an empty database that outlasts its process. */
export function faultsLoseNothing(
  { tape, wallets, tables }: Recorded,
  newStore: (folder: string) => Promise<StoreOptions>,
) {
  const zodiac = tape.deployment.programs.zodiac!;
  const end = tape.frames.length - 1;
  let folder: string;
  let store: Store;
  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'trine-index-'));
    store = await openStore(await newStore(join(folder, 'shared')));
  });
  afterEach(() => store.db.deleteFrom('chain').execute());
  afterAll(async () => {
    await store.close();
    await rm(folder, { recursive: true });
  });

  /** The intake, one round at a time. It remembers nothing between rounds, as after a restart. */
  async function intake(
    node: Replay,
    { pageSize = 1_000, announced }: { pageSize?: number; announced?: bigint } = {},
  ) {
    const { db } = store;
    const trine = sdk.createTrine({ rpc: node.rpc, deployment: tape.deployment });
    const chain = new ChainNode(node.rpc, new AbortController().signal);
    await prepare(db, trine, chain, 1_000);
    const context = {
      db,
      node: chain,
      trine,
      pageSize,
      log: () => undefined,
      onWrite: () => undefined,
    };
    for (const program of sdk.PROGRAMS)
      await new Follower(program, context).catchUp(() => announced);
    return exact(await dump(store.db));
  }
  function at(head: number) {
    return Object.assign(new Replay(tape), { head });
  }
  async function rebuilt(node: Replay) {
    await store.db.deleteFrom('chain').execute();
    return intake(node);
  }
  const cursor = () =>
    store.db
      .selectFrom('cursors')
      .selectAll()
      .where('program', '=', 'zodiac')
      .executeTakeFirstOrThrow();
  const startsAt = async () => (await cursor()).history_starts_at;

  test('built in one go, from short pages, it has the tables of one that followed along', async () => {
    expect(await intake(at(end), { pageSize: 7 })).toEqual(exact(tables));
  });

  test('cut off at any statement or call, it resumes with nothing lost or doubled', async () => {
    const node = at(0);
    let left = Infinity;
    const countDown = () => {
      if (left-- <= 0) throw new Killed();
    };
    const db: Db = store.db.withPlugin({
      transformQuery: ({ node }) => (countDown(), node),
      transformResult: ({ result }) => Promise.resolve(result),
    });
    const trine = sdk.createTrine({ rpc: node.rpc, deployment: tape.deployment });
    const quiet = { log: () => undefined, onWrite: () => undefined };
    let kills = 0;
    await prepare(store.db, trine, new ChainNode(node.rpc, new AbortController().signal), 1_000);
    node.onCall = countDown;
    // Each try gets one step further than the last, so every step of the round is cut once.
    for (const head of [1, 10, 17, end]) {
      node.head = head;
      for (const program of sdk.PROGRAMS) {
        const stride = head === 10 || program === 'market' ? 1 : 9;
        for (let steps = 0, done = false; !done; steps += stride) {
          const chain = new ChainNode(node.rpc, new AbortController().signal);
          left = steps;
          done = await new Follower(program, { db, node: chain, trine, pageSize: 1_000, ...quiet })
            .catchUp()
            .then(
              () => true,
              (error: unknown) => {
                if (!(error instanceof Killed)) throw error;
                return ++kills < 0;
              },
            );
        }
      }
    }
    expect(kills).toBeGreaterThan(100);
    expect(exact(await dump(store.db))).toEqual(exact(tables));
  });

  test('killed in the middle of a write, it opens again and ends with the same tables', async () => {
    const tapeFile = join(folder, 'tape.json');
    await writeFile(tapeFile, JSON.stringify(tape));
    const options = await newStore(join(folder, 'killed'));
    const doom: Doom = { tapeFile, store: options, head: 2, writes: 8 };
    const script = fileURLToPath(new URL('doomed.ts', import.meta.url));
    const child = spawn(process.execPath, ['--import', 'tsx', script, JSON.stringify(doom)], {
      stdio: 'inherit',
    });
    expect(await once(child, 'exit')).toEqual([null, 'SIGKILL']);

    const { index, node } = replaying(tape, options, at(end));
    const cursors = await (await index.database()).selectFrom('cursors').select('slot').execute();
    expect(cursors.every(({ slot }) => slot > 0n)).toBe(true);
    expect(await caughtUp(index, node.slot)).toEqual(tables);
  });

  test("a dropped fork's rows go, and return once if its transactions land again", async () => {
    // The fork has sales, notices, a new day's players and closed accounts.
    const node = Object.assign(at(20), { unfinalized: 8 });
    const before = await intake(node);
    const provisional = await store.db.selectFrom('provisional').selectAll().execute();
    expect(provisional.length).toBeGreaterThan(10);
    node.forkAfter(12);
    const after = await intake(node);
    expect(before.sales.length - after.sales.length).toBeGreaterThan(0);
    const changes = await store.db.selectFrom('changes').select('change').execute();
    expect(changes.filter(({ change }) => change.reset).length).toBeGreaterThan(
      sdk.PROGRAMS.length,
    );
    expect(after).toEqual(await rebuilt(node));

    // This time the index sees only the outcome: the same signatures in other slots.
    const other = Object.assign(at(20), { unfinalized: 8 });
    await rebuilt(other);
    other.forkAfter(12);
    Object.assign(other, { head: end, unfinalized: 0 });
    const landed = await intake(other);
    expect(await store.db.selectFrom('provisional').selectAll().execute()).toEqual([]);
    expect([landed.events.length, landed.tallies]).toEqual([tables.events.length, tables.tallies]);
    expect(landed).toEqual(await rebuilt(other));
  });

  test('a transaction that is listed late takes its place, and its slot is not claimed before', async () => {
    const node = Object.assign(at(0), { crowded: true });
    await intake(node);
    node.head = 1;
    const late = node.entries(zodiac).findLast(({ slot }) => slot === node.slot)!;
    node.unlisted = late.signature;
    const partial = await intake(node, { announced: BigInt(late.slot) });
    expect((await cursor()).slot).toBe(BigInt(late.slot - 1));
    node.unlisted = undefined;
    const whole = await intake(node);
    expect(whole.events.length).toBeGreaterThan(partial.events.length);
    expect(whole).toEqual(await rebuilt(node));
  });

  test('a slot that is finalized between two pages of a listing is final as a whole', async () => {
    const node = Object.assign(at(1), { crowded: true, unfinalized: 1 });
    node.onCall = (method) => {
      const pages = node.calls.filter((it) => it === method).length;
      if (method === 'getSignaturesForAddress' && pages === 2) node.unfinalized = 0;
    };
    await intake(node, { pageSize: 3 });
    expect(await store.db.selectFrom('provisional').selectAll().execute()).toEqual([]);
    node.head = 2;
    expect(await intake(node)).toEqual(await rebuilt(node));
  });

  test('cut or lost logs leave the state whole, and the history says where', async () => {
    const node = at(0);
    await intake(node);
    node.head = end;
    const [cut, lost] = node
      .entries(zodiac)
      .filter(({ slot }) => slot > tape.frames[0]!.slot)
      .map((it) => it.signature);
    node.logs = (signature, logs) =>
      signature === cut ? [logs![0]!, 'Log truncated'] : signature === lost ? null : logs;
    expect(stateOf(await intake(node))).toEqual(stateOf(tables));
    const marked = await store.db
      .selectFrom('events')
      .innerJoin('event_links', 'event_links.id', 'events.id')
      .select(['signature', 'events.name'])
      .distinct()
      .where('signature', 'in', [cut, lost] as never[])
      .where('events.program', '=', 'zodiac')
      .where('address', 'in', wallets)
      .execute();
    expect(marked.map(({ name }) => name)).toEqual([UNREADABLE_EVENT, UNREADABLE_EVENT]);
  });

  test('a node with pruned history gives the whole state, and a history that says where it starts', async () => {
    const firstSlot = tape.frames[15]!.slot;
    const late = await intake(Object.assign(at(end), { firstSlot }));
    expect(stateOf(late)).toEqual(stateOf(tables));
    expect(await startsAt()).toBe(BigInt(firstSlot));
    expect(late.events).toEqual(
      tables.events.filter((row) => Number(row.split(',')[4]) >= firstSlot),
    );

    // It was pruned while the index was away, past transactions that were still provisional.
    for (const refusesUnknown of [false, true]) {
      const early = await rebuilt(at(8));
      expect(await startsAt()).toBeNull();
      const resumed = await intake(Object.assign(at(end), { firstSlot, refusesUnknown }));
      expect(stateOf(resumed)).toEqual(stateOf(tables));
      expect(await startsAt()).toBe(BigInt(firstSlot));
      expect(resumed.events).toEqual([...early.events, ...late.events].sort());
    }
  });

  test("another chain's database is refused, and left as it is", async () => {
    const before = await intake(at(1));
    await expect(intake(Object.assign(at(end), { genesis: 'other' }))).rejects.toThrow(
      /another chain.*delete from chain/,
    );
    expect(exact(await dump(store.db))).toEqual(before);
  });

  test('with no notification it polls, it says when it lags, and deleted it rebuilds', async () => {
    const { index, node } = replaying(tape, {
      ...(await newStore(join(folder, 'polled'))),
      pollMs: 300,
    });
    const changes: Change[] = [];
    await advance(index, node, 0);
    index.onChange((change) => changes.push(change));

    node.head = 1;
    await until('a poll', () => index.status().slot >= node.slot);
    expect(new Set(changes.map(({ program }) => program))).toEqual(new Set([...sdk.GAMES, 'pass']));
    const [wallet] = wallets as [Address];
    expect((await ask(index, 'history', { address: wallet })).items[0]?.finalized).toBe(false);

    node.onCall = () => Promise.reject(new Error('The RPC server is down.'));
    await until('the lag to show', () => index.status().state === 'lagging');
    expect(index.status().problem).toContain('The RPC server is down.');
    await expect(ask(index, 'wallet', { wallet, minSlot: node.slot + 1 })).rejects.toMatchObject({
      code: 'behind',
      status: 503,
    });
    node.onCall = () => undefined;
    node.unfinalized = 0;
    expect(exact(await advance(index, node, end))).toEqual(exact(tables));
    expect((await ask(index, 'history', { address: wallet })).items[0]?.finalized).toBe(true);

    const db = await index.database();
    await db.insertInto('sponsor_signed').values({ signature: 'kept', day: 1 }).execute();
    await db.deleteFrom('events').execute();
    changes.length = 0;
    await db.deleteFrom('chain').execute();
    await until('the rebuild', () => changes.some(({ reset }) => reset));
    expect(await caughtUp(index, node.slot)).toEqual(tables);
    expect(await db.selectFrom('sponsor_signed').selectAll().execute()).toHaveLength(1);
  });
}
