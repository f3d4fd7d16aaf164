import type { ServerResponse } from 'node:http';

import { HttpError } from '../request';
import { deflated, GZIP_HEADER, SharedGzip } from './shared-gzip';

export interface StreamLimits {
  readonly total: number;
  readonly perClient: number;
  /** What may wait in the server for one reader, beyond what its connection holds. */
  readonly backlogBytes: number;
}

export const STREAM_LIMITS: StreamLimits = {
  total: 5_000,
  perClient: 100,
  backlogBytes: 64 * 1024,
};

export interface StreamReader {
  readonly client: string;
  readonly takesGzip: boolean;
}

const RETRY_SECS = 10;

/** The open server-sent streams. All get the same events, and none is replayed. */
export class Streams {
  /** How many were closed because their readers fell behind. */
  dropped = 0;
  /** Each with where it joined `#gzip`, if it is compressed. */
  readonly #open = new Map<ServerResponse, number | undefined>();
  readonly #gzip = new SharedGzip();
  readonly #byClient = new Map<string, number>();

  constructor(private readonly limits: StreamLimits) {}

  get size(): number {
    return this.#open.size;
  }

  /** Takes over `response`, and begins it with one event. Throws past a limit. */
  add(response: ServerResponse, reader: StreamReader, event: string, data: unknown): void {
    const { client, takesGzip } = reader;
    const { total, perClient } = this.limits;
    if ((this.#byClient.get(client) ?? 0) >= perClient) {
      throw new HttpError(429, `One address may keep ${perClient} streams open.`, RETRY_SECS);
    }
    if (this.size >= total) {
      throw new HttpError(503, `This server has its ${total} streams open.`, RETRY_SECS);
    }
    // Its `close` has been and gone.
    if (response.destroyed) return;
    this.#open.set(response, takesGzip ? this.#gzip.position : undefined);
    this.#count(client, 1);
    response.once('close', () => {
      this.#open.delete(response);
      this.#count(client, -1);
    });
    response.writeHead(200, {
      'content-type': 'text/event-stream',
      ...(takesGzip && { 'content-encoding': 'gzip' }),
      'cache-control': 'no-store, no-transform',
      'access-control-allow-origin': '*',
      // Tells nginx to pass each event on at once.
      'x-accel-buffering': 'no',
    });
    const first = frame(event, data);
    response.write(takesGzip ? Buffer.concat([GZIP_HEADER, deflated(first)]) : first);
  }

  send(event: string, data: unknown): void {
    const bytes = frame(event, data);
    const gzipped = this.#gzip.add(bytes);
    for (const [response, joinedAt] of this.#open) {
      if (response.writableLength <= this.limits.backlogBytes) {
        response.write(joinedAt === undefined ? bytes : gzipped(joinedAt));
      } else {
        // Skipping an event would leave the page wrong. One that connects again reads afresh.
        this.dropped++;
        this.#open.delete(response);
        response.destroy();
      }
    }
  }

  #count(client: string, step: number): void {
    const count = (this.#byClient.get(client) ?? 0) + step;
    if (count > 0) this.#byClient.set(client, count);
    else this.#byClient.delete(client);
  }
}

function frame(event: string, data: unknown): Buffer {
  return Buffer.from(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
}
