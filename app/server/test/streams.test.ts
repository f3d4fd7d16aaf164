// The stream's limits, under more changes than a test's chain could make.

import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { createGunzip } from 'node:zlib';

import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono } from 'hono';
import { expect, onTestFinished, test } from 'vitest';

import { failure } from '../src/http/failure';
import { STREAM_LIMITS, Streams } from '../src/http/index-routes/streams';
import { listen } from '../src/listen';

async function setUp(limits = {}) {
  const streams = new Streams({ ...STREAM_LIMITS, ...limits });
  const app = new Hono().get('/:client', (c) => {
    const reader = { client: c.req.param('client'), takesGzip: c.req.query('gzip') !== undefined };
    streams.add((c.env as HttpBindings).outgoing, reader, 'status', {});
    return RESPONSE_ALREADY_SENT;
  });
  const server = await listen(app.onError((error, c) => failure(error, c, () => {})));
  onTestFinished(() => server.close());
  async function open(client: string) {
    const [response] = await once(get(`${server.url}/${client}`, { agent: false }), 'response');
    return (response as IncomingMessage).on('error', () => {});
  }
  return { streams, open };
}

test('a reader that stops is closed, and the one beside it misses nothing', async () => {
  const { streams, open } = await setUp();
  const [slow, quick] = [await open('slow'), await open('quick')];
  let text = '';
  quick.setEncoding('utf8').on('data', (chunk: string) => (text += chunk.replaceAll('x', '')));

  // The system's own buffers take some megabytes first.
  let sent = 0;
  while (streams.dropped === 0 && sent < 2_000) {
    streams.send('change', [sent, 'x'.repeat(32_000)]);
    while (!text.endsWith(`[${sent},""]\n\n`)) await once(quick, 'data');
    sent++;
  }
  expect([streams.dropped, streams.size]).toEqual([1, 1]);
  expect(text.match(/event: change/g)).toHaveLength(sent);
  await new Promise((resolve) => slow.resume().once('close', resolve));
  expect(slow.complete).toBe(false);
});

test('streams are limited for a client and in all, and a closed one frees its place', async () => {
  const { streams, open } = await setUp({ total: 3, perClient: 2 });
  const responses = [];
  for (const client of ['a', 'a', 'a', 'b', 'c']) responses.push(await open(client));
  expect(responses.map((it) => it.statusCode)).toEqual([200, 200, 429, 200, 503]);
  expect(responses[2]!.headers['retry-after']).toBe('10');

  responses[0]!.destroy();
  await expect.poll(() => streams.size).toBe(2);
  expect((await open('a')).statusCode).toBe(200);
});

test('compressed readers get each event at once, wherever they join', async () => {
  const { streams, open } = await setUp();
  const names = Array.from({ length: 20 }, () => randomBytes(32).toString('base64url'));
  const readers: { text: string; expected: string; wire: number }[] = [];
  for (let sent = 0; sent < 150; sent++) {
    if (sent % 17 === 0) {
      const reader = { text: '', expected: 'event: status\ndata: {}\n\n', wire: 0 };
      const response = await open('a?gzip');
      expect(response.headers['content-encoding']).toBe('gzip');
      response.on('data', (chunk: Buffer) => (reader.wire += chunk.length));
      const plain = response.pipe(createGunzip()).setEncoding('utf8');
      plain.on('data', (chunk: string) => (reader.text += chunk));
      readers.push(reader);
    }
    const data = [sent, ...names.filter((_, at) => (at + sent) % 4 === 0)];
    streams.send('change', data);
    for (const it of readers) it.expected += `event: change\ndata: ${JSON.stringify(data)}\n\n`;
    await expect
      .poll(() => readers.every((it) => it.text === it.expected), { interval: 1, timeout: 10_000 })
      .toBe(true);
  }
  // The second joined late, and in time its events referred to the earlier ones too.
  expect(readers[1]!.wire).toBeLessThan(readers[1]!.text.length / 2);
});
