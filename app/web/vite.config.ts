import { defineConfig } from 'vite';

/** `npm run dev` passes these routes on to a running `cargo xtask play`. */
const server = process.env.TRINE_SERVER;
const SERVER_ROUTES = ['/api', '/rpc', '/beacon', '/nft'];

export default defineConfig({
  resolve: { tsconfigPaths: true },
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
