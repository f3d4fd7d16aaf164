import { getConnInfo } from '@hono/node-server/conninfo';
import { type Address, isAddress } from '@solana/kit';
import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';

import type { RateLimit } from './rate-limit';

/** The deepest Solana request, a filter of `getProgramAccounts`, has 6 levels. */
const MAX_JSON_DEPTH = 16;

/** A request that the server turns down. The message goes to the client. */
export class HttpError extends Error {
  override readonly name = 'HttpError';

  constructor(
    readonly status: ContentfulStatusCode,
    message: string,
    readonly retryAfterSecs?: number,
  ) {
    super(message);
  }
}

/** Names the client that sent a request, for rate limits. */
export type ClientOf = (c: Context) => string;

/** Each of `proxies` appends to X-Forwarded-For. What stands before their entries is hearsay. */
export function clientBehind(proxies: number): ClientOf {
  return (c) => {
    const forwarded = c.req.header('x-forwarded-for')?.split(',') ?? [];
    const direct = getConnInfo(c).remote.address ?? '';
    return networkOf((proxies > 0 ? forwarded.at(-proxies)?.trim() : undefined) ?? direct);
  };
}

/** One IPv6 subscriber holds a whole /64. */
function networkOf(ip: string): string {
  if (!ip.includes(':') || ip.includes('.')) return ip.replace(/^::ffff:|:\d+$/g, '');
  const [head = [], tail = []] = ip.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

/** Spends from every limit or, if one is used up, from none. Returns a function that refunds. */
export function spendOrRefuse(
  what: string,
  limits: readonly (readonly [RateLimit, string])[],
  cost = 1,
): () => void {
  const waitSecs = Math.max(0, ...limits.map(([limit, key]) => limit.waitSecs(key, cost)));
  if (waitSecs > 0) {
    const wait = waitSecs < 120 ? `${waitSecs} s` : `${Math.ceil(waitSecs / 60)} minutes`;
    throw new HttpError(429, `${what} Try again in ${wait}.`, waitSecs);
  }
  for (const [limit, key] of limits) limit.spend(key, cost);
  return () => limits.forEach(([limit, key]) => limit.spend(key, -cost));
}

/** A page of another origin cannot send this content type unless CORS lets it. */
export function requireJson(c: Context): void {
  if (!/^application\/json\b/i.test(c.req.header('content-type') ?? '')) {
    throw new HttpError(415, 'Send JSON, with the header Content-Type: application/json.');
  }
}

export async function readBody(c: Context): Promise<Record<string, unknown>> {
  requireJson(c);
  const body = await c.req.json<unknown>().catch(() => undefined);
  if (typeof body !== 'object' || body === null) {
    throw new HttpError(400, 'The body must be a JSON object.');
  }
  if (nestsDeeperThan(MAX_JSON_DEPTH, body)) {
    throw new HttpError(400, `JSON may be nested at most ${MAX_JSON_DEPTH} deep.`);
  }
  return body as Record<string, unknown>;
}

function nestsDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => nestsDeeperThan(depth - 1, inner));
}

export function readWallet(value: unknown): Address {
  const text = typeof value === 'string' ? value.trim() : '';
  if (isAddress(text)) return text;
  throw new HttpError(400, 'The wallet must be a Solana address.');
}
