import { setTimeout as sleep } from 'node:timers/promises';

import { InputError } from '@trine/sdk';

import { Backoff, type BackoffLimits } from '../backoff';
import type { Log } from '../log';

export interface UpstreamOptions {
  /** How long one request may take, body included. */
  readonly timeoutMs?: number;
  readonly backoff?: BackoffLimits;
  readonly log?: Log;
}

/** A failure of one endpoint. Its message never holds the endpoint's URL or its words. */
export class UpstreamError extends Error {
  override readonly name = 'UpstreamError';

  constructor(
    message: string,
    readonly retryAfterMs = 0,
  ) {
    super(message);
  }
}

export interface UpstreamRequest<T> {
  /** Extends the endpoint's path. Its query stays. */
  readonly path?: (base: string) => string;
  /** Sent by POST as JSON. */
  readonly body?: string;
  readonly signal?: AbortSignal | undefined;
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
    private readonly kind: 'RPC' | 'relay',
    urls: readonly string[],
    private readonly options: UpstreamOptions = {},
  ) {
    this.#timeoutMs = options.timeoutMs ?? 15_000;
    this.#endpoints = urls.map((url, at) => {
      const name = `${kind} ${at + 1}`;
      if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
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
    let failure = new UpstreamError(`Every ${this.kind} is resting after a failure.`, restMs);
    if (restMs > this.#timeoutMs) throw failure;
    if (restMs > 0) await sleep(restMs + 2, undefined, { signal: request.signal });

    let answered = false;
    for (const endpoint of this.#endpoints) {
      if (endpoint.backoff.waitMs > 0) continue;
      try {
        const answer = await this.#askOne(endpoint, request);
        if (endpoint.backoff.waitMs === 0) endpoint.backoff.succeed();
        if (answer !== undefined) return answer;
        answered = true;
      } catch (error) {
        request.signal?.throwIfAborted();
        failure = blame(endpoint.name, error);
        if (endpoint.backoff.waitMs === 0) this.options.log?.('warn', failure.message);
        endpoint.backoff.fail(failure.retryAfterMs);
      }
    }
    if (answered) return undefined;
    throw failure;
  }

  async #askOne<T>({ url }: Endpoint, request: UpstreamRequest<T>): Promise<T | undefined> {
    const target = new URL(url);
    const headers = new Headers({ 'content-type': 'application/json' });
    if (request.path) target.pathname = request.path(target.pathname.replace(/\/+$/, ''));
    if (url.username || url.password) {
      const login = decodeURIComponent(`${url.username}:${url.password}`);
      headers.set('authorization', `Basic ${Buffer.from(login).toString('base64')}`);
      target.username = target.password = '';
    }

    // Not `AbortSignal.any`: in Node 20 it leaks on a long-lived signal and can lose its timer.
    const controller = new AbortController();
    const abort = (): void => controller.abort(new UpstreamError('did not answer in time'));
    const timer = setTimeout(abort, this.#timeoutMs);
    request.signal?.throwIfAborted();
    request.signal?.addEventListener('abort', abort);
    try {
      const response = await fetch(target, {
        method: request.body === undefined ? 'GET' : 'POST',
        body: request.body,
        headers,
        signal: controller.signal,
      });
      const text = await response.text();
      if (response.status === 429 || response.status >= 500) {
        throw new UpstreamError(`answered ${response.status}`, retryAfterMs(response));
      }
      return request.read(response.status, text);
    } finally {
      clearTimeout(timer);
      request.signal?.removeEventListener('abort', abort);
    }
  }
}

function blame(name: string, error: unknown): UpstreamError {
  if (error instanceof UpstreamError) {
    return new UpstreamError(`${name} ${error.message}.`, error.retryAfterMs);
  }
  if (error instanceof SyntaxError) return new UpstreamError(`${name} did not answer in JSON.`);
  const code = (error as { cause?: { code?: string } }).cause?.code;
  return new UpstreamError(`${name} could not be reached${code ? ` (${code})` : ''}.`);
}

function retryAfterMs(response: Response): number {
  const value = response.headers.get('retry-after') ?? '0';
  return (/^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now()) || 0;
}
