import type { Address, Signature } from '@solana/kit';
import type { ChainNode, Entry } from './node';

export interface PlacedEntry extends Entry {
  /** Its place among the program's successful transactions in its slot. */
  readonly place: number;
}

export interface Listing {
  readonly program: Address;
  /** The newest transaction to leave out, and its slot. */
  readonly until: Signature | null;
  readonly untilSlot: bigint;
  readonly pageSize: number;
  /** Called between the pages of a long walk. */
  readonly onPage: () => Promise<unknown>;
}

/**
 * A program's transactions after the cursor, oldest first, one whole slot at a time. A node lists
 * newest first, so this walks back once, keeps only where each page begins, and reads them again.
 */
export async function* slotsAfter(
  node: ChainNode,
  listing: Listing,
): AsyncGenerator<PlacedEntry[]> {
  const { program, until, untilSlot, pageSize: limit, onPage } = listing;
  const read = (before?: Signature): ReturnType<ChainNode['signatures']> =>
    node.signatures(program, { before, until: until ?? undefined, limit });
  const newest = await read();
  const starts: Signature[] = [];
  for (let page = newest; page.last; page = await read(page.last)) {
    // A node that has pruned the cursor lists past it.
    if (page.entries.some(({ slot }) => slot <= untilSlot)) break;
    starts.push(page.last);
    await onPage();
  }

  let slot: PlacedEntry[] = [];
  for (const before of [...starts.reverse(), undefined]) {
    const { entries } = before ? await read(before) : newest;
    for (const entry of entries.toReversed().filter((it) => it.slot > untilSlot)) {
      if (slot[0] && slot[0].slot !== entry.slot) {
        yield slot;
        slot = [];
      }
      const previous = slot.at(-1);
      slot.push({ ...entry, place: previous ? previous.place + Number(!previous.failed) : 0 });
    }
  }
  if (slot.length > 0) yield slot;
}
