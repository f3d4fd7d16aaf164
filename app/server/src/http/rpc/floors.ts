import { setTimeout as sleep } from 'node:timers/promises';

import { CONFIG_AT, configOf, type RpcCall, SHOWS_SLOT, UpstreamError } from '@trine/sdk/rpc';
import { LRUCache } from 'lru-cache';

import type { Answer } from './answer';

const MOST_CLIENTS = 100_000;
/** An endpoint that lags by more is out of use, and a false slot must not block a client for long. */
const REMEMBER_MS = 60_000;
const CATCH_UP_MS = 15_000;
const FIRST_PAUSE_MS = 50;
const LONGEST_PAUSE_MS = 400;

/**
 * The slot of each client's last transaction, as `/rpc` itself reported it. The SDK sends that slot
 * with its reads. This does the same for a client that does not.
 */
export class Floors {
  readonly #slots = new LRUCache<string, number>({ max: MOST_CLIENTS, ttl: REMEMBER_MS });

  of(client: string): number {
    return this.#slots.get(client) ?? 0;
  }

  raise(client: string, slot: number): void {
    if (slot > this.of(client)) this.#slots.set(client, slot);
  }
}

/** The slot that the call itself asks a node to have reached. */
export function minSlotOf(call: RpcCall): number {
  const { minContextSlot } = configOf(call);
  return typeof minContextSlot === 'number' ? minContextSlot : 0;
}

/** The same call with another `minContextSlot`, if its method takes one. */
export function withMinSlot(call: RpcCall, minContextSlot: number | undefined): RpcCall {
  const at = CONFIG_AT[call.method];
  if (at === undefined || call.params?.length !== at + 1) return call;
  return { ...call, params: call.params.with(at, { ...configOf(call), minContextSlot }) };
}

/** Asks until a node that has reached `floor` answers. A call for finalized state need not wait. */
export async function askFrom(
  floor: number,
  call: RpcCall,
  ask: (call: RpcCall) => Promise<Answer>,
): Promise<Answer> {
  if (floor <= minSlotOf(call) || !readsRecentState(call)) return ask(call);
  const giveUpAt = performance.now() + CATCH_UP_MS;
  for (let pauseMs = FIRST_PAUSE_MS; performance.now() < giveUpAt; pauseMs *= 2) {
    const answer = await ask(withMinSlot(call, floor));
    if (!answer.lagging && (answer.slot ?? floor) >= floor) return answer;
    await sleep(Math.min(pauseMs, LONGEST_PAUSE_MS));
  }
  throw new UpstreamError("No endpoint has caught up with the client's last transaction.");
}

function readsRecentState(call: RpcCall): boolean {
  const config: Record<string, unknown> = { ...configOf(call) };
  const commitment = config.commitment ?? config.preflightCommitment;
  const showsSlot = Object.hasOwn(CONFIG_AT, call.method) || SHOWS_SLOT.includes(call.method);
  return showsSlot && commitment === 'confirmed' && config.skipPreflight !== true;
}
