import { getBase64Decoder, getUtf8Encoder } from '@solana/kit';
import { withTimeout } from '../wait';

/** A failure of one endpoint. Its message never holds the endpoint's URL or its words. */
export class UpstreamError extends Error {
  override readonly name: string = 'UpstreamError';

  constructor(
    message: string,
    readonly retryAfterMs = 0,
    /** The HTTP status, if the endpoint answered at all. */
    readonly status?: number,
  ) {
    super(message);
  }
}

export interface HttpRequest {
  /** Sent by POST as JSON. Without it the request is a GET. */
  readonly body?: string;
  /** For the whole exchange, body included. */
  readonly timeoutMs: number;
  readonly signal?: AbortSignal;
}

export interface HttpAnswer {
  readonly status: number;
  readonly text: string;
  readonly retryAfterMs: number;
}

export function isHttpUrl(url: string): boolean {
  return /^https?:\/\//i.test(url) && URL.canParse(url);
}

/** One request. A user and password in the URL become basic authentication. */
export function exchange(url: URL, { body, timeoutMs, signal }: HttpRequest): Promise<HttpAnswer> {
  const target = new URL(url);
  const headers = new Headers({ 'content-type': 'application/json' });
  if (url.username || url.password) {
    const login = getUtf8Encoder().encode(decodeURIComponent(`${url.username}:${url.password}`));
    headers.set('authorization', `Basic ${getBase64Decoder().decode(login)}`);
    target.username = target.password = '';
  }
  return withTimeout(timeoutMs, signal, async (deadline) => {
    try {
      const method = body === undefined ? 'GET' : 'POST';
      const response = await fetch(target, { method, body, headers, signal: deadline });
      const { status } = response;
      return { status, text: await response.text(), retryAfterMs: retryAfterMs(response) };
    } catch (error) {
      signal?.throwIfAborted();
      if (deadline.aborted) throw new UpstreamError('did not answer in time');
      const code = (error as { cause?: { code?: string } }).cause?.code;
      throw new UpstreamError(`cannot be reached${code ? ` (${code})` : ''}`);
    }
  });
}

export function refusalOf({ status, retryAfterMs }: HttpAnswer): UpstreamError {
  return new UpstreamError(`answered with HTTP ${status}`, retryAfterMs, status);
}

/** Makes a sentence about the endpoint `name` out of whatever asking it threw. */
export function blame(name: string, error: unknown): UpstreamError {
  return error instanceof UpstreamError
    ? new UpstreamError(`${name} ${error.message}.`, error.retryAfterMs, error.status)
    : new UpstreamError(`${name} gave an answer that cannot be read.`);
}

function retryAfterMs(response: Response): number {
  const value = response.headers.get('retry-after') ?? '0';
  return (/^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now()) || 0;
}
