import {
  type AirdropProofs,
  connect,
  type Connection,
  type ConnectionOptions,
  refuseLocalBeacon,
} from '@trine/node';
import {
  type Beacon,
  beaconName,
  beaconOf,
  deployedGames,
  EVMNET,
  fetchConfig,
  fetchProvider,
  type Game,
  InputError,
  isLocalBeacon,
  type Source,
  type Trine,
} from '@trine/sdk';
import { lastWrite } from '@trine/sdk/indexed';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { compress } from 'hono/compress';
import { cors } from 'hono/cors';
import { Registry } from 'prom-client';

import { cached } from '../cache';
import { drandRoutes } from '../drand-api';
import { GAME_SERVICES, type GameServices } from '../games';
import type { ServerIndex } from '../indexed';
import { accountSource, distrustingAbsence } from '../indexed/source';
import type { Keeper } from '../keeper';
import { listen, type Listening } from '../listen';
import { addCallCounter, addCounter } from '../metrics';
import { failure } from './failure';
import { type FaucetOptions, faucetRoute, hasTestMints } from './faucet';
import { indexPart } from './index-routes';
import { STREAM_LIMITS, type StreamLimits } from './index-routes/streams';
import { type LocalControls, localRoutes } from './local-controls';
import { type NftHome, nftRoutes } from './nft-routes';
import { observe, type ServedRequest } from './observe';
import type { MakePart } from './part';
import type { Rate } from './rate-limit';
import { clientBehind, HttpError, readWallet } from './request';
import { rpcProxy } from './rpc-proxy';
import { SharedReads } from './rpc/shared-reads';
import { serverHealth, statusRoutes } from './status-routes';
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
  readonly index?: ServerIndex;
  readonly streamLimits?: Partial<StreamLimits>;
  readonly parts?: readonly MakePart[];
  /** The process's own metrics, to which the server adds. */
  readonly metrics?: Registry;
  readonly onRequest?: (request: ServedRequest) => void;
}

export interface Server extends Listening {
  /** Drops what it has kept of the chain, as after a skip of the local clock. */
  refresh(): Promise<void>;
}

interface GameFacts extends NftHome {
  readonly source: Source;
}

const PUBLIC_REQUEST_LIMIT: Rate = { count: 1_200, perSecs: 60 };
const MAX_BODY_BYTES = 64 * 1024;
const CONFIG_CACHE_MS = 10_000;

export async function startServer(options: ServerOptions): Promise<Server> {
  const connection = connect(options);
  const { trine } = connection;
  if ((options.skipTime ?? options.practiceSeeds) && trine.deployment.cluster !== 'local') {
    throw new InputError('Skipping time and practice wallets are for the local chain only.');
  }
  await refuseLocalBeacon(trine);
  const stop = new AbortController();
  const { app, refresh } = assemble(connection, options, stop.signal);
  const listening = await listen(app, options.port, options.host).catch((error: unknown) => {
    stop.abort();
    throw error;
  });
  return {
    url: listening.url,
    refresh,
    close() {
      stop.abort();
      return listening.close();
    },
  };
}

/** Every route, over a connection that has been checked. */
export function routes(
  connection: Connection,
  options: ServerOptions,
  stop: AbortSignal = new AbortController().signal,
): Hono {
  return assemble(connection, options, stop).app;
}

function assemble(
  { trine, rpc, relays, log }: Connection,
  options: ServerOptions,
  stop: AbortSignal,
): { app: Hono; refresh: () => Promise<void> } {
  const {
    keeper,
    index: shared,
    airdrop,
    skipTime,
    practiceSeeds,
    services = GAME_SERVICES,
  } = options;
  const { deployment } = trine;
  const games = deployedGames(deployment);
  const faucet = hasTestMints(trine) ? options.faucet : undefined;
  const clientOf = clientBehind(options.proxies ?? 0);
  const reads = new SharedReads(() => {
    if (shared && !shared.index.status().subscribed) shared.index.wake();
  });
  if (shared)
    stop.addEventListener(
      'abort',
      shared.index.onChange(() => reads.forget()),
    );
  const floor = (): bigint => BigInt(Math.max(reads.newestSlot, Number(lastWrite(trine))));
  // A wallet asks for an NFT's metadata as soon as it is minted, and keeps a 404.
  const source = shared && distrustingAbsence(accountSource(trine, shared, floor));
  /** For a route that only reads. */
  const indexed = (it: Trine): Trine => ({ ...it, index: source, indexFirst: true });
  const facts = Object.fromEntries(
    games.map((game) => [game, cached(CONFIG_CACHE_MS, () => fetchFacts(indexed(trine), game))]),
  ) as Record<Game, () => Promise<GameFacts>>;
  const sources = async (): Promise<Source[]> =>
    (await Promise.all(games.map((game) => facts[game]()))).map(({ source }) => source);

  const { metrics = new Registry() } = options;
  addCallCounter(metrics, rpc);
  addCounter(
    metrics,
    'trine_rpc_shared_total',
    "Reads given another's answer.",
    () => reads.shared,
  );

  const app = new Hono();
  app.use(observe(metrics, clientOf, options.onRequest));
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

  // These send transactions of their own, or move the clock.
  app.post('/api/*', async (c, next) => {
    await next();
    if (c.res.ok) reads.forget();
  });

  const context = { trine, trineFor, clientOf, log, metrics, stop };
  const index = shared && indexPart(shared, { ...STREAM_LIMITS, ...options.streamLimits }, context);
  const parts = [...(index ? [index] : []), ...(options.parts ?? []).map((make) => make(context))];
  for (const part of parts) app.route(`/api/${part.name}`, part.routes);
  const refresh = async (): Promise<void> => {
    reads.forget();
    await index?.clockMoved();
  };

  const reachable = cached(2_000, () => serverHealth(trine, indexed(trine), rpc));
  app.route(
    '/',
    statusRoutes(() => keeper?.health() ?? reachable(), parts, metrics),
  );
  app.get('/api/deployment', async (c) => {
    const [source] = await sources();
    const features = {
      faucet: faucet !== undefined,
      skipTime: skipTime !== undefined,
      practiceWallet: practiceSeeds !== undefined,
      airdrop: airdrop !== undefined,
      ...Object.fromEntries(parts.map(({ name }) => [name, true])),
    };
    // The deployment's relays may hold keys. The page uses /beacon.
    return c.json({
      ...deployment,
      relays: [],
      ...(deployment.site && { site: { ...deployment.site, tokenLogos: {} } }),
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
  app.route('/rpc', rpcProxy(rpc, deployment, visitors, reads));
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
    nftRoutes(
      (c) => indexed(trineFor(c)),
      services,
      (game) => facts[game](),
    ),
  );
  if (faucet) app.route('/api/faucet', faucetRoute(trine, faucet, clientOf));
  const skipAndWake =
    skipTime &&
    ((seconds: number) =>
      skipTime(seconds)
        .then(refresh)
        .then(() => keeper?.wake()));
  app.route('/api', localRoutes(trine, { skipTime: skipAndWake, practiceSeeds }));

  const notFound = (c: Context): Response =>
    c.json({ error: 'This server has no such route.' }, 404);
  for (const path of ['/api/*', '/beacon/*', '/nft/*', '/rpc']) app.all(path, notFound);
  app.route('/', webAppRoutes(options.webRoot ?? BUILT_WEB_APP, deployment));
  app.notFound(notFound).onError((error, c) => failure(error, c, log));
  return { app, refresh };
}

async function fetchFacts(trine: Trine, game: Game): Promise<GameFacts> {
  const { collection, shared, branding } = (await fetchConfig(trine, game)).data;
  const { source } = (await fetchProvider(trine, game, shared.provider)).data;
  return { collection, baseUri: shared.baseUri, branding, source };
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

function tooLarge(): never {
  throw new HttpError(413, `A request may be at most ${MAX_BODY_BYTES / 1024} KiB.`);
}
