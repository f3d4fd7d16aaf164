import { type Beacon, type SignedRound, verifyRound } from '@trine/sdk';
import { UpstreamError } from '@trine/sdk/rpc';

import { type UpstreamOptions, Upstreams } from './upstreams';

const REMEMBERED_ROUNDS = 1_000;

/** drand relays with failover and backoff. Every round that comes out has been verified. */
export class RelayPool {
  readonly #upstreams: Upstreams;
  readonly #verified = new Map<string, SignedRound>();

  constructor(urls: readonly string[], options: UpstreamOptions = {}) {
    this.#upstreams = new Upstreams('relay', urls, { timeoutMs: 5_000, ...options });
  }

  /** `undefined` if no relay has the round yet. */
  async round(
    beacon: Beacon,
    round: bigint,
    signal?: AbortSignal,
  ): Promise<SignedRound | undefined> {
    const known = this.#verified.get(`${beacon.chainHash}/${round}`);
    return known ?? this.#fetch(beacon, round, round, signal);
  }

  /** Whether every relay says that it does not have the round. Throws if one does not say. */
  async allLack(beacon: Beacon, round: bigint, signal?: AbortSignal): Promise<boolean> {
    if (this.#verified.has(`${beacon.chainHash}/${round}`)) return false;
    return (await this.#fetch(beacon, round, round, signal, true)) === undefined;
  }

  /** The newest round of the first relay that has reached `atLeast`. */
  latest(beacon: Beacon, atLeast = 0n, signal?: AbortSignal): Promise<SignedRound | undefined> {
    return this.#fetch(beacon, 'latest', atLeast, signal);
  }

  #fetch(
    beacon: Beacon,
    wanted: bigint | 'latest',
    atLeast: bigint,
    signal: AbortSignal | undefined,
    unanimous = false,
  ): Promise<SignedRound | undefined> {
    const read = (status: number, text: string): SignedRound | undefined => {
      // A future round is 425, or 404 from older relays.
      if (status === 425 || status === 404) return undefined;
      if (status !== 200) throw new UpstreamError(`answered with HTTP ${status}`);
      const signed = parseRound(text);
      if (wanted !== 'latest' && signed.round !== wanted)
        throw new UpstreamError('sent another round');
      return signed.round < atLeast ? undefined : this.#verify(beacon, signed);
    };
    // A relay's URL may end in the chain hash, as it must for a beacon that the SDK does not know.
    const path = (base: string): string =>
      `${/\/[0-9a-f]{64}$/.test(base) ? base : `${base}/${beacon.chainHash}`}/public/${wanted}`;
    return this.#upstreams.ask({ path, signal, read, unanimous });
  }

  #verify(beacon: Beacon, signed: SignedRound): SignedRound {
    const key = `${beacon.chainHash}/${signed.round}`;
    const known = this.#verified.get(key);
    if (known) return known;
    if (!verifyRound(beacon, signed)) throw new UpstreamError('sent a false signature');
    this.#verified.set(key, signed);
    const [oldest = key] = this.#verified.keys();
    if (this.#verified.size > REMEMBERED_ROUNDS) this.#verified.delete(oldest);
    return signed;
  }
}

function parseRound(text: string): SignedRound {
  const { round, signature } = { ...(JSON.parse(text) as Record<string, unknown>) };
  if (!Number.isSafeInteger(round) || typeof signature !== 'string') {
    throw new UpstreamError('did not send a round');
  }
  return { round: BigInt(round as number), signature: Buffer.from(signature, 'hex') };
}
