import { CONFIG_AT, configOf, OverBudgetError, type RpcCall } from '@trine/sdk/rpc';
import { LRUCache } from 'lru-cache';

import type { Answer } from './answer';
import { minSlotOf, withMinSlot } from './floors';

/** What many visitors ask alike. A wallet's balances are its own, and change outside the games. */
const SHARED_METHODS = new Set([
  'getAccountInfo',
  'getMultipleAccounts',
  'getProgramAccounts',
  'getSignaturesForAddress',
  'getTokenLargestAccounts',
  'getTokenSupply',
  'getTransaction',
]);
const KEEP_MS = 1_000;
const MOST_ANSWERS = 5_000;
const MOST_BYTES = 32 * 2 ** 20;
/** A false slot from an endpoint must not hide later confirmations for long. */
const TRUST_SLOT_MS = 10_000;

interface Entry {
  readonly answer: Promise<Answer>;
  /** The answer reflects this slot or a later one. */
  readonly slot: number;
}

/** Gives one answer to everyone who makes the same read within a second, until something changes. */
export class SharedReads {
  /** How many reads were answered with no call of their own. */
  shared = 0;
  readonly #entries = new LRUCache<string, Entry>({
    max: MOST_ANSWERS,
    maxSize: MOST_BYTES,
    ttl: KEEP_MS,
  });
  #newest = { slot: 0, at: -Infinity };

  constructor(private readonly onConfirmed: () => void) {}

  /** No read that has begun is given to anyone who asks from now on. */
  forget(): void {
    this.#entries.clear();
  }

  /** The slot of the latest transaction that a visitor has lately seen confirmed, or 0. */
  get newestSlot(): number {
    return performance.now() - this.#newest.at < TRUST_SLOT_MS ? this.#newest.slot : 0;
  }

  /** Hears that a transaction was confirmed in `slot`. Each slot empties the cache only once. */
  confirmed(slot: number): void {
    if (slot <= this.newestSlot) return;
    this.#newest = { slot, at: performance.now() };
    this.forget();
    this.onConfirmed();
  }

  /** `floor` is the slot of the client's last transaction. */
  async read(call: RpcCall, floor: number, ask: () => Promise<Answer>): Promise<Answer> {
    const { method } = call;
    if (!SHARED_METHODS.has(method) || configOf(call).commitment !== 'confirmed') return ask();
    const key = JSON.stringify([method, withMinSlot(call, undefined).params]);
    const needed = Math.max(floor, minSlotOf(call));
    const entry = this.#entries.get(key);
    if (entry && entry.slot >= needed) {
      const answer = await entry.answer.catch(unlessOverBudget);
      // A node may have lacked a slot that only the first visitor needed.
      if (answer && !answer.lagging && (answer.slot ?? needed) >= needed) {
        this.shared++;
        return answer;
      }
    }
    return this.#lead(key, Object.hasOwn(CONFIG_AT, method) ? needed : 0, ask());
  }

  async #lead(key: string, slot: number, asking: Promise<Answer>): Promise<Answer> {
    const pending = { answer: asking, slot };
    this.#entries.set(key, pending, { size: key.length, ttl: 0 });
    const isCurrent = (): boolean => this.#entries.peek(key) === pending;
    try {
      const answer = await asking;
      if (answer.found && isCurrent()) {
        const size = key.length + answer.text.length;
        this.#entries.set(key, { answer: asking, slot: answer.slot ?? slot }, { size });
      }
      return answer;
    } finally {
      if (isCurrent()) this.#entries.delete(key);
    }
  }
}

/** A visitor who has used up their turns must not fail the others. */
function unlessOverBudget(error: unknown): undefined {
  if (error instanceof OverBudgetError) return undefined;
  throw error;
}
