import { address } from '@solana/kit';
import type { Deployment } from '@trine/sdk';
import { expect, onTestFinished, test, vi } from 'vitest';

import { startServer } from '../src';
import { mockEndpoint } from './support/mock-endpoint';

const PROGRAM = address('Stake11111111111111111111111111111111111111');
const deployment: Deployment = {
  version: 1,
  cluster: 'local',
  programs: { zodiac: PROGRAM },
  mints: {},
  addresses: {},
  relays: [],
};
const confirmed = { commitment: 'confirmed', encoding: 'base64' };
const U64_MAX = '18446744073709551615';

/** A node whose every account holds the slot that it has reached. */
async function setUp() {
  // What is kept must not run out because the machine is slow.
  const now = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  onTestFinished(() => now.mockRestore());
  const node = {
    slot: 10,
    confirmedSlot: 10,
    onRefusal: () => {},
    hold: Promise.resolve() as Promise<unknown>,
    broken: false,
  };
  const upstream = await mockEndpoint(async ({ body }) => {
    const { id, method, params } = JSON.parse(body);
    const { slot, hold } = node;
    const envelope = (member: string) => ({
      body: `{"jsonrpc":"2.0",${member},"id":${JSON.stringify(id)}}`,
    });
    const result = (value: string) =>
      envelope(`"result":{"context":{"slot":${slot}},"value":${value}}`);
    if (method === 'getSignatureStatuses') {
      return result(`[{"slot":${node.confirmedSlot},"confirmationStatus":"confirmed"}]`);
    }
    await hold;
    if (node.broken) return envelope('"error":{"code":-32602,"message":"No."}');
    if ((params as { minContextSlot: number }[]).at(-1)!.minContextSlot > slot) {
      node.onRefusal();
      return envelope('"error":{"code":-32016,"message":"Not reached."}');
    }
    const account = `{"lamports":${slot},"rentEpoch":${U64_MAX}}`;
    return method === 'getProgramAccounts' ? envelope(`"result":[${account}]`) : result(account);
  });
  const server = await startServer({ rpcUrls: [upstream.url], deployment, proxies: 1 });
  onTestFinished(() => server.close());

  async function ask(client: string, method: string, params: unknown[], id: unknown = 1) {
    const response = await fetch(`${server.url}/rpc`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-forwarded-for': client },
      body: JSON.stringify({ jsonrpc: '2.0', id, method, params }),
    });
    return response.text();
  }
  return {
    node,
    upstream,
    server,
    ask,
    confirm: (client: string) => ask(client, 'getSignatureStatuses', [['signature']]),
    slotSeen: async (client: string, method = 'getAccountInfo', config = {}) =>
      Number(
        /"lamports":(\d+)/.exec(
          await ask(client, method, [PROGRAM, { ...confirmed, ...config }]),
        )?.[1],
      ),
    passTime: (ms: number) => now.mockReturnValue(performance.now() + ms),
  };
}

test('200 visitors who read the same three lists make three calls, and each gets its own id', async () => {
  const { ask, upstream, server } = await setUp();
  const lists = [1, 2, 3].map((dataSize) => [PROGRAM, { ...confirmed, filters: [{ dataSize }] }]);
  for (let visitor = 0; visitor < 200; visitor += 20) {
    const ids = Array.from({ length: 20 }, (_, at) =>
      at % 2 ? visitor + at : `$& ${visitor + at}`,
    );
    const asks = ids.flatMap((id) =>
      lists.map(async (params) => {
        const text = await ask(`192.0.2.${visitor}`, 'getProgramAccounts', params, id);
        expect(JSON.parse(text).id).toBe(id);
        expect(text).toContain(U64_MAX);
      }),
    );
    await Promise.all(asks);
  }
  expect(upstream.requests).toHaveLength(3);
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  expect(metrics).toContain('trine_rpc_shared_total 597');
  expect(metrics).toContain('trine_rpc_calls_total{method="getProgramAccounts"} 3');
  expect(metrics).toContain('trine_http_requests_total{route="/rpc",status="200"} 600');
});

test("visitors share the search for an NFT's holder, until one sees a transaction confirmed", async () => {
  const { node, upstream, confirm, slotSeen } = await setUp();
  for (const client of ['192.0.2.1', '192.0.2.2']) {
    expect(await slotSeen(client, 'getTokenLargestAccounts')).toBe(10);
  }
  expect(upstream.requests).toHaveLength(1);
  node.slot = node.confirmedSlot = 11;
  await confirm('192.0.2.1');
  expect(await slotSeen('192.0.2.1', 'getTokenLargestAccounts')).toBe(11);
});

test('an answer is kept for a second, and an error not at all', async () => {
  const { node, slotSeen, passTime } = await setUp();
  node.broken = true;
  expect(await slotSeen('a')).toBeNaN();
  node.broken = false;
  expect(await slotSeen('a')).toBe(10);
  node.slot = 11;
  expect(await slotSeen('a')).toBe(10);
  passTime(1_100);
  await expect.poll(() => slotSeen('a')).toBe(11);
});

test.each([
  ['getBalance', {}],
  ['getAccountInfo', { commitment: 'processed' }],
  ['getAccountInfo', { commitment: 'finalized' }],
  ['getAccountInfo', { minContextSlot: 11 }],
  ['getProgramAccounts', { minContextSlot: 11 }],
])('%s with %j is not given an earlier answer', async (method, config) => {
  const { node, slotSeen } = await setUp();
  await slotSeen('a', method, { ...config, minContextSlot: undefined });
  node.slot = 11;
  expect(await slotSeen('a', method, config)).toBe(11);
});

test.each(['getAccountInfo', 'getProgramAccounts'])(
  'after its confirmation, a client that sends no slot gets no older %s, from any address',
  async (method) => {
    const { node, slotSeen, confirm } = await setUp();
    expect(await slotSeen('other', method)).toBe(10);
    node.slot = node.confirmedSlot = 11;
    await confirm('player');
    expect(await slotSeen('the same player, roaming', method)).toBe(11);
    expect(await slotSeen('player', method)).toBe(11);
  },
);

test('nor the answer to a read that began before its confirmation', async () => {
  const { node, upstream, slotSeen, confirm } = await setUp();
  let release = () => {};
  node.hold = new Promise<void>((resolve) => (release = resolve));
  const early = slotSeen('other');
  await expect.poll(() => upstream.requests.length).toBe(1);
  Object.assign(node, { slot: 11, confirmedSlot: 11, hold: Promise.resolve() });
  await confirm('player');
  release();
  expect(await early).toBe(10);
  expect(await slotSeen('player')).toBe(11);
});

test.each(['getAccountInfo', 'getProgramAccounts', 'getBalance'])(
  'nor %s from a node that is behind, which others need not wait for',
  async (method) => {
    const { node, slotSeen, confirm } = await setUp();
    node.confirmedSlot = 11;
    await confirm('player');
    expect(await slotSeen('other', method)).toBe(10);
    node.onRefusal = () => (node.slot = 11);
    expect(await slotSeen('player', method)).toBe(11);
  },
);
