import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

import { serveStatic } from '@hono/node-server/serve-static';
import { inCheckout } from '@trine/node';
import type { Deployment } from '@trine/sdk';
import { type Context, Hono } from 'hono';

import { LOGO_PATH, pageHead } from './page-head';
import { HttpError } from './request';

export const BUILT_WEB_APP = inCheckout('app/web/dist');

const STUDIO_PART = /<!-- studio -->.*<!-- \/studio -->/s;

/** The built web app. A path with no file extension is one of its screens. */
export function webAppRoutes(root: string, deployment: Deployment): Hono {
  const app = new Hono();
  const index = join(root, 'index.html');
  if (!existsSync(index)) {
    return app.get('/', () => {
      throw new HttpError(404, 'The web app is not built. Run `npm run build -w @trine/web`.');
    });
  }
  // Read for each visit, since a new build changes the names of the scripts.
  const page = async (c: Context): Promise<Response> => {
    const head = await pageHead(deployment);
    return c.html((await readFile(index, 'utf8')).replace(STUDIO_PART, () => head));
  };
  const logo = deployment.site?.logo;
  return app
    .get('*', async (c, next) => {
      await next();
      // Vite puts a hash of its contents in each asset's name.
      const hashed = c.res.ok && c.req.path.startsWith('/assets/');
      c.header('cache-control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
      // A page that asks for signatures must not be framed by another.
      c.header('content-security-policy', "frame-ancestors 'none'; object-src 'none'");
    })
    .get('/', page)
    .get('/index.html', page)
    .get(LOGO_PATH, (c, next) => {
      if (!logo) return next();
      const png = Buffer.from(logo.slice(logo.indexOf(',') + 1), 'base64');
      return c.body(png, 200, { 'content-type': 'image/png' });
    })
    .get('*', serveStatic({ root, precompressed: true }))
    .get('*', (c, next) => (/\.\w+$/.test(c.req.path) ? next() : page(c)));
}
