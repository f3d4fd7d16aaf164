import type { Address, Signature } from '@solana/kit';
import { type Receipt, type Trine, type TrineEvent, fetchEvents } from '@trine/sdk';

export interface Settled {
  signature: Signature;
  /** The event with the draw's receipt. */
  event: TrineEvent;
  /** Everything that its transaction emitted. */
  events: readonly TrineEvent[];
}

export interface Search {
  /** An account that the settling transaction used. */
  address: Address;
  /** For an account that a draw created, such as a card, whose history starts with that draw. */
  oldestFirst?: boolean | undefined;
  matches?: ((event: TrineEvent, receipt: Receipt) => boolean) | undefined;
}

const PAGE_SIZE = 1_000;
const MOST_PAGES = 5;
const MOST_TRANSACTIONS_READ = 60;

function receiptOf({ data }: TrineEvent): Receipt | undefined {
  return (data as { receipt?: Receipt }).receipt;
}

async function signaturesOf(trine: Trine, { address, oldestFirst }: Search): Promise<Signature[]> {
  const signatures: Signature[] = [];
  let before: Signature | undefined;
  for (let page = 0; page < (oldestFirst ? MOST_PAGES : 1); page++) {
    const found = await trine.rpc
      .getSignaturesForAddress(address, { commitment: 'confirmed', limit: PAGE_SIZE, before })
      .send();
    signatures.push(...found.filter(({ err }) => !err).map(({ signature }) => signature));
    if (found.length < PAGE_SIZE) break;
    before = found.at(-1)?.signature;
  }
  return oldestFirst ? signatures.reverse() : signatures;
}

/** Finds a settled draw in an account's history. The chain keeps results only as events. */
export async function findSettled(trine: Trine, search: Search): Promise<Settled | undefined> {
  const { matches = (): boolean => true } = search;
  for (const signature of (await signaturesOf(trine, search)).slice(0, MOST_TRANSACTIONS_READ)) {
    const events = await fetchEvents(trine, signature);
    const event = events.find((candidate) => {
      const receipt = receiptOf(candidate);
      return receipt && matches(candidate, receipt);
    });
    if (event) return { signature, event, events };
  }
  return undefined;
}
