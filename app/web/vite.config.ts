import { defineConfig } from 'vite';

/** `npm run dev` passes these routes on to a running `cargo xtask play`. */
const server = process.env.TRINE_SERVER;
const SERVER_ROUTES = ['/api', '/rpc', '/beacon', '/nft'];

export default defineConfig({
  resolve: { tsconfigPaths: true },
  // The SDK embeds the rules' WASM, so its chunk is large by design.
  build: { target: 'es2023', chunkSizeWarningLimit: 2_000 },
  server: {
    proxy: server ? Object.fromEntries(SERVER_ROUTES.map((route) => [route, server])) : {},
  },
});
