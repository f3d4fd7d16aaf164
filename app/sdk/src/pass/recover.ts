// A deployment with its pass program, read from the chain alone.

import type { Address } from '@solana/kit';
import { fetchMaybeAccount, fetchRawAccounts } from '../accounts';
import { createTrine, type Trine, type TrineOptions } from '../client';
import { publicClusterOf } from '../cluster';
import type { Deployment } from '../deployment';
import { TrineError } from '../errors';
import { programsCalledBy } from '../exit/history';
import { BUILT_IN, gamesAmong } from '../exit/landmarks';
import { stallsAmong } from '../exit/market';
import { recoverDeployment } from '../exit/recover';
import { GAMES } from '../games';
import { MARKET_PROGRAM_ADDRESS } from '../market/generated';
import type { Program } from '../programs';
import { keysAddress, passAddress } from './addresses';
import { PASS_PROGRAM_ADDRESS } from './generated';
import { accounts } from './generated/catalog';
import { findPasses } from './read';
import { programsOfPass } from './traces';

export interface PassRecovery extends Pick<TrineOptions, 'rpc'> {
  /** A wallet or a recovery key that owns a pass. */
  readonly owner: Address;
  /** The pass, if the key owns several. */
  readonly pass?: Address;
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
 * has signed, in the pass's sessions and latest calls, and at the built-in addresses.
 */
export async function recoverPassDeployment(recovery: PassRecovery): Promise<Deployment> {
  const { rpc, owner, programs: { pass: given, market: named, ...games } = {} } = recovery;
  const bare = createTrine({ rpc, deployment: BARE });
  const pass = given ?? (await programOfPass(bare, owner)) ?? PASS_PROGRAM_ADDRESS;
  const [program] = await fetchRawAccounts(bare, [pass]);
  if (!program?.executable) {
    const message = `There is no pass program at ${pass}. Check the RPC endpoint, or give the program's address.`;
    throw new TrineError('not-found', message);
  }

  const trine = withPass(bare, pass);
  const holder = recovery.pass ?? (await onlyPassOf(trine, owner));
  const called = holder ? await programsOfPass(trine, holder) : [];
  const stalls = await stallsAmong(bare, named ? [named] : [...called, MARKET_PROGRAM_ADDRESS]);
  // A pass that has only traded knows the games through the market's stalls.
  const candidates = [...called, ...stalls.map((it) => it.program), ...BUILT_IN];
  const programs = { ...(await gamesAmong(bare, candidates)), ...games };
  // What is in the pass can leave even if no game is found.
  const found = GAMES.some((game) => programs[game])
    ? await recoverDeployment({ rpc, programs, market: named })
    : { ...BARE, cluster: (await publicClusterOf(bare.rpc)) ?? ('custom' as const) };
  const market = stalls.find((it) => programs[it.game] === it.program)?.market;
  return { ...found, addresses: { ...found.addresses, ...(market && { market }), pass } };
}

/** Of several, one may be a stranger's, whose calls must not name the programs for another. */
async function onlyPassOf(trine: Trine, wallet: Address): Promise<Address | undefined> {
  const [first, second] = await findPasses(trine, { wallet });
  return second ? undefined : first?.address;
}

function withPass(trine: Trine, pass: Address): Trine {
  return { ...trine, deployment: { ...trine.deployment, addresses: { pass } } };
}

async function programOfPass(bare: Trine, owner: Address): Promise<Address | undefined> {
  for await (const called of programsCalledBy(bare, owner)) {
    for (const program of called) {
      const trine = withPass(bare, program);
      const keys = await keysAddress(
        trine,
        await passAddress(trine, { kind: 'wallet', address: owner }),
      );
      if (await fetchMaybeAccount(trine, accounts.keys, keys)) return program;
    }
  }
  return undefined;
}
