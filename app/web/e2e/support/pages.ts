import { test } from '@playwright/test';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type PreviewServer, build, preview } from 'vite';

/** Serves one of e2e/pages, which show a component with no chain, for the specs of a file. Returns its URL. */
export function servePage(name: string): () => string {
  let server: PreviewServer;
  let outDir: string;

  test.beforeAll(async () => {
    outDir = await mkdtemp(join(tmpdir(), 'trine-page-'));
    const config = {
      configFile: false,
      logLevel: 'error',
      root: join(import.meta.dirname, '../pages', name),
      resolve: { tsconfigPaths: true },
      build: { outDir },
    } as const;
    await build(config);
    server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  });

  test.afterAll(async () => {
    await server.close();
    await rm(outDir, { recursive: true });
  });

  return () => server.resolvedUrls!.local[0]!;
}
