import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { type Plugin, defineConfig } from 'vite';

/** `npm run dev` passes these routes on to a running `cargo xtask play`. */
const server = process.env.TRINE_SERVER;
const SERVER_ROUTES = ['/api', '/rpc', '/beacon', '/nft'];

/** Writes NAME.br and NAME.gz beside each script and style sheet, for the server to send as they are. */
const precompress: Plugin = {
  name: 'precompress',
  async writeBundle({ dir = '' }, bundle) {
    for (const file of Object.values(bundle)) {
      if (!/\.(js|css)$/.test(file.fileName)) continue;
      const [path, text] = [join(dir, file.fileName), 'code' in file ? file.code : file.source];
      const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
      await writeFile(`${path}.br`, brotliCompressSync(text, { params }));
      await writeFile(`${path}.gz`, gzipSync(text, { level: 9 }));
    }
  },
};

export default defineConfig({
  resolve: { tsconfigPaths: true },
  plugins: [precompress],
  build: {
    target: 'es2023',
    // The SDK embeds the rules' WASM, so its chunk is large by design.
    chunkSizeWarningLimit: 2_000,
    // React Query's "use client" lines mean nothing in an app that renders only in the browser.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
  server: {
    proxy: server ? Object.fromEntries(SERVER_ROUTES.map((route) => [route, server])) : {},
  },
});
