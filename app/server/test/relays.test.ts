import { redactor, RelayPool, splitList } from '@trine/node';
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

  test('takes a round to be missing only if every relay says so', async () => {
    const silent = await mockEndpoint(() => ({ status: 404, body: '' }));
    const broken = await mockEndpoint(() => ({ status: 503, body: '' }));
    const lack = (...urls: string[]) => new RelayPool(urls).allLack(beacon, 5n);
    expect(await lack(silent.url, silent.url)).toBe(true);
    expect(await lack(silent.url, local.url)).toBe(false);
    await expect(lack(silent.url, broken.url)).rejects.toThrow('relay 2 answered with HTTP 503.');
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
