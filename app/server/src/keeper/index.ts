import { setMaxListeners } from 'node:events';

import type { TransactionSigner } from '@solana/kit';
import { connect, type ConnectionOptions, refuseLocalBeacon } from '@trine/node';
import { createTrine, deployedGames, fetchConfig, GAME_TITLES } from '@trine/sdk';

import { cached } from '../cache';
import { GAME_SERVICES, type GameServices } from '../games';
import type { ServerIndex } from '../indexed';
import type { KeeperTiming } from './context';
import { GameKeeper } from './game-keeper';
import { type Health, keeperHealth } from './health';
import { Loop } from './loop';
import { Reader } from './reader';
import { RentAllowance } from './rent-allowance';

export interface KeeperOptions extends ConnectionOptions {
  /** Pays fees and fronts rent. It needs no role in any game. */
  readonly signer: TransactionSigner;
  /** Transactions in flight for each game. */
  readonly concurrency?: number;
  /** The most rent to pay in any 24 hours that nobody repays. */
  readonly rentLamportsPerDay?: bigint;
  readonly timing?: Partial<KeeperTiming>;
  readonly services?: GameServices;
  /** Where it looks for work, while that is live. */
  readonly index?: ServerIndex;
}

export interface Keeper {
  health(): Promise<Health>;
  /** Looks at the chain now, as after a skip of the local clock. */
  wake(): void;
  stop(): Promise<void>;
}

const HEALTH_LOG_MS = 60_000;
const RENT_LAMPORTS_PER_DAY = 100_000_000n;

/** Settles every due draw and does each game's chores, until it is stopped. */
export async function startKeeper(options: KeeperOptions): Promise<Keeper> {
  const { signer, deployment, concurrency = 8, services = GAME_SERVICES } = options;
  const stop = new AbortController();
  const { signal } = stop;
  setMaxListeners(0, signal);
  const { trine, rpc, relays, log } = connect(options, signal);
  await refuseLocalBeacon(trine);
  const timing: KeeperTiming = {
    tickMs: deployment.cluster === 'local' ? 1_000 : 2_000,
    rescanMs: 30_000,
    clockCheckMs: 10_000,
    retry: { firstMs: 2_000, maxMs: 300_000 },
    ...options.timing,
  };

  const games = deployedGames(deployment);
  for (const game of games) {
    if ((await fetchConfig(trine, game)).data.governance.authority === signer.address) {
      log(
        'warn',
        `The keeper's key is ${GAME_TITLES[game]}'s authority. Give it a key of its own.`,
      );
    }
  }
  const rent = new RentAllowance(options.rentLamportsPerDay ?? RENT_LAMPORTS_PER_DAY);
  const reader = new Reader(trine, options.index, signal);
  const keepers = games.map((game) => {
    const gameLog: typeof log = (level, message) => log(level, `${game}: ${message}`);
    // A client of its own, so that its reads wait for no other game's transactions.
    const own = createTrine({ ...trine, rpc: rpc.plainClient(signal) });
    const reading = { trine: own, reader: new Reader(own, options.index, signal) };
    const context = { ...reading, game, signer, relays, rent, timing, signal, log: gameLog };
    return new GameKeeper(context, services[game]?.chores ?? [], concurrency);
  });

  const health = cached(timing.tickMs, () =>
    keeperHealth({ trine, reader, rpc, rent }, signer.address, keepers, services),
  );
  let started = false;
  const logWarnings = async (): Promise<void> => {
    // The first scans are still running at the start.
    if (started) for (const warning of (await health()).warnings) log('warn', warning);
    started = true;
  };
  const monitor = new Loop(
    { log, signal, timing },
    'health check',
    logWarnings,
    () => HEALTH_LOG_MS,
  );

  return {
    health,
    wake() {
      reader.forgetClock();
      for (const keeper of keepers) keeper.wake();
    },
    async stop() {
      stop.abort();
      await Promise.all([monitor.stopped, ...keepers.map((keeper) => keeper.stopped())]);
    },
  };
}
