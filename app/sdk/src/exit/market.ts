// The market's part in the exit: finding its program on the chain, and taking everything out of it.

import { type Address, containsBytes } from '@solana/kit';
import { fetchRawAccounts } from '../accounts';
import type { Trine } from '../client';
import type { Deployment } from '../deployment';
import { TrineError } from '../errors';
import { type Game, GAMES } from '../games';
import { MARKET_PROGRAM_ADDRESS } from '../market/generated';
import { accounts } from '../market/generated/catalog';
import { fetchHoldings } from '../market/holdings';
import { stallAddress } from '../market/stalls';
import { programsCalledBy } from './history';
import type { ExitStep } from './step';

interface Stall {
  readonly market: Address;
  readonly game: Game;
  /** The game's program. */
  readonly program: Address;
}

/** The open stalls of each of `candidates` that is a market. */
export async function stallsAmong(trine: Trine, candidates: readonly Address[]): Promise<Stall[]> {
  const pairs = candidates.flatMap((market) => GAMES.map((game) => ({ market, game })));
  const addresses = await Promise.all(
    pairs.map(({ market, game }) =>
      stallAddress({ ...trine, deployment: { ...trine.deployment, addresses: { market } } }, game),
    ),
  );
  const found = await fetchRawAccounts(trine, addresses);
  return pairs.flatMap((pair, at) => {
    const account = found[at];
    if (account?.programAddress !== pair.market) return [];
    if (!containsBytes(account.data, accounts.stall.discriminator, 0)) return [];
    return { ...pair, program: accounts.stall.decoder().decode(account.data).program };
  });
}

/** The market of these games: the one `given`, the built-in one, or one that `wallet` has called. */
export async function findMarket(
  trine: Trine,
  programs: Deployment['programs'],
  { market: given, wallet }: { readonly market?: Address; readonly wallet?: Address },
): Promise<Address | undefined> {
  const among = async (candidates: readonly Address[]): Promise<Address | undefined> =>
    (await stallsAmong(trine, candidates)).find((it) => programs[it.game] === it.program)?.market;
  const found = await among([given ?? MARKET_PROGRAM_ADDRESS]);
  if (given && !found) {
    const message = `There is no market for these games at ${given}. Check the address and the RPC endpoint.`;
    throw new TrineError('not-found', message);
  }
  if (found || !wallet) return found;
  for await (const called of programsCalledBy(trine, wallet)) {
    const used = await among(called);
    if (used) return used;
  }
  return undefined;
}

/** None of them waits, or gives anything up. */
export async function marketSteps(
  trine: Trine,
  wallet: Address,
  games: readonly Game[],
): Promise<ExitStep[]> {
  const holdings = await fetchHoldings(trine, wallet, games);
  return holdings.map(({ address, game, label, action }) => ({
    id: `${game} market ${address}`,
    game,
    label,
    action,
  }));
}
