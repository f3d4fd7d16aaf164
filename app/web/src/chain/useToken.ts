// Apart from site.ts, since the SDK's token helpers must stay out of the first page's script.

import { type DeployedToken, tokenBySymbol } from '@trine/sdk';
import { useTrine } from './site';

/** One of the deployment's tokens. */
export function useToken(symbol: string): DeployedToken {
  return tokenBySymbol(useTrine(), symbol);
}
