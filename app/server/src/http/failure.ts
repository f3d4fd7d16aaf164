import { describeError, type Log } from '@trine/node';
import { TrineError, UnsupportedError } from '@trine/sdk';
import { OverBudgetError, UpstreamError } from '@trine/sdk/rpc';
import type { Context } from 'hono';

import { HttpError } from './request';

/** Only our own messages reach the client. Any other message might quote an endpoint. */
export function failure(error: Error, c: Context, log: Log): Response {
  if (error instanceof HttpError) {
    if (error.retryAfterSecs) c.header('retry-after', `${error.retryAfterSecs}`);
    return c.json({ error: error.message }, error.status);
  }
  if (error instanceof OverBudgetError || error.cause instanceof OverBudgetError) {
    c.header('retry-after', '1');
    return c.json({ error: 'The server is busy. Try again in a moment.' }, 429);
  }
  if (error instanceof UnsupportedError) return c.json({ error: error.message }, 502);
  if (error instanceof UpstreamError || (error instanceof TrineError && error.kind === 'rpc')) {
    return c.json({ error: 'The network cannot be reached. Try again in a moment.' }, 502);
  }
  log('error', `${c.req.method} ${encodeURI(c.req.path)}: ${describeError(error)}`);
  return c.json({ error: "The server could not do that. Its operator's log says why." }, 500);
}
