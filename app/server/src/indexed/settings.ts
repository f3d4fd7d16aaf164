import { storeFrom, type StoreOptions } from '@trine/index';
import type { Environment } from '@trine/node';
import { InputError } from '@trine/sdk';

export interface IndexSettings extends StoreOptions {
  readonly subscriptionsUrl: string | undefined;
}

const WS_URL = 'TRINE_RPC_WS_URL';

/** `undefined` if the index is turned off. */
export function indexSettings(
  env: Environment,
  rpcUrls: readonly string[],
): IndexSettings | undefined {
  if (env.choice('TRINE_INDEX', 'on', 'off') === 'off') return undefined;
  return {
    ...storeFrom(env),
    subscriptionsUrl: subscriptionsUrl(env.optional(WS_URL), rpcUrls[0]),
  };
}

/** Providers take WebSockets at their HTTPS address. A node of one's own has another port for them. */
function subscriptionsUrl(given: string | undefined, rpcUrl = ''): string | undefined {
  if (given?.toLowerCase() === 'off') return undefined;
  const text = given ?? rpcUrl.replace(/^https:/i, 'wss:');
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && ['ws:', 'wss:'].includes(url.protocol)) return url.href.replace(/#.*/, '');
  if (given === undefined) return undefined;
  throw new InputError(`${WS_URL} must start with wss:// or ws://, or be off.`);
}
