import { expect, test } from 'vitest';

import { addresses, failure, fakeNode } from '../../sdk/test/rpc/fake-node';
import { probeEndpoints } from '../src';

const [PROGRAM] = addresses(1);
const probe = (...nodes: { url: string }[]) =>
  probeEndpoints(
    nodes.map(({ url }) => `${url}#budget=100`),
    [PROGRAM!],
    0,
  );
const poorNode = () =>
  fakeNode(({ method, params }) => {
    if (method === 'getProgramAccounts') return failure(-32010);
    if (method === 'getTokenLargestAccounts') return { status: 403, body: '' };
    const long = method === 'getMultipleAccounts' && (params[0] as unknown[]).length > 75;
    return long && { status: 413, body: '' };
  });

test('a sound endpoint has no problem, and a note only if it has no budget', async () => {
  const node = await fakeNode();
  expect(await probe(node)).toEqual([
    { name: 'RPC 1', genesisHash: 'main', problems: [], notes: [] },
  ]);
  expect((await probeEndpoints([node.url]))[0]!.notes).toEqual([expect.stringMatching(/#budget=/)]);
});

test('what an endpoint lacks is a problem only if no other has it', async () => {
  const poor = await poorNode();
  const [alone] = await probe(poor);
  expect(alone).toMatchObject({
    problems: [expect.stringContaining(`RPC 1 lacks getProgramAccounts on ${PROGRAM}`)],
    notes: [
      expect.stringContaining('getTokenLargestAccounts'),
      expect.stringContaining('50 accounts'),
    ],
  });
  const [helped] = await probe(poor, await fakeNode());
  expect([helped!.problems, helped!.notes.length]).toEqual([[], 3]);
});

test('an endpoint that has stopped, is behind, is elsewhere or refuses the key is named', async () => {
  const probes = await probe(
    Object.assign(await fakeNode(), { slot: 5_000 }),
    Object.assign(await fakeNode(), { moving: false }),
    await fakeNode(),
    Object.assign(await fakeNode(), { genesis: 'other', slot: 9_000 }),
    await fakeNode(() => ({ status: 401, body: '' })),
  );
  expect(probes.map(({ problems }) => problems.join())).toEqual([
    '',
    'RPC 2 has stopped following the chain. Replace it.',
    'RPC 3 is 4000 slots behind another endpoint. Replace it.',
    'RPC 4 is on another cluster than RPC 1. Remove one of them.',
    'RPC 5 answered with HTTP 401. Check the URL of RPC 5 and its key.',
  ]);
});
