import {
  beaconOf,
  createTrine,
  deployedGames,
  fetchProvider,
  GAME_TITLES,
  InputError,
  isLocalBeacon,
  type Trine,
  type TrineOptions,
} from '@trine/sdk';
import { redactor, RpcPool, type RpcPoolOptions } from '@trine/sdk/rpc';

import { consoleLog, type Log } from '../log';
import { RelayPool } from './relays';

export interface ConnectionOptions extends Pick<
  TrineOptions,
  'deployment' | 'relays' | 'priorityFee' | 'confirmation'
> {
  /** In order of preference. They may hold keys, as may the relays. */
  readonly rpcUrls: readonly string[];
  /** Another connection's pool over `rpcUrls`, so that both keep to the same budgets. */
  readonly pool?: RpcPool;
  readonly upstream?: Omit<RpcPoolOptions, 'log'>;
  readonly log?: Log;
}

export interface Connection {
  readonly trine: Trine;
  readonly rpc: RpcPool;
  readonly relays: RelayPool;
  /** Hides the endpoints' URLs and keys from whatever passes through it. */
  readonly log: Log;
}

export function connect(options: ConnectionOptions, stop?: AbortSignal): Connection {
  const { rpcUrls, relays = options.deployment.relays, log: write = consoleLog } = options;
  const hide = redactor([...rpcUrls, ...relays]);
  const log: Log = (level, message) => write(level, hide(message));
  const upstream = { ...options.upstream, log };
  const rpc = options.pool ?? new RpcPool(rpcUrls, upstream);
  // Callers pass their own options too, and a server's `index` is not the SDK's.
  const { deployment, priorityFee, confirmation } = options;
  const trine = createTrine({
    rpc: rpc.client(stop),
    deployment,
    relays,
    priorityFee,
    confirmation,
  });
  return { trine, rpc, relays: new RelayPool(relays, upstream), log };
}

/** Whoever holds the local beacon's key knows every result, so it must not serve real players. */
export async function refuseLocalBeacon(trine: Trine): Promise<void> {
  const { cluster } = trine.deployment;
  if (cluster === 'local') return;
  for (const game of deployedGames(trine.deployment)) {
    const { source } = (await fetchProvider(trine, game)).data;
    if (source.__kind === 'Drand' && isLocalBeacon(beaconOf(source))) {
      throw new InputError(
        `${GAME_TITLES[game]} uses the local test beacon on ${cluster}. Pause it, and switch its provider to drand evmnet.`,
      );
    }
  }
}

/** URLs split by commas or spaces. A comma inside a URL's query is left alone. */
export function splitList(text: string | undefined): string[] {
  return (text ?? '').split(/,?\s+|,(?=https?:)|,$/i).filter(Boolean);
}
