/** Why an endpoint's answers do not describe the chain as it is now. */
export type Staleness = 'stopped' | 'behind' | 'other-cluster';

interface Sighting {
  slot: number;
  /** When the call that gave the slot left, and when its answer came. */
  askedAt: number;
  heardAt: number;
  /** The furthest that it has got, and when it first got there. */
  top: number;
  since: number;
  stopped: boolean;
  behind: boolean;
}

/** 20 s on a public cluster. Lesser lag is normal, and `minContextSlot` deals with it. */
export const MAX_LAG_SLOTS = 50;
/** Slots from two endpoints are compared only if they were read at about the same time. */
const SAME_TIME_MS = 2_000;

/** Which endpoints follow the chain, judged by the slots in their answers. Each is known by its place. */
export class Progress {
  readonly #sightings = new Map<number, Sighting>();
  readonly #genesisHashes: (string | undefined)[] = [];

  constructor(private readonly stallMs: number) {}

  identify(place: number, genesisHash: string): void {
    this.#genesisHashes[place] = genesisHash;
  }

  observe(place: number, slot: number, askedAt: number): void {
    const heardAt = performance.now();
    const last = this.#sightings.get(place);
    // A slow answer says less than one to a later call.
    if (last && askedAt < last.askedAt) return;
    // A node that has stopped still gives one slot as processed and an earlier one as confirmed.
    const standing = last && slot <= last.top && slot >= last.top - MAX_LAG_SLOTS;
    const { top, since } = standing ? last : { top: slot, since: heardAt };
    const stopped = askedAt - since > this.stallMs;
    this.#sightings.set(place, { slot, askedAt, heardAt, top, since, stopped, behind: false });
    for (const [each, it] of this.#sightings) {
      it.behind ||= this.#leaders(each).some(
        (other) =>
          other.slot > it.slot + MAX_LAG_SLOTS && other.heardAt < it.askedAt + SAME_TIME_MS,
      );
    }
  }

  slot(place: number): number | undefined {
    return this.#sightings.get(place)?.slot;
  }

  heardAt(place: number): number {
    return this.#sightings.get(place)?.heardAt ?? -Infinity;
  }

  staleness(place: number): Staleness | undefined {
    if (this.#foreign(place)) return 'other-cluster';
    const sighting = this.#sightings.get(place);
    return sighting?.stopped ? 'stopped' : sighting?.behind ? 'behind' : undefined;
  }

  /** A stale endpoint still serves while none is known to be further on, as when the chain halts. */
  usable(place: number): boolean {
    const staleness = this.staleness(place);
    if (staleness === undefined || staleness === 'other-cluster') return staleness === undefined;
    return !this.#leaders(place).some((other) => other.slot > (this.slot(place) ?? 0));
  }

  /** The first endpoint in the list that has said so decides which cluster is meant. */
  #foreign(place: number): boolean {
    const hash = this.#genesisHashes[place];
    return hash !== undefined && hash !== this.#genesisHashes.find(Boolean);
  }

  /** The others that are moving, and that are known to be on the same cluster. */
  #leaders(place: number): Sighting[] {
    return [...this.#sightings].flatMap(([other, sighting]) => {
      const comparable = this.#genesisHashes[other] === this.#genesisHashes[place];
      return other !== place && comparable && !sighting.stopped ? [sighting] : [];
    });
  }
}
