import { type Address, isAddress } from '@solana/kit';
import { bad, objectAt } from './deployment-fields';
import { InputError } from './errors';
import { type Game, GAMES, isGame } from './games';
import { type Program, PROGRAMS } from './programs';
import { parseSiteBranding, type SiteBranding } from './site';

export const CLUSTERS = ['local', 'devnet', 'testnet', 'mainnet', 'custom'] as const;

export type Cluster = (typeof CLUSTERS)[number];

export interface Token {
  readonly address: Address;
  readonly symbol: string;
  readonly decimals: number;
  /** SPL Token or Token-2022. */
  readonly program: Address;
}

export interface DeployedToken extends Token {
  /** The migration created this mint for testing, so it is worthless and a faucet may hand it out. */
  readonly test: boolean;
}

/** Where a studio's games live. The migration writes it, and it holds nothing secret. */
export interface Deployment {
  readonly version: 1;
  readonly cluster: Cluster;
  readonly programs: Readonly<Partial<Record<Game, Address>>>;
  /** By symbol. */
  readonly mints: Readonly<Record<string, DeployedToken>>;
  /** Other accounts that clients need, by name: liquidity pools, and the pass's and market's programs. */
  readonly addresses: Readonly<Record<string, Address>>;
  /** The drand relays to fetch rounds from, in order of preference. */
  readonly relays: readonly string[];
  /** Absent unless the studio has chosen any of it. */
  readonly site?: SiteBranding;
}

export function deployedGames(deployment: Deployment): Game[] {
  return GAMES.filter((game) => deployment.programs[game] !== undefined);
}

/** Only games are listed under `programs`, since a released SDK refuses any other name there. */
export function programAddress(deployment: Deployment, program: Program): Address | undefined {
  return isGame(program) ? deployment.programs[program] : deployment.addresses[program];
}

export function deployedPrograms(deployment: Deployment): Program[] {
  return PROGRAMS.filter((program) => programAddress(deployment, program) !== undefined);
}

/** Checks a deployment given as JSON text or as a parsed value. Other fields are dropped. */
export function parseDeployment(json: unknown): Deployment {
  const root = objectAt('top level', typeof json === 'string' ? parseJson(json) : json);
  if (root.version !== 1) throw bad('version', '1, the only one that this SDK reads');
  const cluster = CLUSTERS.find((name) => name === root.cluster);
  if (!cluster) throw bad('cluster', `one of ${CLUSTERS.join(', ')}`);
  const programs = tableAt('programs', root.programs, addressAt);
  const stranger = Object.keys(programs).find((name) => !isGame(name));
  if (stranger !== undefined) throw bad(`programs.${stranger}`, `one of ${GAMES.join(', ')}`);
  const relays: unknown = root.relays ?? [];
  if (!Array.isArray(relays) || !relays.every((relay) => typeof relay === 'string')) {
    throw bad('relays', 'a list of URLs');
  }
  return {
    version: 1,
    cluster,
    programs,
    mints: tableAt('mints', root.mints ?? {}, tokenAt),
    addresses: tableAt('addresses', root.addresses ?? {}, addressAt),
    relays,
    ...(root.site !== undefined && { site: parseSiteBranding(root.site) }),
  };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (cause) {
    throw new InputError(`The deployment is not JSON: ${(cause as Error).message}`, { cause });
  }
}

function tableAt<T>(
  path: string,
  value: unknown,
  read: (path: string, entry: unknown, key: string) => T,
): Record<string, T> {
  const entries = Object.entries(objectAt(path, value));
  return Object.fromEntries(entries.map(([key, it]) => [key, read(`${path}.${key}`, it, key)]));
}

function addressAt(path: string, value: unknown): Address {
  if (typeof value !== 'string' || !isAddress(value)) throw bad(path, 'a Solana address');
  return value;
}

function tokenAt(path: string, value: unknown, symbol: string): DeployedToken {
  const { address, decimals, program, test = false } = objectAt(path, value);
  if (typeof decimals !== 'number' || !Number.isInteger(decimals) || decimals < 0 || decimals > 9) {
    throw bad(`${path}.decimals`, 'a whole number from 0 to 9');
  }
  if (typeof test !== 'boolean') throw bad(`${path}.test`, 'true or false');
  return {
    address: addressAt(`${path}.address`, address),
    symbol,
    decimals,
    program: addressAt(`${path}.program`, program),
    test,
  };
}
