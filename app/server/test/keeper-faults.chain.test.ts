import { type Address, createKeyPairSignerFromBytes, getBase58Decoder } from '@solana/kit';
import { startStack, until } from '@trine/demo';
import {
  eventsNamed,
  fetchEvents,
  fetchRawAccounts,
  findPostedRounds,
  programOf,
} from '@trine/sdk';
import { expect, onTestFinished, test } from 'vitest';

import { startKeeper } from '../src';
import { copiesOf, cradledEgg } from './support/eggs';
import { mockEndpoint, type MockRequest, relayTo, type Reply } from './support/mock-endpoint';
import { newKeypair, scratchFile, startProcess } from './support/process';

const ROUNDS = 4;
const DRAWS = 500;
const KEY = 'key-0123456789abcdef';

type Fault = (request: MockRequest) => Reply | Promise<Reply>;

/** Misbehaves on one request in `every`, in each way in turn, and counts each. */
function unreliable(upstream: string, every: number, faults: Record<string, Fault>) {
  const names = Object.keys(faults);
  const tally = Object.fromEntries(names.map((name) => [name, 0]));
  let seen = 0;
  const reply: Fault = (request) => {
    if (++seen % every !== 0) return relayTo(upstream, request);
    const name = names[(seen / every) % names.length]!;
    tally[name]!++;
    return faults[name]!(request);
  };
  return { reply, tally };
}

test(
  `${DRAWS} draws each settle once, through a kill, a second keeper and faulty endpoints`,
  { timeout: 900_000 },
  async () => {
    const stack = await startStack({ games: ['zodiac'], keeper: false, claimants: ROUNDS });
    onTestFinished(() => stack.stop());
    const { trine, deployment, rpcUrl, beacon } = stack;

    const eggs: Address[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const { address, draw } = await cradledEgg(stack);
      eggs.push(address, ...(await copiesOf(stack, address, DRAWS / ROUNDS - 1)));
      await stack.skipTo(draw.readyAt);
    }
    const [cursor] = await trine.rpc
      .getSignaturesForAddress(programOf(trine, 'zodiac'), { limit: 1 })
      .send();
    const unhatched = async () => (await fetchRawAccounts(trine, eggs)).filter(Boolean).length;

    // The production process, killed with transactions in flight.
    const first = newKeypair();
    await stack.chain.giveSol(first.address, 10_000_000_000n);
    let sent = 0;
    const watched = await mockEndpoint(async (request) => {
      const reply = await relayTo(rpcUrl, request);
      if (request.body.includes('sendTransaction') && ++sent === 30) doomed.child.kill('SIGKILL');
      return reply;
    });
    const doomed = startProcess('keeper', {
      TRINE_DEPLOYMENT: scratchFile(deployment),
      TRINE_RPC_URL: `${watched.url}/?api-key=${KEY}`,
      TRINE_KEEPER_KEYPAIR: scratchFile(first.bytes),
    });
    await doomed.exitCode;
    expect(doomed.child.signalCode, doomed.log()).toBe('SIGKILL');
    expect(await unhatched()).toBeLessThan(DRAWS);
    expect(await unhatched()).toBeGreaterThan(DRAWS / 2);

    const result = (value: unknown): Reply => ({ body: { jsonrpc: '2.0', id: 1, result: value } });
    const common: Record<string, Fault> = {
      stalls: () => 'stall',
      drops: () => 'drop',
      limits: () => ({ status: 429, body: '' }),
      breaks: ({ path }) => ({ status: 502, body: `No route to ${path}` }),
    };
    const rpc = unreliable(rpcUrl, 97, {
      ...common,
      'acts, then drops': async (request) => relayTo(rpcUrl, request).then(() => 'drop'),
      'quotes the key': ({ path }) => ({
        body: { jsonrpc: '2.0', id: 1, error: { code: -32603, message: path } },
      }),
      'answers nonsense': () => result({ context: { slot: 1 }, value: [] }),
    });
    const relay = unreliable(beacon.url, 1, {
      ...common,
      lies: async (request) => {
        const other = await relayTo(beacon.url, {
          ...request,
          path: request.path.replace(/public.*/, 'public/1'),
        });
        return {
          body: {
            ...JSON.parse(other.body),
            round: Number(/public\/(\d+)/.exec(request.path)?.[1] ?? 2e9),
          },
        };
      },
    });
    // The worst lie: it swallows a transaction, and then reports it as confirmed.
    let sends = 0;
    const swallowed = new Set<string>();
    const faultyRpc = await mockEndpoint((request) => {
      const { method, params } = JSON.parse(request.body) as { method: string; params: [string] };
      if (method === 'sendTransaction' && ++sends % 40 === 0) {
        swallowed.add(getBase58Decoder().decode(Buffer.from(params[0], 'base64').subarray(1, 65)));
        return result('1'.repeat(64));
      }
      if (method === 'getSignatureStatuses' && swallowed.has(params[0][0]!)) {
        return result({
          context: { slot: 1 },
          value: [{ slot: 1, err: null, confirmationStatus: 'confirmed' }],
        });
      }
      return rpc.reply(request);
    });
    const faultyRelay = await mockEndpoint(relay.reply);

    // The first keeper's key again, and a second keeper beside it.
    const log: string[] = [];
    const signers = [
      await createKeyPairSignerFromBytes(Uint8Array.from(first.bytes)),
      await stack.newWallet(0n),
    ];
    for (const signer of signers) {
      const keeper = await startKeeper({
        signer,
        deployment,
        rpcUrls: [`${faultyRpc.url}/?api-key=${KEY}`],
        relays: [`${faultyRelay.url}?token=${KEY}`, beacon.url],
        upstream: { timeoutMs: 5_000, backoff: { firstMs: 20, maxMs: 200 } },
        timing: { retry: { firstMs: 500, maxMs: 2_000 }, clockCheckMs: 2_000 },
        confirmation: { pollMs: 200 },
        log: (_, message) => log.push(message),
      });
      onTestFinished(() => keeper.stop());
    }
    await expect.poll(unhatched, { interval: 2_000, timeout: 800_000 }).toBe(0);
    for (const { address } of signers) {
      await until(
        'the rounds to close',
        async () => (await findPostedRounds(trine, 'zodiac', address)).length === 0,
      );
    }

    const hatched: Address[] = [];
    const history = await trine.rpc
      .getSignaturesForAddress(programOf(trine, 'zodiac'), { until: cursor!.signature })
      .send();
    for (const { signature } of history) {
      hatched.push(
        ...eventsNamed(await fetchEvents(trine, signature), 'zodiac', 'CardHatched').map(
          ({ egg }) => egg,
        ),
      );
    }
    expect(hatched.sort()).toEqual(eggs.sort());
    expect(eggs).toHaveLength(DRAWS);

    for (const [fault, count] of [...Object.entries(rpc.tally), ...Object.entries(relay.tally)]) {
      expect(count, fault).toBeGreaterThan(0);
    }
    expect(swallowed.size).toBeGreaterThan(0);
    expect(doomed.log() + log.join('\n')).not.toContain(KEY);
  },
);
