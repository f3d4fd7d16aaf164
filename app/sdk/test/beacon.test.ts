import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import {
  beaconName,
  beaconOf,
  EVMNET,
  fetchRound,
  randomnessOf,
  roundAt,
  roundTime,
  sourceOf,
  verifyRound,
} from '@trine/sdk';
import { describe, expect, onTestFinished, test } from 'vitest';

const { info, rounds } = JSON.parse(
  readFileSync(new URL('../../../tests/shared/data/evmnet.json', import.meta.url), 'utf8'),
) as {
  info: { public_key: string; chain_hash: string; genesis_time: number; period: number };
  rounds: { round: number; signature: string; randomness: string }[];
};
const [first, second] = [rounds[0]!, rounds[1]!];
const signed = ({ round, signature }: { round: number; signature: string }) => ({
  round: BigInt(round),
  signature: new Uint8Array(Buffer.from(signature, 'hex')),
});
const P = 21888242871839275222246405745257275088696311157297823662689037894645226208583n;

test('EVMNET is the published network, and is known again from a provider', () => {
  const { public_key: publicKey, chain_hash: chainHash, genesis_time: genesisTime, period } = info;
  expect(EVMNET).toEqual({ publicKey, chainHash, genesisTime, period });
  expect(beaconOf(sourceOf(EVMNET))).toEqual(EVMNET);
  expect(beaconName(EVMNET)).toBe('drand evmnet');
  expect(beaconName({ ...EVMNET, genesisTime: genesisTime - 300 })).toBe('a custom drand beacon');
  expect(roundAt(EVMNET, roundTime(EVMNET, 1_000n) - 1n)).toBe(999n);
});

test('every real round verifies, and gives the published randomness', () => {
  for (const round of rounds) {
    expect(verifyRound(EVMNET, signed(round)), `round ${round.round}`).toBe(true);
    expect(Buffer.from(randomnessOf(signed(round).signature)).toString('hex')).toBe(
      round.randomness,
    );
  }
});

test.each([
  ["another round's signature", second.round, first.signature],
  ['round 0', 0, first.signature],
  ['infinity', 1, '00'.repeat(64)],
  ['a point off the curve', 1, `${first.signature.slice(0, -2)}00`],
  ['a short signature', 1, first.signature.slice(2)],
  [
    'a coordinate past the modulus',
    1,
    (BigInt(`0x${first.signature.slice(0, 64)}`) + P).toString(16) + first.signature.slice(64),
  ],
])('%s is refused', (_, round, signature) => {
  expect(verifyRound(EVMNET, signed({ round, signature }))).toBe(false);
});

describe('fetchRound', () => {
  async function relay(answer: (response: ServerResponse, path?: string) => unknown) {
    const server = createServer((request, response) => void answer(response, request.url));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close().closeAllConnections());
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  }
  const honest = () =>
    relay((response, path) =>
      path === `/${EVMNET.chainHash}/public/1`
        ? response.end(JSON.stringify(first))
        : response.writeHead(425).end(),
    );
  const faulty = () =>
    Promise.all([
      relay(() => {}),
      relay((response) => response.destroy()),
      relay((response) => response.writeHead(500).end()),
      relay((response) => response.end('<html>')),
      relay((response) => response.end(JSON.stringify(second))),
      relay((response) => response.end(JSON.stringify({ ...second, round: 1 }))),
    ]);
  const ask = (relays: string[], round = 1n) =>
    fetchRound({ relays, beacon: EVMNET, round, timeoutMs: 3_000 });

  test('passes over relays that stall, drop, fail and lie', async () => {
    expect(await ask([...(await faulty()), `${await honest()}/`])).toEqual(signed(first));
  });

  test('says what each relay did, without its URL', async () => {
    const relays = (await faulty()).slice(2).map((url) => `${url}?key=SECRET`);
    await expect(ask(relays)).rejects.toMatchObject({
      kind: 'beacon',
      message:
        'Round 1 could not be fetched: relay 1 answered with HTTP 500; relay 2 did not answer with a round; relay 3 gave a false signature; relay 4 gave a false signature.',
    });
  });

  test('tells a round that is still to come from a failure', async () => {
    await expect(ask([await honest()], 2n)).rejects.toMatchObject({ kind: 'not-ready' });
  });
});
