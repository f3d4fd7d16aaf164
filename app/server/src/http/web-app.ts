import { existsSync } from 'node:fs';
import { join } from 'node:path';

import { serveStatic } from '@hono/node-server/serve-static';
import { inCheckout } from '@trine/node';
import { Hono } from 'hono';

import { HttpError } from './request';

export const BUILT_WEB_APP = inCheckout('app/web/dist');

/** The built web app. A path with no file extension is one of its screens. */
export function webAppRoutes(root: string): Hono {
  const app = new Hono();
  if (!existsSync(join(root, 'index.html'))) {
    return app.get('/', () => {
      throw new HttpError(404, 'The web app is not built. Run `npm run build -w @trine/web`.');
    });
  }
  const page = serveStatic({ root, path: 'index.html' });
  return app
    .get('*', async (c, next) => {
      await next();
      // Vite puts a hash of its contents in each asset's name.
      const hashed = c.res.ok && c.req.path.startsWith('/assets/');
      c.header('cache-control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
      // A page that asks for signatures must not be framed by another.
      c.header('content-security-policy', "frame-ancestors 'none'; object-src 'none'");
    })
    .get('*', serveStatic({ root, precompressed: true }))
    .get('*', (c, next) => (/\.\w+$/.test(c.req.path) ? next() : page(c, next)));
}
