import { generateKeyPairSigner, type KeyPairSigner } from '@solana/kit';
import { planMigration, runMigration, type SettingsTable } from '@trine/deploy';
import { airdropInMemory, inCheckout, type Log } from '@trine/node';
import {
  chainTime,
  combine,
  createTrine,
  type Deployment,
  type Game,
  GAMES,
  mintTokens,
  rules,
  type Service,
  SERVICES,
  type Trine,
} from '@trine/sdk';
import {
  type Keeper,
  type LocalBeacon,
  openIndex,
  type Server,
  type ServerIndex,
  type SponsorOptions,
  sponsorPart,
  startKeeper,
  startLocalBeacon,
  startServer,
} from '@trine/server';
import { type Claimant, makeAirdrop } from './airdrop';
import { gameProgram, type LocalChain, startChain } from './chain';
import { reservePort } from './ports';
import { localSettings } from './settings';
import { outsidePrograms } from './setups';
import { until } from './until';

export interface StackOptions {
  /** By default, all. */
  readonly games?: readonly Game[];
  /** Which of the pass and the market to set up. By default, both. The chain has both anyway. */
  readonly services?: readonly Service[];
  /** The HTTP server's port and the chain's. By default, any free ones. */
  readonly port?: number;
  readonly rpcPort?: number;
  readonly slotMs?: number;
  /** Whether the keeper runs from the start. It does by default. */
  readonly keeper?: boolean;
  /** Runs the index: in memory, or in the Postgres at a URL. It takes a second and 500 MB, so not by default. */
  readonly index?: boolean | string;
  /** Runs a sponsor, and the index whose database it uses. By default it has 100 SOL a day. */
  readonly sponsor?: true | Partial<SponsorOptions>;
  /** Merged over the local settings file, table by table. */
  readonly settings?: SettingsTable;
  /** How many wallets `newClaimant` can give. 100 by default. */
  readonly claimants?: number;
  readonly authority?: KeyPairSigner;
  /** Given the chain's URL, names the endpoint that the migration uses in its place. */
  readonly migrateThrough?: (rpcUrl: string) => Promise<string>;
  /** The built web app. By default, app/web/dist. */
  readonly webRoot?: string;
  /** Hears the migration, the keeper and the server. By default, only errors are printed. */
  readonly log?: Log;
}

/** A local chain with the games set up, the local beacon, the keeper and the HTTP server. */
export interface Stack {
  /** The HTTP server. */
  readonly url: string;
  readonly rpcUrl: string;
  readonly chain: LocalChain;
  readonly beacon: LocalBeacon;
  readonly deployment: Deployment;
  readonly trine: Trine;
  readonly index: ServerIndex | undefined;
  /** The authority of every game and of the test mints. */
  readonly authority: KeyPairSigner;
  /** A fresh wallet with 100 SOL and `wholeTokens` (100,000 by default) of each test mint. */
  newWallet(wholeTokens?: bigint): Promise<KeyPairSigner>;
  /** The same, but in the Zodiac airdrop. The first three have ranks 1 to 3. */
  newClaimant(wholeTokens?: bigint): Promise<Claimant>;
  /** Moves the chain's clock, and so the beacon, forward by at least this. Returns the new time. */
  skipTime(seconds: number | bigint): Promise<bigint>;
  skipTo(time: bigint): Promise<bigint>;
  startKeeper(): Promise<Keeper>;
  stopKeeper(): Promise<void>;
  /** Stops the keeper, the server and the beacon for good. The chain runs on. */
  abandon(): Promise<void>;
  stop(): Promise<void>;
}

const SOL = 1_000_000_000n;

const printErrors: Log = (level, message) => {
  if (level === 'error') console.error(message);
};

export async function startStack(options: StackOptions = {}): Promise<Stack> {
  const closers: (() => Promise<unknown>)[] = [];
  const stop = async (): Promise<void> => {
    for (const close of closers.splice(0).reverse()) await close();
  };
  try {
    return { ...(await assemble(options, (close) => closers.push(close))), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function assemble(
  options: StackOptions,
  atStop: (close: () => Promise<unknown>) => void,
): Promise<Omit<Stack, 'stop'>> {
  const { games = GAMES, services = SERVICES, slotMs, log = printErrors } = options;
  const authority = options.authority ?? (await generateKeyPairSigner());
  // The base URI goes on chain before the server can start, so its port is held until then.
  const reserved = await reservePort(options.port ?? 0);
  atStop(reserved.release);
  const url = `http://127.0.0.1:${reserved.port}`;

  const ours = await Promise.all([...games, ...SERVICES].map(gameProgram));
  const programs = [...ours, ...outsidePrograms(games)];
  const chain = await startChain({
    authority: authority.address,
    programs,
    port: options.rpcPort,
    slotMs,
  });
  atStop(() => chain.stop());
  const { rpcUrl } = chain;
  const localBeacon = await startLocalBeacon({ clock: () => chainTime(chain) });
  atStop(() => localBeacon.close());
  const { beacon } = localBeacon;

  const airdrop = await makeAirdrop(options.claimants ?? 100);
  const locality = { games, services, serverUrl: url, beacon, beaconUrl: localBeacon.url, airdrop };
  const settings = await localSettings(locality, options.settings);
  await chain.giveSol(authority.address, 100_000n * SOL);
  const endpoint = (await options.migrateThrough?.(rpcUrl)) ?? rpcUrl;
  const plan = await planMigration({ rpcUrl: endpoint, authority, settings });
  await runMigration(plan, (line) => log('info', line));
  const { deployment } = plan;
  const trine = createTrine({ rpc: rpcUrl, deployment });

  const endpoints = { rpcUrls: [rpcUrl], deployment };
  const store =
    typeof options.index === 'string'
      ? { url: options.index }
      : { cacheFolder: inCheckout('target') };
  const index =
    (options.index ?? options.sponsor)
      ? openIndex({ ...endpoints, ...store, subscriptionsUrl: chain.wsUrl, log })
      : undefined;
  atStop(async () => index?.index.stop());
  const connection = { ...endpoints, index };

  let keeper: Promise<Keeper> | undefined;
  const runKeeper = (): Promise<Keeper> =>
    (keeper ??= newWallet(0n).then((signer) => startKeeper({ ...connection, signer, log })));
  const stopKeeper = async (): Promise<void> => {
    const running = keeper;
    keeper = undefined;
    await (await running)?.stop();
  };
  atStop(stopKeeper);

  async function fund(signer: KeyPairSigner, wholeTokens = 100_000n): Promise<KeyPairSigner> {
    await chain.giveSol(signer.address, 100n * SOL);
    const tokens = Object.values(deployment.mints).filter(({ test }) => test && wholeTokens > 0n);
    const [first, ...rest] = await Promise.all(
      tokens.map((token) => {
        const amount = rules.baseUnits(wholeTokens, token.decimals);
        return mintTokens(trine, { signer: authority, token, to: signer.address, amount });
      }),
    );
    if (first) await combine(trine, first, ...rest).send();
    return signer;
  }

  async function newWallet(wholeTokens?: bigint): Promise<KeyPairSigner> {
    return fund(await generateKeyPairSigner(), wholeTokens);
  }

  async function skipTime(seconds: number | bigint): Promise<bigint> {
    const now = await chain.skipTime(seconds);
    await server.refresh();
    (await keeper)?.wake();
    return now;
  }

  const sponsor = options.sponsor &&
    index && {
      signer: await newWallet(0n),
      database: () => index.index.database(),
      dayLamports: 100n * SOL,
      // Every player of a local chain is at the same address.
      clientLamports: 100n * SOL,
      ...(options.sponsor === true ? {} : options.sponsor),
    };

  const firstKeeper = (options.keeper ?? true) ? await runKeeper() : undefined;
  await reserved.release();
  const server: Server = await startServer({
    ...connection,
    port: reserved.port,
    keeper: firstKeeper,
    airdrop: airdropInMemory(airdrop.root, airdrop.claims),
    practiceSeeds: airdrop.practiceSeeds,
    faucet: { signer: authority },
    parts: sponsor ? [sponsorPart(sponsor)] : [],
    skipTime,
    webRoot: options.webRoot,
    log,
  });
  atStop(() => server.close());
  if (index) await until('the index', () => index.index.status().state === 'live');

  const claimants = [...airdrop.claimants];
  return {
    url,
    rpcUrl,
    chain,
    beacon: localBeacon,
    deployment,
    trine,
    index,
    authority,
    newWallet,
    async newClaimant(wholeTokens) {
      const claimant = claimants.shift();
      if (!claimant)
        throw new Error('The airdrop has no wallet left. Raise the `claimants` option.');
      await fund(claimant.signer, wholeTokens);
      return claimant;
    },
    skipTime,
    skipTo: async (time) => skipTime(time - (await chainTime(chain))),
    startKeeper: runKeeper,
    stopKeeper,
    async abandon() {
      await stopKeeper();
      await server.close();
      await index?.index.stop();
      await localBeacon.close();
    },
  };
}

const SHARED = Symbol.for('trine.sharedStack');

/**
 * One stack for all the chain tests of a process, which stops when the process does. Its keeper is
 * off; a test that starts it, pauses a game or changes settings puts things back.
 */
export function sharedStack(): Promise<Stack> {
  const holder = globalThis as { [SHARED]?: Promise<Stack> };
  return (holder[SHARED] ??= startStack({ keeper: false, claimants: 300 }));
}
