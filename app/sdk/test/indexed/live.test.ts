import { address } from '@solana/kit';
import { createTrine, type Deployment, type Trine, type TrineRpc } from '@trine/sdk';
import { type AccountSource, browseListings, Live, readIndexed } from '@trine/sdk/indexed';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Answers } from '../../src/indexed/live/answers';

const deployment = {
  cluster: 'local',
  programs: { zodiac: address('Stake11111111111111111111111111111111111111') },
} as unknown as Deployment;
const connect = (index?: AccountSource): Trine =>
  createTrine({ rpc: {} as TrineRpc, deployment, index });

afterEach(() => void vi.useRealTimers());

describe('a list that others change every second', () => {
  const LIST_BYTES = 3_000;
  const HEADER_BYTES = 650;

  async function watch(streamBytes: number) {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    let asked = 0;
    const ask = () => Promise.resolve(++asked);
    const question = { name: 'list', tags: ['tag'], ask, size: () => LIST_BYTES };
    const answers: Answers = new Answers((names) =>
      names.forEach(() => void answers.get(question)),
    );
    await answers.get(question);
    /** Gives whether it was read again at once. */
    async function change(urgent = false) {
      const before = asked;
      answers.spend(streamBytes);
      answers.overtake(new Set(['tag']), 1, urgent);
      const atOnce = asked > before;
      await vi.advanceTimersByTimeAsync(1_000);
      return atOnce;
    }
    async function readsInAMinute() {
      const before = asked;
      for (let second = 0; second < 60; second++) await change();
      return asked - before;
    }
    return { change, readsInAMinute };
  }

  test("is read at once at first, and for the player's own changes always", async () => {
    const { change, readsInAMinute } = await watch(300);
    expect([await change(), await change()]).toEqual([true, true]);
    await readsInAMinute();
    expect(await change(true)).toBe(true);
  });

  test.each([0, 300, 500])(
    'costs under 50,000 bytes a minute with a stream of %i a second',
    async (stream) => {
      const { readsInAMinute } = await watch(stream);
      for (const reads of [await readsInAMinute(), await readsInAMinute()]) {
        expect(reads).toBeGreaterThanOrEqual(2);
        expect(60 * stream + reads * (LIST_BYTES + HEADER_BYTES)).toBeLessThan(50_000);
      }
    },
  );

  test('is still read every 20 s when the stream alone is over the allowance', async () => {
    const { readsInAMinute } = await watch(5_000);
    await readsInAMinute();
    expect(await readsInAMinute()).toBeGreaterThanOrEqual(2);
  });
});

test('what was read before a stop is stale when the stream cannot be had again', async () => {
  const status = `event: status\ndata: ${JSON.stringify({ slot: 1, time: 1, lagging: false })}\n\n`;
  const start = (it: ReadableStreamDefaultController) => it.enqueue(Buffer.from(status));
  const fetch = vi
    .fn<typeof globalThis.fetch>()
    .mockResolvedValueOnce(new Response(new ReadableStream({ start })))
    .mockResolvedValue(new Response(null, { status: 503 }));
  const onStale = vi.fn();
  const live = new Live(connect(), { url: 'http://server.invalid', fetch, onStale });
  live.start();
  expect(await live.read('it', () => 1)).toMatchObject({ polled: false });
  live.stop();
  live.start();
  expect(await live.read('other', () => 1)).toMatchObject({ polled: true });
  expect(live.state).toBe('lost');
  live.stop();
  expect(onStale.mock.calls).toEqual([['it']]);
});

test('the rarest cards are looked for among all twelve signs, the Dragon first', async () => {
  const asked: unknown[] = [];
  const index = {
    clock: () => Promise.resolve({ slot: 1n, value: 1n }),
    query(_: string, { traits }: { traits: string[] }) {
      asked.push(...traits);
      return Promise.resolve({ slot: 1, items: [], accounts: [], next: null, total: 0 });
    },
  } as unknown as AccountSource;
  await readIndexed(connect(index), (trine) =>
    browseListings(trine, { wanted: { kind: 'card' }, order: '-rarity' }),
  );
  expect(asked).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1].map((sign) => `sign:${sign}`));
});
