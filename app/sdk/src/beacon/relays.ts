import { hexToBytes } from '@noble/hashes/utils.js';
import { messageOf, TrineError } from '../errors';
import { withTimeout } from '../wait';
import { type Beacon, type SignedRound, verifyRound } from './beacon';

export interface RoundRequest {
  /** Tried in order. Each is a relay's root URL, or that URL with a chain hash after it. */
  readonly relays: readonly string[];
  readonly beacon: Beacon;
  readonly round: bigint | 'latest';
  /** For each relay. */
  readonly timeoutMs?: number;
  readonly abortSignal?: AbortSignal;
}

/** A future round gets 425, or 404 from an older relay. */
const NOT_YET = [404, 425];

/**
 * A verified round from the first relay that has it. A relay that stalls, fails or lies is passed
 * over. The error's kind is `not-ready` if a relay says that the round is still to come.
 */
export async function fetchRound(request: RoundRequest): Promise<SignedRound> {
  const { relays, round, timeoutMs = 5_000, abortSignal } = request;
  const problems: string[] = [];
  let early = false;
  for (const [index, relay] of relays.entries()) {
    try {
      const signed = await withTimeout(timeoutMs, abortSignal, (it) => ask(relay, request, it));
      if (signed) return signed;
      early = true;
    } catch (error) {
      abortSignal?.throwIfAborted();
      // A relay's URL may hold a key, so it is named by its place in the list.
      const problem = error instanceof TrineError ? messageOf(error) : 'did not answer';
      problems.push(`relay ${index + 1} ${problem}`);
    }
  }
  if (early) throw new TrineError('not-ready', `Round ${round} is not published yet.`);
  const why = problems.join('; ') || 'no relay is configured';
  throw new TrineError('beacon', `Round ${round} could not be fetched: ${why}.`);
}

async function ask(
  relay: string,
  { beacon, round }: RoundRequest,
  signal: AbortSignal,
): Promise<SignedRound | null> {
  const [, path = '', query = ''] = /^([^?]*?)\/*(\?.*)?$/.exec(relay) ?? [];
  const chain = /\/[0-9a-f]{64}$/.test(path) ? path : `${path}/${beacon.chainHash}`;
  const response = await fetch(`${chain}/public/${round}${query}`, { signal });
  const text = await response.text();
  if (NOT_YET.includes(response.status)) return null;
  if (!response.ok) throw new TrineError('beacon', `answered with HTTP ${response.status}`);
  const signed = parseRound(text);
  if (!signed) throw new TrineError('beacon', 'did not answer with a round');
  if ((round !== 'latest' && signed.round !== round) || !verifyRound(beacon, signed)) {
    throw new TrineError('beacon', 'gave a false signature');
  }
  return signed;
}

function parseRound(text: string): SignedRound | null {
  try {
    const { round, signature } = JSON.parse(text) as { round: number; signature: string };
    return { round: BigInt(round), signature: hexToBytes(signature) };
  } catch {
    return null;
  }
}
