import type { MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import { Counter, Histogram, type Registry } from 'prom-client';

import type { ClientOf } from './request';

export interface ServedRequest {
  readonly method: string;
  /** Without its query. */
  readonly path: string;
  readonly status: number;
  /** Until the answer began. A stream goes on after that. */
  readonly ms: number;
  readonly client: string;
}

const BUCKETS_SECS = [0.005, 0.025, 0.1, 0.25, 1, 5];

/** Counts and times each request, by the pattern of its route, and tells `onRequest` of it. */
export function observe(
  registry: Registry,
  clientOf: ClientOf,
  onRequest: ((request: ServedRequest) => void) | undefined,
): MiddlewareHandler {
  const requests = new Counter({
    name: 'trine_http_requests_total',
    help: 'Requests answered.',
    labelNames: ['route', 'status'],
    registers: [registry],
  });
  const durations = new Histogram({
    name: 'trine_http_request_seconds',
    help: 'The time until an answer begins.',
    labelNames: ['route'],
    buckets: BUCKETS_SECS,
    registers: [registry],
  });
  return async (c, next) => {
    const began = performance.now();
    // A socket forgets its address when it closes.
    const client = clientOf(c);
    await next();
    const ms = performance.now() - began;
    const [route, { status }] = [routePath(c), c.res];
    requests.inc({ route, status });
    durations.observe({ route }, ms / 1_000);
    onRequest?.({ method: c.req.method, path: c.req.path, status, ms: Math.round(ms), client });
  };
}
