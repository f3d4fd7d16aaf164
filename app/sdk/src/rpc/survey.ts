import type { Endpoint } from './endpoint';

const PROBE_TIMEOUT_MS = 3_000;

/**
 * Asks the endpoints that are not in use for their slots, so that there is something to hold the
 * one in use against. It runs only when a call is made, and so keeps no timer.
 */
export class Survey {
  readonly #probedAt = new Map<Endpoint, number>();
  readonly #identified = new Set<Endpoint>();
  #catchingUp: Promise<unknown> | undefined;

  constructor(
    private readonly endpoints: readonly Endpoint[],
    private readonly everyMs: number,
    private readonly timeoutMs: number,
  ) {}

  /** Never rejects. It waits for answers only if what it knows is old, as at the first call. */
  async refresh(): Promise<void> {
    if (this.endpoints.length < 2) return;
    const awaited: Promise<void>[] = [];
    for (const endpoint of this.endpoints) {
      const { place, progress } = endpoint.options;
      const heardAt = this.#identified.has(endpoint) ? progress.heardAt(place) : -Infinity;
      const ageMs =
        performance.now() - Math.max(heardAt, this.#probedAt.get(endpoint) ?? -Infinity);
      // One that is out of use has no other way to show that it has recovered.
      const everyMs = progress.staleness(place) ? this.everyMs / 5 : this.everyMs;
      if (ageMs < everyMs || endpoint.backoff.waitMs > 0) continue;
      this.#probedAt.set(endpoint, performance.now());
      const probe = this.#probe(endpoint).catch(() => undefined);
      if (ageMs > 3 * this.everyMs && endpoint.backoff.failures === 0) awaited.push(probe);
    }
    if (awaited.length > 0) this.#catchingUp = Promise.all(awaited);
    await this.#catchingUp;
  }

  async #probe(endpoint: Endpoint): Promise<void> {
    const { place, progress } = endpoint.options;
    const timeoutMs = Math.min(this.timeoutMs, PROBE_TIMEOUT_MS);
    const asking = { priority: 'own', caller: 'survey', queueMs: timeoutMs, timeoutMs } as const;
    if (!this.#identified.has(endpoint)) {
      const answer = await endpoint.ask({ method: 'getGenesisHash' }, asking);
      const hash = 'result' in answer ? answer.result : undefined;
      if (typeof hash === 'string') progress.identify(place, hash);
      if (answer.kind !== 'doubtful') this.#identified.add(endpoint);
    }
    await endpoint.ask({ method: 'getSlot', params: [{ commitment: 'confirmed' }] }, asking);
  }
}
