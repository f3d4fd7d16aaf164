import type { Address } from '@solana/kit';
import { type Trine, TrineError, createTrine, parseDeployment } from '@trine/sdk';
import { noteWrite } from './ownWrites';

/** What the studio's server offers besides the chain. */
export interface Site {
  trine: Trine;
  features: {
    faucet: boolean;
    skipTime: boolean;
    airdrop: boolean;
    practiceWallet: boolean;
    /** It has history, paged lists and a stream of changes. */
    index?: boolean;
    sponsor?: boolean;
  };
  beacon: { kind: 'drand' | 'local' | 'switchboard'; name: string };
}

const REQUEST_TIMEOUT_MS = 60_000;

/** Calls a route of the server, with POST if there is a body. Undefined means that it has no such thing. */
export async function askServer<Answer>(path: string, body?: object): Promise<Answer | undefined> {
  const response = await fetch(path, {
    signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    ...(body && {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    }),
  }).catch((cause: unknown) => {
    throw new TrineError('rpc', 'The game server cannot be reached. Try again in a moment.', {
      cause,
    });
  });
  if (response.ok) return (await response.json()) as Answer;
  if (response.status === 410 || (response.status === 404 && !body)) return undefined;
  const { error } = (await response.json().catch(() => ({}))) as { error?: string };
  throw new TrineError(
    response.status >= 500 ? 'rpc' : 'failed',
    error ?? `The game server answered with HTTP ${response.status}.`,
  );
}

export async function loadSite(): Promise<Site> {
  const answer = await askServer<Omit<Site, 'trine'>>('/api/deployment');
  if (!answer)
    throw new TrineError('not-found', 'This page is not being served by a Trine server.');
  const trine = createTrine({
    rpc: `${location.origin}/rpc`,
    relays: [`${location.origin}/beacon`],
    deployment: parseDeployment(answer),
  });
  const local = trine.deployment.cluster === 'local';
  const { features, beacon } = answer;
  return {
    trine,
    beacon,
    features: {
      ...features,
      skipTime: local && features.skipTime,
      practiceWallet: local && features.practiceWallet,
    },
  };
}

/** A pass with a sponsor needs `tokensOnly`, and no SOL. */
export async function drawFromFaucet(wallet: Address, tokensOnly?: boolean): Promise<void> {
  const answer = await askServer<{ slot: string }>('/api/faucet', { wallet, tokensOnly });
  noteWrite(BigInt(answer?.slot ?? 0));
}
