import type { Base64EncodedWireTransaction } from '@solana/kit';
import { RpcPool } from '@trine/sdk/rpc';
import { describe, expect, test } from 'vitest';
import { mockEndpoint, type Reply } from '../../../server/test/support/mock-endpoint';
import { addresses, CONFIRMED, failure, fakeNode, result, SIGNATURE } from './fake-node';

const [WALLET] = addresses(1) as [ReturnType<typeof addresses>[0]];
const LONG_REST = { timeoutMs: 2_000, backoff: { firstMs: 60_000, maxMs: 60_000 } };
const NO_REST = { backoff: { firstMs: 1, maxMs: 1 } };
const BASE64 = { encoding: 'base64' } as const;

const poolOf = (nodes: { url: string }[], options = {}) =>
  new RpcPool(
    nodes.map(({ url }) => url),
    options,
  );
const balance = async (pool: RpcPool) => (await pool.client().getBalance(WALLET).send()).value;
const eventually = <T>(look: () => Promise<T>) => expect.poll(look, { timeout: 20_000 });
const states = (pool: RpcPool) => pool.report().map(({ state }) => state);

describe('an endpoint that fails', () => {
  test.each<[string, Reply]>([
    ['stalls', 'stall'],
    ['drops the connection', 'drop'],
    ['answers 429', { status: 429, body: '' }],
    ['answers 503', { status: 503, body: '' }],
    ['answers with a web page', { body: '<html>' }],
    ['answers with other JSON', { body: { hello: 1 } }],
    ['says that it is behind', failure(-32005)],
  ])('is passed over and rested when it %s', async (_, fault) => {
    const bad = await fakeNode(({ method }) => method === 'getBalance' && fault);
    const good = await fakeNode();
    const pool = poolOf([bad, good], LONG_REST);
    await balance(pool);
    await balance(pool);
    expect([bad.count('getBalance'), good.count('getBalance')]).toEqual([1, 2]);
  });

  test('is asked again, as late as its 429 says', async () => {
    const times: number[] = [];
    const limited = await mockEndpoint(() =>
      times.push(performance.now()) === 1
        ? { status: 429, body: '', headers: { 'retry-after': '1' } }
        : { body: '{"jsonrpc":"2.0","id":1,"result":18446744073709551615}' },
    );
    const rpc = poolOf([limited], { backoff: { firstMs: 1, maxMs: 5_000 } }).client();
    expect(await rpc.getSlot().send()).toBe(18446744073709551615n);
    expect(times[1]! - times[0]!).toBeGreaterThanOrEqual(1_000);
  });

  test('rests longer after each 5xx, and is then reported', async () => {
    const times: number[] = [];
    const broken = await mockEndpoint(() => ({ status: 500, body: times.push(performance.now()) }));
    const pool = poolOf([broken], { attempts: 5, backoff: { firstMs: 100, maxMs: 5_000 } });
    await expect(balance(pool)).rejects.toMatchObject({
      kind: 'rpc',
      message: 'RPC 1 answered with HTTP 500. Try again in a moment.',
    });
    expect(times[4]! - times[3]!).toBeGreaterThanOrEqual(400);
    expect(states(pool)).toEqual(['failing']);
  });

  test('one call in ten stays in use, even if that answer always comes first', async () => {
    let release = () => {};
    let released = Promise.resolve();
    let calls = 0;
    const node = await mockEndpoint(async () => {
      if (++calls % 10 === 0) return { status: 429, body: '' };
      await released;
      return result(1);
    });
    const pool = poolOf([node], { attempts: 1, backoff: { firstMs: 200, maxMs: 200 } });
    for (let burst = 0; burst < 4; burst++) {
      released = new Promise((resolve) => (release = resolve));
      const ask = () => pool.client().getSlot().send().catch(release);
      await Promise.all(Array.from({ length: 10 }, ask));
      expect(states(pool)).toEqual(['ok']);
    }
  });

  test('cannot make accounts vanish by leaving them out', async () => {
    const node = await fakeNode(() => result({ context: { slot: 1 }, value: [] }));
    const reading = poolOf([node], NO_REST).client().getMultipleAccounts(addresses(2), BASE64);
    await expect(reading.send()).rejects.toThrow('RPC 1 left accounts out of its answer.');
  });

  test('gets its key, which is removed from an error that quotes it', async () => {
    const echo = await mockEndpoint(({ path }) => failure(-1, `Bad ${path}`));
    const url = `${echo.url.replace('//', '//user:password-1@')}/v2/path-key-1234?api-key=query-key-5678#budget=9`;
    const answer = await new RpcPool([url]).forward({ method: 'getSlot' });
    expect(echo.requests[0]).toMatchObject({
      path: '/v2/path-key-1234?api-key=query-key-5678',
      headers: { authorization: `Basic ${btoa('user:password-1')}` },
    });
    expect(answer).toContain('Bad /v2/[hidden]?api-key=[hidden]');
  });
});

describe('an endpoint that does not follow the chain', () => {
  test('is left when it stops, named once, and used again when it moves', async () => {
    const [first, second] = [await fakeNode(), await fakeNode()];
    const log: string[] = [];
    const pool = poolOf([first, second], {
      stallMs: 100,
      log: (_: 'warn', it: string) => log.push(it),
    });
    await balance(pool);
    first.moving = false;
    second.slot += 20;
    await eventually(() => balance(pool)).toBeGreaterThan(first.slot);
    await eventually(() => balance(pool).then(() => states(pool))).toEqual(['stopped', 'ok']);
    expect(log).toContain('RPC 1 has stopped following the chain.');

    Object.assign(first, { moving: true, slot: second.slot + 30 });
    const before = first.count('getBalance');
    await eventually(() => balance(pool).then(() => first.count('getBalance'))).toBeGreaterThan(
      before,
    );
  });

  test('serves no call if it was far behind from the start, even while the other rests', async () => {
    let limited = false;
    const stale = await fakeNode();
    const fresh = await fakeNode(() => limited && { status: 429, body: '' });
    fresh.slot = 9_000;
    const pool = poolOf([stale, fresh], NO_REST);
    expect(await balance(pool)).toBeGreaterThan(9_000);
    expect(states(pool)).toEqual(['behind', 'ok']);
    limited = true;
    await expect(balance(pool)).rejects.toThrow('RPC 2 answered with HTTP 429.');
    expect(stale.count('getBalance')).toBe(0);
  });

  test('still serves when it is the only one', async () => {
    const only = Object.assign(await fakeNode(), { moving: false });
    const pool = poolOf([only], { stallMs: 20 });
    await eventually(() => balance(pool).then(() => states(pool))).toEqual(['stopped']);
  });

  test('is seen to have stopped although its processed and confirmed slots differ', async () => {
    let calls = 0;
    const pool = poolOf([await fakeNode(() => result(1_000 + (++calls % 2)))], { stallMs: 20 });
    const ask = () => pool.client().getSlot().send();
    await eventually(() => ask().then(() => states(pool))).toEqual(['stopped']);
  });

  test('on another cluster is never used, and does not make the right one look behind', async () => {
    const right = await fakeNode();
    const wrong = Object.assign(await fakeNode(), { genesis: 'other', slot: 9_000 });
    const pool = poolOf([right, wrong]);
    expect(await balance(pool)).toBeLessThan(9_000);
    expect(states(pool)).toEqual(['ok', 'other-cluster']);
  });
});

describe('an endpoint that lacks something', () => {
  const scan = (pool: RpcPool) => pool.client().getProgramAccounts(WALLET, BASE64).send();
  const withoutScans = (reply: Reply) =>
    fakeNode(({ method }) => method === 'getProgramAccounts' && reply);

  test.each<[string, Reply, string]>([
    ['an unknown method', failure(-32601), 'getProgramAccounts'],
    ['HTTP 403', { status: 403, body: 'Upgrade your plan' }, 'getProgramAccounts'],
    ['HTTP 410', failure(410, 'Disabled', 410), 'getProgramAccounts'],
    ['a missing index', failure(-32010), 'the account index for getProgramAccounts'],
  ])('and shows it by %s is passed over for that call only', async (_, reply, what) => {
    const [poor, rich] = [await withoutScans(reply), await fakeNode()];
    const pool = poolOf([poor, rich], LONG_REST);
    await scan(pool);
    await scan(pool);
    await balance(pool);
    expect([poor.count('getProgramAccounts'), poor.count('getBalance')]).toEqual([1, 1]);
    expect(pool.report().map(({ lacks }) => lacks)).toEqual([[what], []]);
  });

  test('is named, with what it lacks, when no other has it', async () => {
    const nodes = [await withoutScans(failure(-32601)), await withoutScans(failure(-32010))];
    await expect(scan(poolOf(nodes))).rejects.toMatchObject({
      kind: 'unsupported',
      message:
        'RPC 1 lacks getProgramAccounts. RPC 2 lacks the account index for getProgramAccounts.',
    });
  });

  test.each<[string, Reply]>([
    ['says so', failure(-32011)],
    ['has pruned it in silence', result(null)],
  ])('in its history is passed over when it %s', async (_, reply) => {
    const reads = ({ method }: { method: string }) => method === 'getTransaction';
    const recent = await fakeNode((call) => reads(call) && reply);
    const archive = await fakeNode((call) => reads(call) && result({ slot: 7 }));
    const pool = poolOf([recent, archive]);
    const read = () => pool.client().getTransaction(SIGNATURE, BASE64).send();
    expect([await read(), await read()]).toEqual([{ slot: 7n }, { slot: 7n }]);
    expect(recent.count('getTransaction')).toBe(1);
    expect(pool.report()[0]!.lacks).toEqual(['transaction history']);
  });

  test.each<[number, Reply, number]>([
    [75, { status: 413, body: 'Request Entity Too Large' }, 50],
    [20, { status: 413, body: '' }, 13],
    [5, failure(-32615, 'getMultipleAccounts is limited to a 5 range', 413), 5],
    [30, failure(-32602, 'Too many inputs provided; max 30'), 30],
  ])('and caps a batch at %i gets smaller ones, with no rest', async (cap, reply, learned) => {
    const size = ({ params }: { params: unknown[] }) => (params[0] as unknown[]).length;
    const node = await fakeNode((call) => size(call) > cap && reply);
    const pool = poolOf([node], LONG_REST);
    const wanted = addresses(100);
    const read = () => pool.client().getMultipleAccounts(wanted, BASE64).send();
    expect((await read()).value.map((it) => it!.owner)).toEqual(wanted);
    node.calls.length = 0;
    await read();
    expect(node.calls.map(size).filter((it) => it > cap)).toEqual([]);
    expect(pool.report()[0]).toMatchObject({ state: 'ok', maxAccounts: learned });
  });

  test('is not thought to cap a batch because one request was too large', async () => {
    const pool = poolOf([await fakeNode(() => ({ status: 413, body: '' }))], LONG_REST);
    const answer = await pool.forward({ method: 'getMultipleAccounts', params: [addresses(4)] });
    expect(answer).toContain('The request is too large for RPC 1.');
    expect(pool.report()[0]).toMatchObject({ state: 'ok', maxAccounts: 100 });
  });
});

describe('a transaction', () => {
  const answering = (reply: Reply) =>
    fakeNode(({ method }) => method === 'sendTransaction' && reply);
  const send = (pool: RpcPool, skipPreflight = false) =>
    pool
      .client()
      .sendTransaction('' as Base64EncodedWireTransaction, { ...BASE64, skipPreflight })
      .send();
  const refusal = {
    body: { error: { code: -32002, message: '', data: { err: 'BlockhashNotFound' } } },
  };

  test('that one endpoint may have passed on is not reported as refused by the next', async () => {
    const pool = poolOf([await answering('drop'), await answering(refusal)], NO_REST);
    await expect(send(pool)).rejects.toMatchObject({ kind: 'rpc' });
  });

  test('that one endpoint turned away is', async () => {
    const pool = poolOf([await answering({ status: 429, body: '' }), await answering(refusal)]);
    await expect(send(pool)).rejects.toMatchObject({ context: { __code: -32002 } });
  });

  test('is rebroadcast through each endpoint in turn', async () => {
    const nodes = [await fakeNode(), await fakeNode()];
    const pool = poolOf(nodes);
    await send(pool, true);
    await send(pool, true);
    expect(nodes.map((node) => node.count('sendTransaction'))).toEqual([1, 1]);
  });
});

describe('a budget', () => {
  test('that is spent sends calls to the next endpoint', async () => {
    const [small, large] = [await fakeNode(), await fakeNode()];
    const pool = new RpcPool([`${small.url}#budget=5`, large.url]);
    await Promise.all(
      Array.from({ length: 20 }, () => pool.client().getBalance(WALLET, CONFIRMED).send()),
    );
    expect(small.count('getBalance')).toBeLessThanOrEqual(5);
    expect(small.count('getBalance') + large.count('getBalance')).toBe(20);
  });

  test.each(['#budget=0', '#budget=ten', '#budget=1.5', '#budget'])('of %s is refused', (text) => {
    expect(() => new RpcPool([`http://127.0.0.1/${text}`])).toThrow(/RPC 1 needs a whole number/);
  });
});
