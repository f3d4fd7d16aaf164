import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { IndexError, ROUTES } from '@trine/index';
import type { IndexRoute } from '@trine/sdk/indexed';
import { type Context, Hono } from 'hono';
import { cors } from 'hono/cors';

import { indexHealth, type ServerIndex } from '../../indexed';
import { addCounter, addGauge } from '../../metrics';
import { takesGzip } from '../gzip';
import type { PartContext, ServerPart } from '../part';
import { type Prepared, SharedAnswers } from './answers';
import { StatusFeed } from './feed';
import { openApi } from './openapi';
import { type StreamLimits, Streams } from './streams';

export interface IndexPart extends ServerPart {
  /** Tells the open pages that the chain's clock has jumped. */
  clockMoved(): Promise<void>;
}

export function indexPart(
  shared: ServerIndex,
  limits: StreamLimits,
  { clientOf, metrics, stop }: PartContext,
): IndexPart {
  const { index } = shared;
  const answers = new SharedAnswers(index);
  const streams = new Streams(limits);
  const feed = new StatusFeed(shared, streams, stop);
  const unsubscribe = index.onChange((change) => {
    answers.forget();
    streams.send('change', change);
  });
  stop.addEventListener('abort', unsubscribe);

  addGauge(metrics, 'trine_streams', 'Open streams of changes.', () => streams.size);
  addCounter(metrics, 'trine_streams_dropped_total', 'Slow readers closed.', () => streams.dropped);
  addCounter(
    metrics,
    'trine_index_queries_total',
    'Queries run for routes.',
    () => answers.queries,
  );
  addCounter(
    metrics,
    'trine_index_shared_total',
    "Requests given another's answer.",
    () => answers.shared,
  );

  const routes = new Hono();
  routes.get('/stream', async (c) => {
    // Hono answers HEAD with the GET handler, and this one would never end.
    if (c.req.method === 'HEAD') return c.body(null, 200, { 'content-type': 'text/event-stream' });
    const reader = { client: clientOf(c), takesGzip: takesGzip(c) };
    streams.add((c.env as HttpBindings).outgoing, reader, 'status', await feed.current());
    return RESPONSE_ALREADY_SENT;
  });
  routes.use(cors({ exposeHeaders: ['etag', 'trine-slot'] }));
  let described: object | undefined;
  routes.get('/openapi.json', (c) => c.json((described ??= openApi())));
  for (const route of Object.keys(ROUTES) as IndexRoute[]) {
    routes.get(`/${route}`, async (c) => {
      const { searchParams } = new URL(c.req.url);
      try {
        if (route !== 'status') return respond(c, await answers.get(route, searchParams));
        return c.json(await index.answer(route, searchParams), 200, {
          'cache-control': 'no-store',
        });
      } catch (error) {
        if (!(error instanceof IndexError)) throw error;
        if (error.status === 503) c.header('retry-after', '1');
        return c.json({ error: error.message, code: error.code }, error.status);
      }
    });
  }

  return {
    ...indexHealth(shared),
    routes,
    clockMoved() {
      shared.clock.forget();
      answers.forget();
      index.wake();
      return feed.announce();
    },
  };
}

function respond(c: Context, { slot, etag, json, gzipped }: Prepared): Response {
  const headers = { etag, 'trine-slot': `${slot}`, 'cache-control': 'no-cache' };
  if (c.req.header('if-none-match')?.includes(etag)) return c.body(null, 304, headers);
  const isGzipped = takesGzip(c);
  return c.body(isGzipped ? gzipped : json, 200, {
    ...headers,
    ...(isGzipped && { 'content-encoding': 'gzip' }),
    'content-type': 'application/json',
    vary: 'accept-encoding',
  });
}
