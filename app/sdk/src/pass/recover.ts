// A deployment with its pass program, read from the chain alone.

import { type Address, getAddressDecoder } from '@solana/kit';
import { fetchMaybeAccount, fetchRawAccounts, findAccounts } from '../accounts';
import { createTrine, type Trine, type TrineOptions } from '../client';
import { publicClusterOf } from '../cluster';
import type { Deployment } from '../deployment';
import { TrineError } from '../errors';
import { programsCalledBy } from '../exit/history';
import { recoverDeployment } from '../exit/recover';
import { type Game, GAMES } from '../games';
import { MARKET_PROGRAM_ADDRESS } from '../market/generated';
import type { Program } from '../programs';
import { keysAddress, passAddress } from './addresses';
import { PASS_PROGRAM_ADDRESS } from './generated';
import { accounts } from './generated/catalog';
import { GAME_KINDS } from './terms';

export interface PassRecovery extends Pick<TrineOptions, 'rpc'> {
  /** A wallet or a recovery key that owns a pass. */
  readonly owner: Address;
  /** Those that are known, as from a recovery file. */
  readonly programs?: Readonly<Partial<Record<Program, Address>>>;
}

const BARE: Deployment = {
  version: 1,
  cluster: 'custom',
  programs: {},
  mints: {},
  addresses: {},
  relays: [],
};

/**
 * Enough of a deployment to empty a pass. What `programs` leaves out is looked for in what the owner
 * has signed, in the sessions of the pass that it made, and at the built-in addresses.
 */
export async function recoverPassDeployment(recovery: PassRecovery): Promise<Deployment> {
  const { rpc, owner, programs: { pass: given, market: named, ...games } = {} } = recovery;
  const bare = createTrine({ rpc, deployment: BARE });
  const pass = given ?? (await programOfPass(bare, owner)) ?? PASS_PROGRAM_ADDRESS;
  const market = named ?? MARKET_PROGRAM_ADDRESS;
  const [hasPass, hasMarket] = await fetchRawAccounts(bare, [pass, market]);
  if (!hasPass?.executable) {
    const message = `There is no pass program at ${pass}. Check the RPC endpoint, or give the program's address.`;
    throw new TrineError('not-found', message);
  }

  const programs = { ...(await gamesPlayed(withPass(bare, pass), owner)), ...games };
  const found = await recoverDeployment({ rpc, programs, wallet: owner }).catch(
    async (error: unknown): Promise<Deployment> => {
      // What is in the pass can leave even if no game is found.
      const none = error instanceof TrineError && error.kind === 'not-found';
      if (!none || Object.keys(programs).length > 0) throw error;
      return { ...BARE, cluster: (await publicClusterOf(bare.rpc)) ?? 'custom' };
    },
  );
  const used = named ? {} : found.addresses;
  return { ...found, addresses: { ...(hasMarket?.executable && { market }), ...used, pass } };
}

function withPass(trine: Trine, pass: Address): Trine {
  return { ...trine, deployment: { ...trine.deployment, addresses: { pass } } };
}

function firstPassOf(trine: Trine, owner: Address): Promise<Address> {
  return passAddress(trine, { kind: 'wallet', address: owner });
}

async function programOfPass(bare: Trine, owner: Address): Promise<Address | undefined> {
  for await (const called of programsCalledBy(bare, owner)) {
    for (const program of called) {
      const trine = withPass(bare, program);
      const keys = await keysAddress(trine, await firstPassOf(trine, owner));
      if (await fetchMaybeAccount(trine, accounts.keys, keys)) return program;
    }
  }
  return undefined;
}

/** A session plays with no signature of the owner's, so its terms are the only trace of the games. */
async function gamesPlayed(trine: Trine, owner: Address): Promise<Partial<Record<Game, Address>>> {
  const sessions = await findAccounts(trine, accounts.session, {
    pass: await firstPassOf(trine, owner),
  });
  const grants = sessions.flatMap(({ data }) => data.grants);
  const played: Partial<Record<Game, Address>> = {};
  for (const game of GAMES) {
    const grant = grants.find((it) => it.game === GAME_KINDS[game]);
    if (grant) played[game] = getAddressDecoder().decode(grant.program);
  }
  return played;
}
