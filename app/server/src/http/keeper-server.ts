import type { RpcPool } from '@trine/sdk/rpc';
import type { Registry } from 'prom-client';

import type { Keeper } from '../keeper';
import { listen, type Listening } from '../listen';
import { addCallCounter } from '../metrics';
import type { ServerPart } from './part';
import { statusRoutes } from './status-routes';

export interface KeeperServerOptions {
  readonly keeper: Keeper;
  readonly pool: RpcPool;
  readonly metrics: Registry;
  readonly parts: readonly Pick<ServerPart, 'name' | 'health'>[];
  readonly port: number;
  readonly host: string;
}

/** `/health` and `/metrics` alone, for a keeper that runs apart from the server. */
export function startKeeperServer(options: KeeperServerOptions): Promise<Listening> {
  const { keeper, pool, metrics, parts, port, host } = options;
  addCallCounter(metrics, pool);
  return listen(
    statusRoutes(() => keeper.health(), parts, metrics),
    port,
    host,
  );
}
