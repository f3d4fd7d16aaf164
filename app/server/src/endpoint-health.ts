import type { EndpointReport, RpcPool } from '@trine/sdk/rpc';

export interface EndpointHealth {
  readonly endpoints: readonly EndpointReport[];
  readonly warnings: readonly string[];
  /** No endpoint shows the chain as it is now. */
  readonly down: boolean;
}

/** There is no other way to what these give. */
const NEEDED = /getProgramAccounts|getTokenAccountsByOwner|getSignaturesFor|getTransaction|history/;

/** `answered` says whether a read has just succeeded. */
export function endpointHealth(pool: RpcPool, answered: boolean): EndpointHealth {
  const endpoints = pool.report();
  const sound = endpoints.filter(({ state }) => state === 'ok');
  const missing = (sound[0]?.lacks ?? []).filter(
    (what) => NEEDED.test(what) && sound.every(({ lacks }) => lacks.includes(what)),
  );
  const warnings = [
    ...(answered ? [] : ['No RPC endpoint answers.']),
    ...endpoints.flatMap(({ problem }) => problem ?? []),
    ...missing.map((what) => `No working RPC endpoint has ${what}. Add one that does.`),
  ];
  return { endpoints, warnings, down: !answered || sound.length === 0 };
}
