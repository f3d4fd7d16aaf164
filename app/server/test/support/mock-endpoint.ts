import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

import { onTestFinished } from 'vitest';

export interface MockRequest {
  path: string;
  body: string;
  headers: IncomingMessage['headers'];
}

/** `stall` never answers, and `drop` cuts the connection. */
export type Reply =
  'stall' | 'drop' | { status?: number; body: unknown; headers?: Record<string, string> };

export interface MockEndpoint {
  url: string;
  requests: MockRequest[];
}

/** An HTTP server on loopback that lasts for one test. */
export async function mockEndpoint(
  reply: (request: MockRequest) => Reply | Promise<Reply>,
): Promise<MockEndpoint> {
  const requests: MockRequest[] = [];
  async function handle(incoming: IncomingMessage, response: ServerResponse) {
    const request = {
      path: incoming.url ?? '',
      body: await text(incoming),
      headers: incoming.headers,
    };
    requests.push(request);
    const answer = await reply(request);
    if (answer === 'stall') return;
    if (answer === 'drop') return void response.destroy();
    const { status = 200, body, headers } = answer;
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  }
  const server = createServer((incoming, response) => {
    handle(incoming, response).catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}

/** Passes a request on to one of the test's own servers. */
export async function relayTo(url: string, { path, body }: MockRequest) {
  const post = { method: 'POST', body, headers: { 'content-type': 'application/json' } };
  const response = await (body === '' ? fetch(url + path) : fetch(url, post));
  return { status: response.status, body: await response.text() };
}
