import { startStack } from '@trine/demo';
import { eventsNamed, fetchEvents } from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import { expect, onTestFinished, test } from 'vitest';

import { FIELD } from '../../demo/src/load/cards';
import { fightsSettled, queueFights } from '../../demo/src/load/fights';
import { startKeeper } from '../src';
import { mockEndpoint, type MockRequest, relayTo } from './support/mock-endpoint';

const FIGHTS = 60;

test('a queue of fights is settled several to a transaction, also when a leader swaps two', async () => {
  const stack = await startStack({ games: ['zodiac'], keeper: false, claimants: 1 });
  onTestFinished(() => stack.stop());
  const { trine, rpcUrl, deployment } = stack;
  await queueFights(stack, FIGHTS);
  const field = await zodiac.fieldAddress(trine, FIELD);
  const [lastChallenge] = await trine.rpc.getSignaturesForAddress(field, { limit: 1 }).send();

  // The second transaction that is sent unchecked reaches the chain only after the third.
  let unchecked = 0;
  let held: MockRequest | undefined;
  const rpc = await mockEndpoint(async (request) => {
    const nth = request.body.includes('"skipPreflight":true') ? ++unchecked : 0;
    if (nth === 2) {
      held = request;
      return { body: { jsonrpc: '2.0', id: 1, result: '1'.repeat(64) } };
    }
    const reply = await relayTo(rpcUrl, request);
    if (nth === 3) await relayTo(rpcUrl, held!);
    return reply;
  });
  const keeper = await startKeeper({
    signer: await stack.newWallet(0n),
    rpcUrls: [rpc.url],
    deployment,
    services: {},
    log: () => {},
  });
  onTestFinished(() => keeper.stop());
  await fightsSettled(stack, FIGHTS);

  const history = await trine.rpc
    .getSignaturesForAddress(field, { until: lastChallenge!.signature })
    .send();
  const landed = history.filter(({ err }) => !err);
  const settles = [];
  for (const { signature } of landed) {
    settles.push(...eventsNamed(await fetchEvents(trine, signature), 'zodiac', 'FightSettled'));
  }
  expect(settles.map(({ bout }) => bout.number).sort((a, b) => a - b)).toEqual([
    ...Array(FIGHTS).keys(),
  ]);
  expect(settles.filter(({ fight }) => fight.__option === 'Some')).toHaveLength(FIGHTS);
  expect(landed.length).toBeLessThanOrEqual(FIGHTS / 3);
  // Only those that left with the swapped pair can fail, so the plan itself was never wrong.
  expect(history.length - landed.length).toBeGreaterThan(0);
  expect(history.length - landed.length).toBeLessThanOrEqual(6);
});
