import {
  isSolanaError,
  SOLANA_ERROR__JSON_RPC__SERVER_ERROR_MIN_CONTEXT_SLOT_NOT_REACHED as NOT_REACHED,
} from '@solana/kit';
import type { Trine, TrineRpc } from '../client';
import { SendError } from '../errors';
import { sleep } from '../wait';

interface Pending {
  send(options?: { abortSignal?: AbortSignal }): Promise<unknown>;
}
type Method = (...params: unknown[]) => Pending;
type Config = { commitment?: string; minContextSlot?: bigint; skipPreflight?: boolean };
type Entry = { slot: bigint };
type Status = { slot: bigint; confirmationStatus?: string | null } | null;

/** The methods whose answers depend on accounts and that take `minContextSlot`, with its place. */
export const CONFIG_AT: Readonly<Record<string, number>> = {
  getAccountInfo: 1,
  getBalance: 1,
  getMultipleAccounts: 1,
  getProgramAccounts: 1,
  getTokenAccountsByDelegate: 2,
  getTokenAccountsByOwner: 2,
  sendTransaction: 1,
  simulateTransaction: 1,
};
/** These do not take it, but their answers show their slot. */
export const SHOWS_SLOT = ['getTokenAccountBalance', 'getTokenLargestAccounts', 'getTokenSupply'];

const MOST_SIGNATURES = 1_000;
const CATCH_UP_MS = 20_000;
/** A node cannot say that it is behind on a transaction, so a missing one is waited for briefly. */
const INDEXING_MS = 5_000;
/** A false slot from an endpoint must not block reads for good. */
const REMEMBER_MS = 300_000;
const FIRST_PAUSE_MS = 25;
const LONGEST_PAUSE_MS = 400;

const WATCHED = new WeakMap<TrineRpc, { rpc: TrineRpc; writes: OwnWrites }>();

/**
 * Makes reads see the transactions that were confirmed through the same client. Behind a load
 * balancer, the node that answers a read may not have reached the slot that another confirmed.
 */
export class OwnWrites {
  #last = { slot: 0n, at: -Infinity };
  readonly #confirmedAt = new Map<unknown, number>();

  /** Reads wait for this slot from now on. */
  reach(slot: bigint): void {
    if (slot > this.floor) this.#last = { slot, at: performance.now() };
  }

  /** The same client, which notes each confirmation that passes through it. */
  watch(inner: TrineRpc): TrineRpc {
    const rpc = new Proxy(inner, {
      get: (target, name) => {
        const member: unknown = Reflect.get(target, name);
        const send = typeof name === 'string' && this.#senderFor(name, member as Method);
        if (!send) return member;
        return (...params: unknown[]): Pending => ({
          ...(member as Method)(...params),
          send: (options) => send(params, options?.abortSignal),
        });
      },
    });
    for (const key of [inner, rpc]) WATCHED.set(key, { rpc, writes: this });
    return rpc;
  }

  /** The slot that reads wait for. */
  get floor(): bigint {
    return performance.now() - this.#last.at < REMEMBER_MS ? this.#last.slot : 0n;
  }

  #senderFor(
    name: string,
    method: Method,
  ): ((params: unknown[], signal?: AbortSignal) => Promise<unknown>) | undefined {
    if (name === 'getSignatureStatuses') return (...args) => this.#statuses(method, ...args);
    if (name === 'getTransaction') return (...args) => this.#transaction(method, ...args);
    if (name === 'getSignaturesForAddress') return (...args) => this.#history(method, ...args);
    if (!Object.hasOwn(CONFIG_AT, name) && !SHOWS_SLOT.includes(name)) return undefined;
    return (...args) => this.#read(method, CONFIG_AT[name], ...args);
  }

  async #statuses(method: Method, params: unknown[], abortSignal?: AbortSignal): Promise<unknown> {
    const answer = await method(...params).send({ abortSignal });
    const now = performance.now();
    for (const [signature, at] of this.#confirmedAt) {
      if (now - at > INDEXING_MS) this.#confirmedAt.delete(signature);
    }
    (answer as { value: readonly Status[] }).value.forEach((status, index) => {
      if (!status || status.confirmationStatus === 'processed') return;
      this.reach(status.slot);
      this.#confirmedAt.set((params[0] as unknown[])[index], now);
    });
    return answer;
  }

  async #transaction(method: Method, params: unknown[], signal?: AbortSignal): Promise<unknown> {
    const giveUpAt = (this.#confirmedAt.get(params[0]) ?? -Infinity) + INDEXING_MS;
    const ask = async (): Promise<unknown> =>
      (await method(...params).send({ abortSignal: signal })) ?? undefined;
    return (await repeat(ask, giveUpAt, signal)) ?? null;
  }

  /** Surfpool takes `minContextSlot` to mean "nothing older", so older entries are asked for too. */
  async #history(method: Method, params: unknown[], abortSignal?: AbortSignal): Promise<unknown> {
    const { limit = MOST_SIGNATURES } = (params[1] ?? {}) as { limit?: number };
    const floor = this.floor;
    const newest = (await this.#read(method, 1, params, abortSignal)) as Entry[];
    if (floor === 0n || newest.length >= limit || newest.some(({ slot }) => slot < floor)) {
      return newest;
    }
    const all = (await method(...params).send({ abortSignal })) as Entry[];
    return [...newest, ...all.filter(({ slot }) => slot < floor)].slice(0, limit);
  }

  async #read(
    method: Method,
    configAt: number | undefined,
    given: unknown[],
    abortSignal?: AbortSignal,
  ): Promise<unknown> {
    const floor = this.floor;
    const config = (given[configAt ?? 1] ?? {}) as Config;
    const exempt = config.commitment === 'finalized' || config.skipPreflight;
    if (floor <= (config.minContextSlot ?? 0n) || exempt) {
      return method(...given).send({ abortSignal });
    }
    const params = [...given];
    if (configAt !== undefined) params[configAt] = { ...config, minContextSlot: floor };
    const ask = async (): Promise<unknown> => {
      try {
        const answer = await method(...params).send({ abortSignal });
        const slot = (answer as { context?: { slot: bigint } } | null)?.context?.slot ?? floor;
        return slot < floor ? undefined : answer;
      } catch (error) {
        if (isSolanaError(error, NOT_REACHED)) return undefined;
        throw error;
      }
    };
    const answer = await repeat(ask, performance.now() + CATCH_UP_MS, abortSignal);
    if (answer !== undefined) return answer;
    const message = `The RPC server has not caught up with the last transaction, in slot ${floor}. Try again in a moment.`;
    throw new SendError('rpc', message);
  }
}

/** `rpc`, with reads that see its own writes. The same client always gives the same result. */
export function seeingOwnWrites(rpc: TrineRpc): TrineRpc {
  return WATCHED.get(rpc)?.rpc ?? new OwnWrites().watch(rpc);
}

/** Makes later reads wait for `slot`, in which a transaction that was sent some other way landed. */
export function readFrom({ rpc }: Pick<Trine, 'rpc'>, slot: bigint): void {
  WATCHED.get(rpc)?.writes.reach(slot);
}

/** The slot of the client's last transaction, which every answer must have reached. */
export function lastWrite({ rpc }: Pick<Trine, 'rpc'>): bigint {
  return WATCHED.get(rpc)?.writes.floor ?? 0n;
}

/** Asks until the answer is not `undefined`, or time is up. */
async function repeat(
  ask: () => Promise<unknown>,
  giveUpAt: number,
  signal: AbortSignal | undefined,
): Promise<unknown> {
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
    const answer = await ask();
    if (answer !== undefined || performance.now() + pauseMs > giveUpAt) return answer;
    await sleep(pauseMs, signal);
  }
}
