import { createHash } from 'node:crypto';

import { beaconOf, EVMNET, fetchRound, isLocalBeacon, sourceOf, verifyRound } from '@trine/sdk';
import { afterAll, expect, test } from 'vitest';

import { startLocalBeacon } from '../src';

let now = 1_000_000_030n;
const local = await startLocalBeacon({ clock: () => Promise.resolve(now) });
const { beacon } = local;
afterAll(() => local.close());

const get = (path: string) => fetch(`${local.url}/${beacon.chainHash}/${path}`);

test("publishes each round when the chain's clock reaches it, and not a second before", async () => {
  now = 1_000_000_032n;
  expect((await get('public/12')).status).toBe(425);
  expect(await (await get('public/latest')).json()).toMatchObject({ round: 11 });
  expect(await (await get('public/0')).json()).toMatchObject({ round: 11 });

  now += 1n;
  const { round, signature, randomness } = await (await get('public/12')).json();
  const bytes = Buffer.from(signature as string, 'hex');
  expect(round).toBe(12);
  expect(verifyRound(beacon, { round: 12n, signature: bytes })).toBe(true);
  expect(randomness).toBe(createHash('sha256').update(bytes).digest('hex'));
});

test("is a relay to the SDK, and describes itself in drand's words", async () => {
  expect(await fetchRound({ relays: [local.url], beacon, round: 1n })).toMatchObject({ round: 1n });
  expect(await (await get('info')).json()).toMatchObject({
    public_key: beacon.publicKey,
    genesis_time: 1_000_000_000,
    period: 3,
    hash: beacon.chainHash,
  });
});

test('has a new key at each start, yet is recognised from what the chain stores', async () => {
  const other = await startLocalBeacon({ clock: () => Promise.resolve(now) });
  await other.close();
  expect(other.beacon.publicKey).not.toBe(beacon.publicKey);
  expect(isLocalBeacon(beaconOf(sourceOf(other.beacon)))).toBe(true);
  expect(isLocalBeacon(EVMNET)).toBe(false);
});

test('refuses another chain and a round that is not a number', async () => {
  expect((await fetch(`${local.url}/${EVMNET.chainHash}/public/1`)).status).toBe(404);
  expect((await get('public/-1')).status).toBe(400);
});
