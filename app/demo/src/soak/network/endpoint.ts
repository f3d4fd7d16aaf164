import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Answer, Call } from './timeline';

/** An answer, a bare HTTP status, or a connection that is cut. */
export type Reply = Answer | number | 'cut';
export type Node = (call: Call) => Reply | Promise<Reply>;

export interface Endpoint {
  readonly url: string;
  close(): void;
}

/** Serves a node as JSON-RPC on loopback. */
export async function serve(node: Node): Promise<Endpoint> {
  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { id, method, params = [] } = (await json(request)) as Partial<Call> & { id: unknown };
    const reply = await node({ method: method ?? '', params });
    if (reply === 'cut') response.destroy();
    else if (typeof reply === 'number') response.writeHead(reply).end();
    else response.end(JSON.stringify({ ...reply, jsonrpc: '2.0', id }));
  }
  const server = createServer((request, response) => {
    handle(request, response).catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
