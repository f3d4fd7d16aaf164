import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';

import { getBase16Decoder, unwrapOption } from '@solana/kit';
import {
  type AirdropProofs,
  connect,
  type ConnectionOptions,
  consoleLog,
  describeError,
  Environment,
  openAirdrop,
  readDeploymentFile,
  readKeypairFile,
  redactor,
  splitList,
} from '@trine/node';
import { fetchMint, InputError, parseAmount, SOL_DECIMALS, type Trine } from '@trine/sdk';
import { fetchLedger } from '@trine/sdk/zodiac';
import { collectDefaultMetrics, Registry } from 'prom-client';

import { startServer } from './http';
import { type FaucetOptions, hasTestMints } from './http/faucet';
import { STREAM_LIMITS } from './http/index-routes/streams';
import { startKeeperServer } from './http/keeper-server';
import { indexHealth, openIndex, type ServerIndex } from './indexed';
import { indexSettings } from './indexed/settings';
import { jsonLog, logRequest } from './json-log';
import { type Keeper, type KeeperOptions, startKeeper } from './keeper';
import type { Listening } from './listen';
import { sponsorFrom, sponsorPart } from './sponsor';

const USAGE = `Usage: npm run serve     the HTTP server and the index, with a keeper if TRINE_KEEPER_KEYPAIR is set
       npm run keeper    a keeper, with its health and metrics routes

Both need TRINE_DEPLOYMENT and TRINE_RPC_URL. docs/operating.md lists every variable.
`;

// On a large machine, V8 would let the heap reach four times what is in use before collecting it.
setFlagsFromString('--heap-growing-percent=30');

const env = new Environment(process.env, process.env.INIT_CWD ?? process.cwd());
const hide = redactor(
  ['TRINE_RPC_URL', 'TRINE_RPC_WS_URL', 'TRINE_RELAYS', 'TRINE_DATABASE_URL'].flatMap((name) =>
    splitList(env.optional(name)),
  ),
);
const logsJson = env.optional('TRINE_LOG')?.toLowerCase() === 'json';
const log = logsJson ? jsonLog : consoleLog;

async function connectionOptions(): Promise<ConnectionOptions> {
  env.required('TRINE_DEPLOYMENT', 'the deployment file that the migration wrote');
  const deployment = await readDeploymentFile(env.path('TRINE_DEPLOYMENT') ?? '');
  const relays = env.optional('TRINE_RELAYS');
  const maxFee = env.integer('TRINE_MAX_PRIORITY_FEE', 100_000, 0, 1_000_000_000);
  return {
    deployment,
    log,
    rpcUrls: splitList(env.required('TRINE_RPC_URL', 'an RPC endpoint, or several with commas')),
    relays: relays === undefined ? deployment.relays : splitList(relays),
    priorityFee: { maxMicroLamports: BigInt(maxFee) },
  };
}

function lamportsIn(name: string): bigint | undefined {
  const sol = env.optional(name);
  try {
    return sol === undefined ? undefined : parseAmount(sol, SOL_DECIMALS);
  } catch (error) {
    throw new InputError(`${name} must be an amount of SOL. ${describeError(error)}`);
  }
}

async function keeperFrom(options: Omit<KeeperOptions, 'signer'>): Promise<Keeper> {
  const name = 'TRINE_KEEPER_KEYPAIR';
  const file = env.required(name, 'the keypair file of a wallet that holds some SOL');
  const concurrency = env.integer('TRINE_KEEPER_CONCURRENCY', 8, 1, 256);
  const signer = await readKeypairFile(file, name, env.cwd);
  const rentLamportsPerDay = lamportsIn('TRINE_KEEPER_RENT_SOL');
  const keeper = await startKeeper({ ...options, signer, concurrency, rentLamportsPerDay });
  log('info', `The keeper pays from ${signer.address}.`);
  return keeper;
}

async function faucetFrom(trine: Trine): Promise<FaucetOptions | undefined> {
  const name = 'TRINE_FAUCET_KEYPAIR';
  const file = env.optional(name);
  if (file === undefined) return undefined;
  if (!hasTestMints(trine))
    throw new InputError(`This deployment has no test mints. Unset ${name}.`);
  const signer = await readKeypairFile(file, name, env.cwd);
  const amounts = env.amounts('TRINE_FAUCET_AMOUNTS', trine);
  for (const { test, symbol, address } of Object.values(trine.deployment.mints)) {
    if (!test || amounts[symbol] === 0n) continue;
    const { mintAuthority } = await fetchMint(trine, address);
    if (mintAuthority.__option === 'None' || mintAuthority.value !== signer.address) {
      throw new InputError(
        `${name} is ${signer.address}, which is not the mint authority of ${symbol}.`,
      );
    }
  }
  return { signer, amounts, lamports: lamportsIn('TRINE_FAUCET_SOL') };
}

async function airdropFrom(trine: Trine): Promise<AirdropProofs | undefined> {
  const path = env.path('TRINE_AIRDROP');
  if (path === undefined) return undefined;
  const airdrop = await openAirdrop(path);
  const root = unwrapOption((await fetchLedger(trine)).data.airdropRoot);
  const committed = root && getBase16Decoder().decode(root);
  if (committed === null || committed === airdrop.root) return airdrop;
  throw new InputError(
    `TRINE_AIRDROP has the root ${airdrop.root}, but Zodiac committed ${committed}.`,
  );
}

interface Running {
  readonly server: Listening;
  readonly keeper: Keeper | undefined;
  readonly index: ServerIndex | undefined;
}

async function start(role: 'serve' | 'keeper'): Promise<Running> {
  env.choice('TRINE_LOG', 'text', 'json');
  const given = await connectionOptions();
  const host = env.optional('TRINE_HOST') ?? '127.0.0.1';
  const port = env.integer('PORT', role === 'serve' ? 8080 : 8081, 0, 65_535);
  const { trine, rpc: pool } = connect(given);
  const metrics = new Registry();
  collectDefaultMetrics({ register: metrics });
  const settings = indexSettings(env, given.rpcUrls);
  // PGlite's folder is the server's, and only one process can use it.
  const isIndexed = settings && (role === 'serve' || settings.url !== undefined);
  const index = isIndexed ? openIndex({ ...given, pool, ...settings }) : undefined;
  const options = { ...given, pool, metrics, index, host, port };
  if (role === 'keeper') {
    const keeper = await keeperFrom(options);
    const parts = index ? [indexHealth(index)] : [];
    return { keeper, index, server: await startKeeperServer({ ...options, keeper, parts }) };
  }

  const sponsor = await sponsorFrom(env, index && (() => index.index.database()));
  const serverOptions = {
    ...options,
    onRequest: logsJson ? logRequest : undefined,
    parts: sponsor ? [sponsorPart(sponsor)] : [],
    streamLimits: {
      total: env.integer('TRINE_MAX_STREAMS', STREAM_LIMITS.total, 0, 1e6),
      perClient: env.integer('TRINE_STREAMS_PER_CLIENT', STREAM_LIMITS.perClient, 0, 1e6),
    },
    proxies: env.integer('TRINE_PROXIES', 0, 0, 10),
    requestLimit: { count: env.integer('TRINE_REQUESTS_PER_MINUTE', 1_200, 1, 1e9), perSecs: 60 },
    webRoot: env.path('TRINE_WEB_ROOT'),
    airdrop: await airdropFrom(trine),
    faucet: await faucetFrom(trine),
  };
  const keeper = env.optional('TRINE_KEEPER_KEYPAIR') ? await keeperFrom(options) : undefined;
  if (!keeper) log('warn', 'TRINE_KEEPER_KEYPAIR is not set, so this process settles no draws.');
  return { keeper, index, server: await startServer({ ...serverOptions, keeper }) };
}

function die(error: unknown): never {
  log('error', hide(describeError(error)));
  process.exit(1);
}

// Node's own report of a crash prints an error's every property, and one may be a URL.
process.on('uncaughtException', die);
// Neither role keeps state that a stray rejection could spoil, and stopping would leave draws waiting.
process.on('unhandledRejection', (reason) =>
  log('error', `Unhandled rejection: ${hide(describeError(reason))}`),
);

if (logsJson) {
  // Node would print its warnings as plain text.
  process.removeAllListeners('warning').on('warning', ({ message }) => log('warn', message));
}

const [role, ...rest] = process.argv.slice(2);
if ((role !== 'serve' && role !== 'keeper') || rest.length > 0) {
  process.stderr.write(USAGE);
  process.exit(rest.includes('--help') ? 0 : 2);
}
const { server, keeper, index } = await start(role).catch(die);
log('info', `Listening on ${server.url}`);

await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
await Promise.all([server.close(), keeper?.stop()]);
await index?.index.stop();
process.exit(0);
