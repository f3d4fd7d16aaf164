import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, connect, createServer as createRelay, type Server } from 'node:net';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';

export interface CallMeter {
  readonly url: string;
  /** The calls since the last time, by method. */
  take(): Record<string, number>;
}

export interface ByteMeter {
  readonly url: string;
  /** The bytes since the last time, in both directions and with their headers. */
  take(): number;
}

async function urlOf(server: Server): Promise<string> {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** A JSON-RPC proxy that counts. */
export async function countCalls(rpcUrl: string): Promise<CallMeter> {
  let calls: Record<string, number> = {};
  const headers = { 'content-type': 'application/json' };
  async function forward(body: string): Promise<string> {
    const { method } = JSON.parse(body) as { method: string };
    calls[method] = (calls[method] ?? 0) + 1;
    return (await fetch(rpcUrl, { method: 'POST', headers, body })).text();
  }
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    text(request)
      .then(forward)
      .then(
        (answer) => response.writeHead(200, headers).end(answer),
        () => response.destroy(),
      );
  });
  return {
    url: await urlOf(server),
    take() {
      const taken = calls;
      calls = {};
      return taken;
    },
  };
}

/** A TCP relay that counts, for one tab. */
export async function countBytes(serverUrl: string): Promise<ByteMeter> {
  let bytes = 0;
  const { hostname, port } = new URL(serverUrl);
  const relay = createRelay({ noDelay: true }, (near) => {
    const far = connect({ host: hostname, port: Number(port), noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      from.pipe(to);
      from.on('data', (chunk: Buffer) => (bytes += chunk.length));
      from.on('error', () => to.destroy());
    }
  });
  return {
    url: await urlOf(relay),
    take() {
      const taken = bytes;
      bytes = 0;
      return taken;
    },
  };
}

export interface MemoryMeter {
  /** In megabytes. */
  peak(): Promise<number>;
  stop(): void;
}

/** Samples a process's resident memory each second. */
export function watchMemory(pid: number): MemoryMeter {
  const sample = async (): Promise<number> => {
    const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', `${pid}`]);
    return (Number(stdout) * 1_024) / 1e6;
  };
  const samples = [sample().catch(() => NaN)];
  const timer = setInterval(() => samples.push(sample().catch(() => NaN)), 1_000).unref();
  return {
    peak: async () => Math.ceil(Math.max(...(await Promise.all(samples)))),
    stop: () => clearInterval(timer),
  };
}
