import { dirname } from 'node:path';
import {
  parseSettings,
  readSettingsTable,
  type SettingsTable,
  type StudioSettings,
} from '@trine/deploy';
import { inCheckout } from '@trine/node';
import { type Beacon, type Game, GAMES, type Service, SERVICES } from '@trine/sdk';
import type { LocalAirdrop } from './airdrop';
import { LOCAL_SETUPS } from './setups';

export interface Locality {
  readonly games: readonly Game[];
  readonly services: readonly Service[];
  readonly serverUrl: string;
  readonly beacon: Beacon;
  readonly beaconUrl: string;
  readonly airdrop: LocalAirdrop;
}

/** The local chain's own copy, so that what a studio puts in migrations/ cannot break it. */
const LOCAL_SETTINGS_FILE = inCheckout('app/demo/settings.toml');

export async function localSettings(
  local: Locality,
  changes: SettingsTable = {},
): Promise<StudioSettings> {
  const table = merge(await readSettingsTable(LOCAL_SETTINGS_FILE), {
    ...localEndpoints(local),
    ...Object.fromEntries(
      local.games.map((game) => [game, LOCAL_SETUPS[game].options?.(local) ?? {}]),
    ),
  });
  const changed = merge(table, changes);
  for (const game of GAMES) if (!local.games.includes(game)) delete changed[game];
  for (const service of SERVICES) if (!local.services.includes(service)) delete changed[service];
  return parseSettings(changed, dirname(LOCAL_SETTINGS_FILE));
}

/** The settings that point a deployment at a local server and the local beacon. */
export function localEndpoints(
  local: Omit<Locality, 'games' | 'services' | 'airdrop'>,
): SettingsTable {
  const { beacon } = local;
  return {
    base_uri: `${local.serverUrl}/nft/`,
    randomness: {
      provider: 'drand',
      relays: [local.beaconUrl],
      beacon: {
        public_key: beacon.publicKey,
        genesis_time: beacon.genesisTime,
        period: beacon.period,
      },
    },
  };
}

export function merge(base: SettingsTable, changes: SettingsTable): SettingsTable {
  const merged = { ...base };
  for (const [key, value] of Object.entries(changes)) {
    const before = base[key];
    merged[key] = isTable(before) && isTable(value) ? merge(before, value) : value;
  }
  return merged;
}

function isTable(value: unknown): value is SettingsTable {
  return typeof value === 'object' && !!value && !Array.isArray(value) && !(value instanceof Date);
}
