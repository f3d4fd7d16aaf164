import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Address, generateKeyPairSigner } from '@solana/kit';
import type { Stack } from '@trine/demo';
import { airdropInMemory, connect } from '@trine/node';
import { fetchConfig, type Game, programOf } from '@trine/sdk';
import { HABITATS, stoneToken } from '@trine/sdk/modragon';
import { type ServerOptions, startKeeper } from '@trine/server';
import { expect } from 'vitest';
import { routes } from '../../../server/src/http';
import { listen } from '../../../server/src/listen';
import { mockEndpoint, relayTo } from '../../../server/test/support/mock-endpoint';
import { scratchFile } from '../../../server/test/support/process';

type Request = [method: 'GET' | 'POST', path: string, body?: object];

const SITE = {
  logo: 'data:image/png;base64,AA==',
  colours: {},
  links: [],
  gameNames: {},
  tokenLogos: {},
};

/** A server whose endpoint answers one call with 429, and which does not try that call again. */
async function failingEndpoint(stack: Stack) {
  const state = { calls: 0, failing: 0, errors: [] as string[] };
  const { url } = await mockEndpoint((request) =>
    ++state.calls === state.failing ? { status: 429, body: '' } : relayTo(stack.rpcUrl, request),
  );
  const options: ServerOptions = {
    rpcUrls: [url],
    deployment: stack.deployment,
    upstream: { attempts: 1, backoff: { firstMs: 1, maxMs: 1 } },
    log: (level, message) => void (level === 'error' && state.errors.push(message)),
  };
  return { state, options };
}

/** Gives the routes that it did not try, and the number of calls that it made fail. */
export async function sweepRoutes(stack: Stack, nfts: Record<string, Address[]>) {
  const { state, options: connection } = await failingEndpoint(stack);
  const { claim } = await stack.newClaimant(0n);
  const { address: wallet } = await generateKeyPairSigner();
  const page = join(dirname(scratchFile(null)), 'index.html');
  writeFileSync(page, '<p>Trine</p>');
  const options: ServerOptions = {
    ...connection,
    deployment: { ...stack.deployment, site: SITE },
    airdrop: airdropInMemory('', [claim]),
    // One transaction's worth.
    faucet: { signer: stack.authority, amounts: { USDT: 0n, bLIGHT: 0n, bDARK: 0n, GEM: 0n } },
    webRoot: dirname(page),
    practiceSeeds: [new Uint8Array(32), new Uint8Array(32)],
    skipTime: () => Promise.resolve(),
  };
  const { chainHash } = stack.beacon.beacon;
  const { collection } = (await fetchConfig(stack.trine, 'zodiac')).data;
  const requests: Request[] = [
    ['GET', '/'],
    ['GET', '/index.html'],
    ['GET', '/logo.png'],
    ['GET', '/health'],
    ['GET', '/metrics'],
    ['GET', '/api/deployment'],
    ['GET', `/api/airdrop/${claim.wallet}`],
    ['POST', '/rpc', { id: 1, method: 'getSlot' }],
    ['GET', '/beacon/chains'],
    ['GET', `/beacon/${chainHash}/info`],
    ['GET', `/beacon/${chainHash}/public/1`],
    ['GET', `/nft/zodiac/${collection}.svg`],
    ['GET', `/nft/modragon/${stoneToken(stack.trine, HABITATS[0]!).address}.json`],
    ...Object.entries(nfts).flatMap(([game, mints]) =>
      mints.map((mint): Request => ['GET', `/nft/${game}/${mint}.json`]),
    ),
    ['POST', '/api/faucet', { wallet }],
    ['POST', '/api/skip-time', { seconds: 1 }],
    ['POST', '/api/practice-wallet', {}],
  ];

  let failures = 0;
  for (const [method, path, body] of requests) {
    for (let failing = 1, reached = true; reached; failing++) {
      // A new server has nothing cached.
      const server = await listen(routes(connect(options), options));
      const init = { method, headers: { 'content-type': 'application/json' } };
      const ask = async () =>
        (await fetch(server.url + path, { ...init, body: JSON.stringify(body) })).status;
      Object.assign(state, { calls: 0, failing });
      const where = `${path}, with call ${failing} failing`;
      const status = await ask();
      reached = state.calls >= failing;
      failures += Number(reached);
      expect(reached ? [200, path === '/health' ? 503 : 502] : [200], where).toContain(status);
      state.failing = 0;
      if (status === 502) expect(await ask(), `${where}, asked again`).toBe(200);
      await server.close();
    }
  }
  expect(state.errors).toEqual([]);

  const untried = routes(connect(options), options)
    .routes.filter(({ method, path }) => method !== 'ALL' && !path.endsWith('*'))
    .filter((route) => {
      const pattern = new RegExp(`^${route.path.replace(/:\w+/g, '[^/]+')}$`);
      return !requests.some(([method, path]) => method === route.method && pattern.test(path));
    });
  return { untried: untried.map(({ path }) => path), failures };
}

/** The keeper's start, first scans and health, until a run ends before the call that would fail. */
export async function sweepKeeper(stack: Stack, game: Game) {
  const { state, options } = await failingEndpoint(stack);
  // With no SOL and no relay, it changes nothing.
  const deployment = { ...stack.deployment, programs: { [game]: programOf(stack.trine, game) } };
  const idle = { ...options, deployment, signer: await generateKeyPairSigner(), relays: [] };
  for (let failing = 1; ; failing++) {
    Object.assign(state, { calls: 0, failing });
    const keeper = await startKeeper(idle).catch((error: unknown) => {
      expect(error).toMatchObject({ kind: 'rpc' });
    });
    await keeper?.health();
    await keeper?.stop();
    expect(state.errors).toEqual([]);
    if (state.calls < failing) return failing - 1;
  }
}
