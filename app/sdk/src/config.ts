import { type Account, type Address, getProgramDerivedAddress } from '@solana/kit';
import { fetchMaybeAccount } from './accounts';
import { CATALOGS } from './catalogs';
import { findAddress, programOf, type Trine } from './client';
import { TrineError } from './errors';
import { type Game, GAME_TITLES } from './games';
import type { AccountKind } from './kinds';
import type { Program } from './programs';
import type * as modragon from './modragon/generated';
import { addressSeed } from './seeds';
import type * as stargrid from './stargrid/generated';
import type * as zodiac from './zodiac/generated';

interface GameAccounts {
  zodiac: { config: zodiac.Config; proposal: zodiac.Proposal };
  stargrid: { config: stargrid.Config; proposal: stargrid.Proposal };
  modragon: { config: modragon.Config; proposal: modragon.Proposal };
}

export type Config<G extends Game = Game> = GameAccounts[G]['config'];
export type Proposal<G extends Game = Game> = GameAccounts[G]['proposal'];
/** A game's tunable numbers. */
export type Settings<G extends Game = Game> = Config<G>['settings'];

export const UPGRADEABLE_LOADER_ADDRESS = 'BPFLoaderUpgradeab1e11111111111111111111111' as Address;

/** The game's settings account, which also owns its vaults and signs for its NFTs. */
export function configAddress(trine: Trine, game: Game): Promise<Address> {
  return findAddress(trine, game, 'config');
}

export function proposalAddress(trine: Trine, game: Game): Promise<Address> {
  return findAddress(trine, game, 'proposal');
}

/** The account that holds the program's code and names its upgrade authority. */
export async function programDataAddress(trine: Trine, game: Program): Promise<Address> {
  const seeds = [addressSeed(programOf(trine, game))];
  return (await getProgramDerivedAddress({ programAddress: UPGRADEABLE_LOADER_ADDRESS, seeds }))[0];
}

/** The game's config, or `null` before the migration has set the game up. */
export async function fetchMaybeConfig<G extends Game>(
  trine: Trine,
  game: G,
): Promise<Account<Config<G>> | null> {
  const kind = CATALOGS[game].accounts.config as AccountKind<Config<G>>;
  return fetchMaybeAccount(trine, kind, await configAddress(trine, game));
}

export async function fetchConfig<G extends Game>(
  trine: Trine,
  game: G,
): Promise<Account<Config<G>>> {
  const config = await fetchMaybeConfig(trine, game);
  if (config) return config;
  throw new TrineError(
    'not-found',
    `${GAME_TITLES[game]} is not set up at ${programOf(trine, game)}. Check the RPC endpoint, or run the migration.`,
  );
}

/** The announced settings change, or `null` if there is none. */
export async function fetchProposal<G extends Game>(
  trine: Trine,
  game: G,
): Promise<Account<Proposal<G>> | null> {
  const kind = CATALOGS[game].accounts.proposal as AccountKind<Proposal<G>>;
  return fetchMaybeAccount(trine, kind, await proposalAddress(trine, game));
}
