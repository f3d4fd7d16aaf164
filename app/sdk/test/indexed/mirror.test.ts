import {
  type Address,
  address,
  containsBytes,
  type EncodedAccount,
  getAddressDecoder,
  lamports,
} from '@solana/kit';
import { type AccountSource, describeChange } from '@trine/sdk/indexed';
import { accounts as zodiac } from '@trine/sdk/zodiac';
import { expect, test } from 'vitest';
import { applyChange } from '../../src/indexed/change';
import { Mirror } from '../../src/indexed/live/mirror';

const PROGRAM = address('Stake11111111111111111111111111111111111111');
const { egg } = zodiac;
const SIZE = 300;
const FLAG = 200;

function randomFrom(seed: number) {
  return (below: number) => {
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0;
    return (seed >>> 8) % below;
  };
}
const bytesOf = (n: number) => new Uint8Array(32).fill(n + 1);
const ADDRESSES = Array.from({ length: 12 }, (_, n) => getAddressDecoder().decode(bytesOf(n)));
const ofKind = { offset: 0, bytes: egg.discriminator };
const ownedBy = (n: number) => ({ offset: egg.offsets.owner, bytes: bytesOf(n) });
const flagged = { offset: FLAG, bytes: Uint8Array.of(1) };

/** An index whose answers are read when they are asked for, and arrive when the test says. */
function fakeIndex() {
  const stored = new Map<Address, EncodedAccount>();
  const inFlight: (() => void)[] = [];
  const state = { slot: 1n, requests: 0, instant: true };
  const answer = <T>(value: T) =>
    new Promise<{ slot: bigint; value: T }>((resolve) => {
      const { slot } = state;
      state.requests++;
      if (state.instant) resolve({ slot, value });
      else inFlight.push(() => resolve({ slot, value }));
    });
  const matching = (filters: Parameters<AccountSource['scan']>[1]) =>
    [...stored.values()].filter(({ data }) =>
      filters.every((it) => containsBytes(data, it.bytes, it.offset)),
    );
  const source: AccountSource = {
    accounts: (_, addresses) => answer(addresses.map((it) => stored.get(it) ?? null)),
    scan: (_, filters) => answer(matching(filters)),
  };
  function write(at: Address, edit: ((data: Uint8Array) => void) | null, balance = 1n) {
    const before = stored.get(at)?.data ?? null;
    const after = edit && Uint8Array.from(before ?? new Uint8Array(SIZE));
    stored.delete(at);
    if (after) {
      edit(after);
      after.set(egg.discriminator);
      const rest = { executable: false, programAddress: PROGRAM, space: BigInt(SIZE) };
      stored.set(at, { address: at, data: after, lamports: lamports(balance), ...rest });
    }
    const accounts = [
      { address: at, program: 'zodiac' as const, before, after, lamports: balance },
    ];
    return describeChange({ slot: ++state.slot, time: 0, accounts, touched: [] });
  }
  return { source, state, inFlight, matching, write };
}

const sorted = (all: EncodedAccount[]) =>
  all.toSorted((a, b) => a.address.localeCompare(b.address));

test.each([1, 2, 3, 4, 5])(
  'a scan that is read again only when told equals the index (seed %i)',
  async (seed) => {
    const random = randomFrom(seed);
    const index = fakeIndex();
    const mirror = new Mirror(index.source, () => true);
    const searches = [
      [ofKind],
      [ofKind, ownedBy(0)],
      [ofKind, ownedBy(1), flagged],
      [ofKind, flagged],
    ];
    const screens = searches.map((filters) => ({
      filters,
      names: new Set<string>(),
      stale: true,
      reading: undefined as Promise<unknown> | undefined,
      shown: [] as EncodedAccount[],
    }));
    const read = (screen: (typeof screens)[number]) => {
      if (!screen.stale || screen.reading) return;
      Object.assign(screen, { stale: false, names: new Set() });
      screen.reading = mirror
        .scan((name) => screen.names.add(name), PROGRAM, screen.filters, egg)
        .then((shown) => Object.assign(screen, { shown, reading: undefined }));
    };
    const edits = [
      (data: Uint8Array) => data.set(bytesOf(random(3)), egg.offsets.owner),
      (data: Uint8Array) => (data[FLAG] = random(2)),
      (data: Uint8Array) => (data[100 + random(50)] = random(256)),
      (data: Uint8Array) => data.fill(random(2), 75),
      null,
    ];
    const untold: ReturnType<typeof index.write>[] = [];
    const tell = () => {
      const change = untold.shift();
      const names = change ? mirror.apply(change.accounts, BigInt(change.slot)) : [];
      for (const screen of screens) screen.stale ||= names.some((name) => screen.names.has(name));
    };
    const turn = () => new Promise((resolve) => setImmediate(resolve));

    index.state.instant = false;
    for (let round = 0; round < 40; round++) {
      // Writes, the stream's messages and answers overtake each other in any order.
      for (let step = 0; step < 15; step++) {
        const what = random(4);
        if (what === 0)
          untold.push(
            index.write(
              ADDRESSES[random(12)]!,
              edits[random(5)]!,
              BigInt(1 + random(2) * random(2)),
            ),
          );
        if (what === 1) tell();
        if (what === 2) index.inFlight.splice(random(index.inFlight.length || 1), 1)[0]?.();
        if (what === 3) read(screens[random(4)]!);
        await turn();
      }
      while (
        untold.length > 0 ||
        screens.some(({ stale, reading }) => stale || reading !== undefined)
      ) {
        tell();
        screens.forEach(read);
        for (const deliver of index.inFlight.splice(0)) deliver();
        await turn();
      }
      for (const { filters, shown } of screens) {
        expect(sorted(shown)).toEqual(sorted(index.matching(filters)));
      }
    }
  },
);

test("a small change costs no request, and another wallet's new account is not even looked at", async () => {
  const index = fakeIndex();
  const mirror = new Mirror(index.source, () => true);
  const own = (n: number) => (data: Uint8Array) => data.set(bytesOf(n), egg.offsets.owner);
  index.write(ADDRESSES[0]!, own(0));
  const read = () => mirror.scan(() => {}, PROGRAM, [ofKind, ownedBy(0)], egg);
  await read();
  for (const change of [
    index.write(ADDRESSES[0]!, (data) => (data[120] = 7)),
    index.write(ADDRESSES[1]!, own(1)),
    index.write(ADDRESSES[1]!, own(2)),
  ]) {
    mirror.apply(change.accounts, BigInt(change.slot));
  }
  expect((await read()).map(({ data }) => data[120])).toEqual([7]);
  expect(index.state.requests).toBe(1);
});

test('the head of a large account is patched without a request', () => {
  const before = new Uint8Array(100_000);
  const after = before.with(9, 1).with(10, 2).with(90_000, 3);
  const accounts = [{ address: PROGRAM, program: 'zodiac' as const, before, after, lamports: 1n }];
  const [change] = describeChange({ slot: 1, time: 0, accounts, touched: [] }).accounts;
  const copy = (data: Uint8Array) => ({ data, lamports: 1n }) as unknown as EncodedAccount;
  expect(applyChange(copy(before.slice(0, 10)), change!, true)?.data).toEqual(after.slice(0, 10));
  expect(applyChange(copy(before), change!)?.data[90_000]).toBe(3);
  expect(applyChange(copy(before.with(50, 1)), change!)).toBeUndefined();
});
