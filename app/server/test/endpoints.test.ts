import { redactor, RelayPool, RpcPool, splitList } from '@trine/node';
import { afterAll, describe, expect, test } from 'vitest';

import { startLocalBeacon } from '../src';
import { mockEndpoint, type MockRequest, relayTo, type Reply } from './support/mock-endpoint';

const QUICK = { timeoutMs: 1_000, backoff: { firstMs: 60_000, maxMs: 60_000 } };
const FAULTS: [string, Reply][] = [
  ['stalls', 'stall'],
  ['drops the connection', 'drop'],
  ['answers 429', { status: 429, body: '' }],
  ['answers 503', { status: 503, body: '' }],
  ['answers with a web page', { body: '<html>' }],
  ['answers with other JSON', { body: { hello: 1 } }],
];

describe('the RPC pool', () => {
  const slot = { body: '{"jsonrpc":"2.0","id":1,"result":18446744073709551615}' };
  const behind = {
    body: { jsonrpc: '2.0', error: { code: -32005, message: 'Node is behind' }, id: 1 },
  };

  test.each([...FAULTS, ['is behind', behind]])(
    'passes over an endpoint that %s, and rests it',
    async (_, fault) => {
      const [bad, good] = [await mockEndpoint(() => fault), await mockEndpoint(() => slot)];
      const rpc = new RpcPool([bad.url, good.url], QUICK).client();
      expect(await rpc.getSlot().send()).toBe(18446744073709551615n);
      await rpc.getSlot().send();
      expect([bad.requests.length, good.requests.length]).toEqual([1, 2]);
    },
  );

  test('waits as long as a 429 asks', async () => {
    const times: number[] = [];
    const limited = await mockEndpoint(() =>
      times.push(performance.now()) === 1
        ? { status: 429, body: '', headers: { 'retry-after': '1' } }
        : slot,
    );
    const rpc = new RpcPool([limited.url], { backoff: { firstMs: 1, maxMs: 5_000 } }).client();
    await expect(rpc.getSlot().send()).rejects.toThrow('RPC 1 answered 429.');
    await rpc.getSlot().send();
    expect(times[1]! - times[0]!).toBeGreaterThanOrEqual(1_000);
  });

  test('waits longer after each 5xx', async () => {
    const times: number[] = [];
    const broken = await mockEndpoint(() => ({ status: 500, body: times.push(performance.now()) }));
    const rpc = new RpcPool([broken.url], { backoff: { firstMs: 100, maxMs: 5_000 } }).client();
    for (let n = 0; n < 5; n++) await expect(rpc.getSlot().send()).rejects.toThrow('answered 500');
    expect(times[4]! - times[3]!).toBeGreaterThanOrEqual(400);
  });

  test('sends the key upstream, and removes it from an error that quotes it', async () => {
    const echo = await mockEndpoint(({ path }) => ({
      body: { error: { code: -1, message: `Bad ${path}` } },
    }));
    const url = `${echo.url.replace('//', '//user:password-1@')}/v2/path-key-1234?api-key=query-key-5678`;
    const answer = await new RpcPool([url]).forward('{}');
    expect(echo.requests[0]).toMatchObject({
      path: '/v2/path-key-1234?api-key=query-key-5678',
      headers: { authorization: `Basic ${btoa('user:password-1')}` },
    });
    expect(answer).toContain('Bad /v2/[hidden]?api-key=[hidden]');
  });
});

describe('the relay pool', async () => {
  const local = await startLocalBeacon({ clock: () => Promise.resolve(1_000_000_030n) });
  afterAll(() => local.close());
  const { beacon } = local;
  const roundFour = (request: MockRequest) =>
    relayTo(local.url, { ...request, path: request.path.replace(/\w+$/, '4') });

  test.each<[string, (request: MockRequest) => Reply | Promise<Reply>]>([
    ...FAULTS.map(([name, fault]): [string, () => Reply] => [name, () => fault]),
    ['says that the round is still to come', () => ({ status: 425, body: '' })],
    ['sends another round', roundFour],
    [
      "sends another round's signature",
      async (request) => ({ body: { ...JSON.parse((await roundFour(request)).body), round: 5 } }),
    ],
  ])('gets the true round when the first relay %s', async (_, fault) => {
    const truth = await new RelayPool([local.url]).round(beacon, 5n);
    const bad = await mockEndpoint(fault);
    expect(await new RelayPool([bad.url, local.url], QUICK).round(beacon, 5n)).toEqual(truth);
    expect(truth?.round).toBe(5n);
  });

  test('gives nothing for a future round, and an error when every relay lies', async () => {
    expect(await new RelayPool([local.url]).round(beacon, 12n)).toBeUndefined();
    const liar = await mockEndpoint(() => ({ body: { round: 5, signature: '00'.repeat(64) } }));
    await expect(new RelayPool([liar.url]).round(beacon, 5n)).rejects.toThrow('false signature');
  });

  test('passes over a relay whose newest round is old', async () => {
    const stale = await mockEndpoint(roundFour);
    const relays = new RelayPool([stale.url, `${local.url}/${beacon.chainHash}/`]);
    expect(await relays.latest(beacon, 10n)).toMatchObject({ round: 11n });
  });
});

test('a key is hidden wherever a URL holds it', () => {
  const hide = redactor(['https://tenant-1234.rpc.example/abcdef123456/?token=a%2Bb-secret']);
  expect(hide('tenant-1234.rpc.example refused abcdef123456, a+b-secret and a%2Bb-secret')).toBe(
    '[hidden] refused [hidden], [hidden] and [hidden]',
  );
});

test('a list of URLs splits on commas and spaces, but not inside a query', () => {
  expect(splitList(' https://a.example?x=1,2,https://b.example, http://c.example\n')).toEqual([
    'https://a.example?x=1,2',
    'https://b.example',
    'http://c.example',
  ]);
});
