import { createSolanaRpc } from '@solana/kit';
import { RpcPool } from '@trine/sdk/rpc';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import type { TrineRpc } from '../../src/client';
import { readFrom, seeingOwnWrites } from '../../src/rpc/own-writes';
import { addresses, type Call, failure, fakeNode, result, SIGNATURE } from './fake-node';

const WALLET = addresses(1)[0]!;
const LANDED = 1_004;

const status = (confirmationStatus: string) => (call: Call) =>
  call.method === 'getSignatureStatuses' &&
  result({ context: { slot: LANDED }, value: [{ slot: LANDED, confirmationStatus }] });
const balance = async (rpc: TrineRpc) => (await rpc.getBalance(WALLET).send()).value;

describe.each<[string, (url: string) => TrineRpc]>([
  ["the SDK's own client", (url) => new RpcPool([url]).client()],
  ["a caller's Kit client", (url) => seeingOwnWrites(createSolanaRpc(url))],
])('through %s', (_, connect) => {
  async function afterWrite(override = status('confirmed')) {
    const node = await fakeNode(override);
    const rpc = connect(node.url);
    await rpc.getSignatureStatuses([SIGNATURE]).send();
    return { node, rpc };
  }

  test('a read carries the confirmed slot, and waits for it', async () => {
    const { node, rpc } = await afterWrite();
    expect(await balance(rpc)).toBe(BigInt(LANDED));
    expect(node.calls.at(-1)!.params[1]).toMatchObject({ minContextSlot: LANDED });
  });

  test('so does a read whose method cannot carry it', async () => {
    const { rpc } = await afterWrite();
    const { context } = await rpc.getTokenLargestAccounts(WALLET).send();
    expect(context.slot).toBe(BigInt(LANDED));
  });

  test.each([
    ['as the node must have reached', false, 1],
    ['as the oldest to list', true, 2],
  ])('a history is whole when the slot is taken %s', async (_, filters, calls) => {
    const { node, rpc } = await afterWrite((call) => {
      if (call.method !== 'getSignaturesForAddress') return status('confirmed')(call);
      const { minContextSlot = 0 } = call.params[1] as { minContextSlot?: number };
      const slots = [LANDED, 9, 8].filter((slot) => !filters || slot >= minContextSlot);
      return result(slots.slice(0, 2).map((slot) => ({ slot })));
    });
    const history = await rpc.getSignaturesForAddress(WALLET, { limit: 2 }).send();
    expect(history.map(({ slot }) => Number(slot))).toEqual([LANDED, 9]);
    expect(node.calls[1]!.params[1]).toMatchObject({ minContextSlot: LANDED });
    expect(node.count('getSignaturesForAddress')).toBe(calls);
  });

  test('a transaction that is only processed is not waited for', async () => {
    const { rpc } = await afterWrite(status('processed'));
    expect(await balance(rpc)).toBeLessThan(LANDED);
  });

  test('a transaction just confirmed is waited for, and an unknown one is not', async () => {
    let asked = 0;
    const { rpc } = await afterWrite((call) =>
      call.method === 'getTransaction' && ++asked === 3
        ? result({ slot: LANDED })
        : status('confirmed')(call),
    );
    const read = (signature = SIGNATURE) =>
      rpc.getTransaction(signature, { encoding: 'base64' }).send();
    expect(await read()).toEqual({ slot: BigInt(LANDED) });
    expect([await read('3'.repeat(88) as never), asked]).toEqual([null, 4]);
  });
});

test('another endpoint that has the slot answers at once, and the slow one is not rested', async () => {
  const slow = Object.assign(await fakeNode(), { moving: false });
  const quick = Object.assign(await fakeNode(), { slot: LANDED });
  const pool = new RpcPool([slow.url, quick.url], { backoff: { firstMs: 60_000, maxMs: 60_000 } });
  // Every client of a pool sees what one of them has.
  readFrom({ rpc: pool.client() }, BigInt(LANDED));
  expect(await balance(pool.client())).toBeGreaterThan(LANDED);
  slow.slot = LANDED;
  expect(await balance(pool.client())).toBe(BigInt(LANDED));
});

test('a node that never catches up gives an error, and no old answer', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const node = await fakeNode(() => {
    vi.advanceTimersByTime(8_000);
    return failure(-32016);
  });
  const rpc = new RpcPool([node.url]).client();
  readFrom({ rpc }, 5_000n);
  await expect(balance(rpc)).rejects.toThrow('has not caught up with the last transaction');
});
