// A deployment, read from the chain alone, for when the studio's file and server are gone.

import type { Address } from '@solana/kit';
import { createTrine, type Trine, type TrineOptions } from '../client';
import { publicClusterOf } from '../cluster';
import type { DeployedToken, Deployment } from '../deployment';
import { TrineError } from '../errors';
import { GAME_TITLES, GAMES } from '../games';
import { fetchMint } from '../tokens';
import { GAME_EXITS } from './games';
import { programsCalledBy, TRANSACTIONS_TO_READ } from './history';
import { BUILT_IN, gamesAmong, type Programs, withPrograms } from './landmarks';
import { findMarket, stallsAmong } from './market';

export interface Recovery extends Pick<TrineOptions, 'rpc'> {
  /** The games' programs, if they are known. No others are then looked for. */
  readonly programs?: Programs;
  /** The market's program, if it is known. */
  readonly market?: Address;
  /** The programs are looked for in the latest transactions that this wallet signed. */
  readonly wallet?: Address;
  /** By default, drand's own on a public cluster, and none on any other chain. */
  readonly relays?: readonly string[];
}

const PUBLIC_RELAYS = [
  'https://api.drand.sh',
  'https://api2.drand.sh',
  'https://api3.drand.sh',
  'https://drand.cloudflare.com',
];

/** Enough of a deployment for `listExitSteps` and `runExit`. It names no pools. */
export async function recoverDeployment(recovery: Recovery): Promise<Deployment> {
  const empty = { version: 1, programs: {}, mints: {}, addresses: {}, relays: [] } as const;
  const bare = createTrine({ rpc: recovery.rpc, deployment: { ...empty, cluster: 'custom' } });
  const cluster = await publicClusterOf(bare.rpc);
  const given = GAMES.some((game) => recovery.programs?.[game]) ? recovery.programs : undefined;
  const programs = given ? await checked(bare, given) : await search(bare, recovery.wallet);

  const trine = withPrograms(bare, programs);
  const mints: Record<string, DeployedToken> = {};
  for (const game of GAMES.filter((it) => programs[it])) {
    for (const [symbol, address] of Object.entries(await GAME_EXITS[game].mints(trine))) {
      const { decimals, program } = await fetchMint(trine, address);
      mints[symbol] = { address, symbol, decimals, program, test: false };
    }
  }
  const relays = recovery.relays ?? (cluster ? PUBLIC_RELAYS : []);
  const market = await findMarket(bare, programs, recovery);
  const addresses: Deployment['addresses'] = market ? { market } : {};
  return { ...empty, cluster: cluster ?? 'custom', programs, mints, addresses, relays };
}

async function checked(trine: Trine, given: Programs): Promise<Programs> {
  const programs: Programs = {};
  for (const game of GAMES) {
    const program = given[game];
    if (!program) continue;
    if (!(await gamesAmong(trine, [program]))[game]) {
      const message = `${GAME_TITLES[game]} is not set up at ${program}. Check the address and the RPC endpoint.`;
      throw new TrineError('not-found', message);
    }
    programs[game] = program;
  }
  return programs;
}

async function search(trine: Trine, wallet: Address | undefined): Promise<Programs> {
  let found: Programs = {};
  if (wallet) {
    for await (const called of programsCalledBy(trine, wallet)) {
      // A wallet that has only traded knows the games through the market's stalls.
      const traded = (await stallsAmong(trine, called)).map(({ program }) => program);
      found = { ...(await gamesAmong(trine, [...called, ...traded])), ...found };
      if (GAMES.every((game) => found[game])) return found;
    }
  }
  found = { ...(await gamesAmong(trine, BUILT_IN)), ...found };
  if (GAMES.some((game) => found[game])) return found;
  const where = wallet ? ` or in the wallet's last ${TRANSACTIONS_TO_READ} transactions` : '';
  const message = `No game was found at the built-in addresses${where}. Check the RPC endpoint, or give the games' program addresses.`;
  throw new TrineError('not-found', message);
}
