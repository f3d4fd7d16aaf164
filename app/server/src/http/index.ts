import {
  type AirdropProofs,
  connect,
  type Connection,
  type ConnectionOptions,
  describeError,
  type Log,
  refuseLocalBeacon,
} from '@trine/node';
import {
  type Beacon,
  beaconName,
  beaconOf,
  chainTime,
  deployedGames,
  EVMNET,
  fetchConfig,
  fetchProvider,
  type Game,
  InputError,
  isLocalBeacon,
  type Source,
  type Trine,
  TrineError,
  UnsupportedError,
} from '@trine/sdk';
import { OverBudgetError, type RpcPool, UpstreamError } from '@trine/sdk/rpc';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { compress } from 'hono/compress';
import { cors } from 'hono/cors';

import { cached } from '../cache';
import { drandRoutes } from '../drand-api';
import { endpointHealth } from '../endpoint-health';
import { GAME_SERVICES, type GameServices } from '../games';
import type { Keeper } from '../keeper';
import type { Health } from '../keeper/health';
import { listen, type Listening } from '../listen';
import { type FaucetOptions, faucetRoute, hasTestMints } from './faucet';
import { type LocalControls, localRoutes } from './local-controls';
import { type NftHome, nftRoutes } from './nft-routes';
import type { Rate } from './rate-limit';
import { clientBehind, HttpError, readWallet } from './request';
import { rpcProxy } from './rpc-proxy';
import { Visitors } from './visitors';
import { BUILT_WEB_APP, webAppRoutes } from './web-app';

export interface ServerOptions extends ConnectionOptions, LocalControls {
  /** 0, the default, takes a free port. */
  readonly port?: number;
  readonly host?: string;
  /** How many reverse proxies stand in front of the server. */
  readonly proxies?: number;
  /** Each client's allowance, in units of `costOf`. None on the local chain. */
  readonly requestLimit?: Rate;
  readonly keeper?: Keeper;
  readonly airdrop?: AirdropProofs;
  readonly faucet?: FaucetOptions;
  readonly webRoot?: string;
  readonly services?: GameServices;
}

interface GameFacts extends NftHome {
  readonly source: Source;
}

const PUBLIC_REQUEST_LIMIT: Rate = { count: 1_200, perSecs: 60 };
const MAX_BODY_BYTES = 64 * 1024;
const CONFIG_CACHE_MS = 10_000;

export async function startServer(options: ServerOptions): Promise<Listening> {
  const connection = connect(options);
  const { trine } = connection;
  if ((options.skipTime ?? options.practiceSeeds) && trine.deployment.cluster !== 'local') {
    throw new InputError('Skipping time and practice wallets are for the local chain only.');
  }
  await refuseLocalBeacon(trine);
  return listen(routes(connection, options), options.port, options.host);
}

/** The health route alone, for a keeper that runs apart from the server. */
export function startHealthServer(
  keeper: Keeper,
  port?: number,
  host?: string,
): Promise<Listening> {
  return listen(
    new Hono().get('/health', async (c) => report(c, await keeper.health())),
    port,
    host,
  );
}

/** Every route, over a connection that has been checked. */
export function routes({ trine, rpc, relays, log }: Connection, options: ServerOptions): Hono {
  const { keeper, airdrop, skipTime, practiceSeeds, services = GAME_SERVICES } = options;
  const { deployment } = trine;
  const games = deployedGames(deployment);
  const faucet = hasTestMints(trine) ? options.faucet : undefined;
  const clientOf = clientBehind(options.proxies ?? 0);
  const facts = Object.fromEntries(
    games.map((game) => [game, cached(CONFIG_CACHE_MS, () => fetchFacts(trine, game))]),
  ) as Record<Game, () => Promise<GameFacts>>;
  const sources = async (): Promise<Source[]> =>
    (await Promise.all(games.map((game) => facts[game]()))).map(({ source }) => source);

  const app = new Hono();
  app.use(async (c, next) => {
    await next();
    c.header('x-content-type-options', 'nosniff');
  });
  // Wallets and marketplaces read these from their own origins.
  for (const path of ['/nft/*', '/beacon/*', '/api/deployment', '/api/airdrop/*'])
    app.use(path, cors());
  app.post('*', bodyLimit({ maxSize: MAX_BODY_BYTES, onError: tooLarge }));
  const local = deployment.cluster === 'local';
  if (!local) app.use(compress());
  const rate = options.requestLimit ?? (local ? undefined : PUBLIC_REQUEST_LIMIT);
  const visitors = new Visitors(rate, clientOf);
  for (const path of ['/rpc', '/beacon/*', '/nft/*', '/api/*']) app.use(path, visitors.admit);
  const trineFor = (c: Context): Trine => ({
    ...trine,
    rpc: rpc.client(undefined, visitors.of(c)),
  });

  const reachable = cached(2_000, () => serverHealth(trine, rpc));
  app.get('/health', async (c) => report(c, await (keeper ? keeper.health() : reachable())));
  app.get('/api/deployment', async (c) => {
    const [source] = await sources();
    const features = {
      faucet: faucet !== undefined,
      skipTime: skipTime !== undefined,
      practiceWallet: practiceSeeds !== undefined,
      airdrop: airdrop !== undefined,
    };
    // The deployment's relays may hold keys. The page uses /beacon.
    return c.json({
      ...deployment,
      relays: [],
      features,
      beacon: source && describeSource(source),
    });
  });
  app.get('/api/airdrop/:wallet', async (c) => {
    const wallet = readWallet(c.req.param('wallet'));
    const claim = await airdrop?.claimOf(wallet);
    if (!claim) throw new HttpError(404, 'This wallet is not in the airdrop.');
    return c.json(claim);
  });
  app.route('/rpc', rpcProxy(rpc, deployment, visitors));
  app.route(
    '/beacon',
    drandRoutes({
      // Draws from before a switch of provider still need `evmnet`.
      beacons: async () => distinctBeacons(await sources(), local ? [] : [EVMNET]),
      round: (beacon, round) =>
        round === 'latest' ? relays.latest(beacon) : relays.round(beacon, round),
    }),
  );
  app.route(
    '/nft',
    nftRoutes(trineFor, services, (game) => facts[game]()),
  );
  if (faucet) app.route('/api/faucet', faucetRoute(trine, faucet, clientOf));
  const skipAndWake =
    skipTime && ((seconds: number) => skipTime(seconds).then(() => keeper?.wake()));
  app.route('/api', localRoutes(trine, { skipTime: skipAndWake, practiceSeeds }));

  const notFound = (c: Context): Response =>
    c.json({ error: 'This server has no such route.' }, 404);
  for (const path of ['/api/*', '/beacon/*', '/nft/*', '/rpc']) app.all(path, notFound);
  app.route('/', webAppRoutes(options.webRoot ?? BUILT_WEB_APP, deployment));
  return app.notFound(notFound).onError((error, c) => failure(error, c, log));
}

async function fetchFacts(trine: Trine, game: Game): Promise<GameFacts> {
  const { collection, shared } = (await fetchConfig(trine, game)).data;
  const { source } = (await fetchProvider(trine, game, shared.provider)).data;
  return { collection, baseUri: shared.baseUri, source };
}

function describeSource(source: Source): object {
  if (source.__kind !== 'Drand') return { kind: 'switchboard', name: 'Switchboard On-Demand' };
  const beacon = beaconOf(source);
  return { kind: isLocalBeacon(beacon) ? 'local' : 'drand', name: beaconName(beacon), ...beacon };
}

function distinctBeacons(sources: readonly Source[], more: readonly Beacon[]): Beacon[] {
  const all = [...sources.flatMap((it) => (it.__kind === 'Drand' ? [beaconOf(it)] : [])), ...more];
  return [...new Map(all.map((beacon) => [beacon.chainHash, beacon])).values()];
}

async function serverHealth(trine: Trine, pool: RpcPool): Promise<Health> {
  const now = await chainTime(trine).catch(() => null);
  const { down, warnings, endpoints } = endpointHealth(pool, now !== null);
  const status = down ? 'down' : warnings.length > 0 ? 'degraded' : 'ok';
  return { status, warnings, keeper: null, endpoints, games: {} };
}

function report(c: Context, health: Health): Response {
  c.header('cache-control', 'no-store');
  return c.json(health, health.status === 'down' ? 503 : 200);
}

function tooLarge(): never {
  throw new HttpError(413, `A request may be at most ${MAX_BODY_BYTES / 1024} KiB.`);
}

/** Only our own messages reach the client. Any other message might quote an endpoint. */
function failure(error: Error, c: Context, log: Log): Response {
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
