import { setTimeout as sleep } from 'node:timers/promises';

import { InputError } from '@trine/sdk';
import {
  Backoff,
  type BackoffLimits,
  blame,
  exchange,
  isHttpUrl,
  refusalOf,
  UpstreamError,
} from '@trine/sdk/rpc';

import type { Log } from '../log';

export interface UpstreamOptions {
  /** How long one request may take, body included. */
  readonly timeoutMs?: number;
  readonly backoff?: BackoffLimits;
  readonly log?: Log;
}

export interface UpstreamRequest<T> {
  /** Extends the endpoint's path. Its query stays. */
  path(base: string): string;
  readonly signal?: AbortSignal | undefined;
  /** The result is `undefined` only if every endpoint gives that. By default one is enough. */
  readonly unanimous?: boolean;
  /** Throws to reject the answer, or returns `undefined` to ask the next endpoint without blame. */
  read(status: number, text: string): T | undefined;
}

interface Endpoint {
  readonly name: string;
  readonly url: URL;
  readonly backoff: Backoff;
}

/** Interchangeable endpoints in order of preference. One that fails rests while the next serves. */
export class Upstreams {
  readonly #endpoints: readonly Endpoint[];
  readonly #timeoutMs: number;

  constructor(
    private readonly kind: string,
    urls: readonly string[],
    private readonly options: UpstreamOptions = {},
  ) {
    this.#timeoutMs = options.timeoutMs ?? 15_000;
    this.#endpoints = urls.map((url, at) => {
      const name = `${kind} ${at + 1}`;
      if (!isHttpUrl(url)) {
        throw new InputError(`The URL of ${name} must begin with http:// or https://.`);
      }
      const backoff = new Backoff(options.backoff ?? { firstMs: 500, maxMs: 30_000 });
      return { name, url: new URL(url), backoff };
    });
  }

  /** Asks each endpoint at most once. If all are resting, waits for one, up to the timeout. */
  async ask<T>(request: UpstreamRequest<T>): Promise<T | undefined> {
    if (this.#endpoints.length === 0) throw new UpstreamError(`No ${this.kind} is configured.`);
    const restMs = Math.min(...this.#endpoints.map(({ backoff }) => backoff.waitMs));
    let failure = new UpstreamError(`A ${this.kind} is resting after a failure.`, restMs);
    if (restMs > this.#timeoutMs) throw failure;
    if (restMs > 0) await sleep(restMs + 2, undefined, { signal: request.signal });

    let answers = 0;
    for (const endpoint of this.#endpoints) {
      if (endpoint.backoff.waitMs > 0) continue;
      try {
        const answer = await this.#askOne(endpoint, request);
        if (endpoint.backoff.waitMs === 0) endpoint.backoff.succeed();
        if (answer !== undefined) return answer;
        answers++;
      } catch (error) {
        request.signal?.throwIfAborted();
        failure = blame(endpoint.name, error);
        if (endpoint.backoff.waitMs === 0) this.options.log?.('warn', failure.message);
        endpoint.backoff.fail(failure.retryAfterMs);
      }
    }
    if (answers >= (request.unanimous ? this.#endpoints.length : 1)) return undefined;
    throw failure;
  }

  async #askOne<T>({ url }: Endpoint, request: UpstreamRequest<T>): Promise<T | undefined> {
    const target = new URL(url);
    target.pathname = request.path(target.pathname.replace(/\/+$/, ''));
    const answer = await exchange(target, { timeoutMs: this.#timeoutMs, signal: request.signal });
    if (answer.status === 429 || answer.status >= 500) throw refusalOf(answer);
    return request.read(answer.status, answer.text);
  }
}
