import { AsyncLocalStorage } from 'node:async_hooks';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import {
  createDefaultRpcTransport,
  createSolanaRpcFromTransport,
  type RpcTransport,
} from '@solana/kit';
import { SendError, type TrineRpc } from '@trine/sdk';

interface Call {
  method: string;
  params: unknown[];
}
type Answerer = (call: Call) => Promise<unknown>;

/** The chain's answers to one piece of work, in order, under each call and under each method. */
export type Tape = Map<string, unknown[]>;

export type Outcome<T> = { value: T } | { error: unknown };

export const textOf = (value: unknown) =>
  JSON.stringify(value, (_, it: unknown) => (typeof it === 'bigint' ? `${it}` : it));

const settle = <T>(work: () => Promise<T>): Promise<Outcome<T>> =>
  work().then(
    (value) => ({ value }),
    (error: unknown) => ({ error }),
  );

/** An RPC client that asks the chain, and that can record a piece of work and play it again. */
export class Recorder {
  readonly rpc: TrineRpc;
  /** Every method that has been recorded. */
  readonly methods = new Set<string>();
  // A call that is still on its way when its work has failed must not count towards the next.
  readonly #current = new AsyncLocalStorage<Answerer>();
  readonly #chain: RpcTransport;

  constructor(url: string) {
    this.#chain = createDefaultRpcTransport({ url });
    const transport = ({ payload }: { payload: unknown }) =>
      (this.#current.getStore() ?? this.#live)(payload as Call);
    this.rpc = createSolanaRpcFromTransport(transport as RpcTransport);
  }

  async record<T>(work: () => Promise<T>) {
    const tape: Tape = new Map();
    const answerer: Answerer = async (call) => {
      this.methods.add(call.method);
      const answer = await this.#live(call);
      for (const key of keysOf(call)) tape.set(key, [...(tape.get(key) ?? []), answer]);
      return answer;
    };
    return { tape, outcome: await this.#current.run(answerer, () => settle(work)) };
  }

  /** Call number `failing` fails as the SDK's client does once it has given up, and at once. */
  async replay<T>(tape: Tape, work: () => Promise<T>, failing?: number) {
    const calls: Call[] = [];
    const played = new Map<string, number>();
    const answerer: Answerer = async (call) => {
      if (calls.push(call) === failing) {
        throw new SendError('rpc', 'The RPC server answered with HTTP 429. Try again in a moment.');
      }
      // A transaction has random bytes in it, so it is known only by its method and its place.
      const key = keysOf(call).find((it) => tape.has(it)) ?? '';
      const [answers = [], at] = [tape.get(key), played.get(key) ?? 0];
      played.set(key, at + 1);
      await nextTurn();
      return structuredClone(answers[at] ?? answers.at(-1));
    };
    const outcome = await this.#current.run(answerer, () => settle(work));
    await nextTurn();
    return { calls, outcome };
  }

  /** A status is given only once it is final, so that each transaction takes one poll. */
  readonly #live: Answerer = async (payload) => {
    for (;;) {
      const answer = await this.#chain<{ result?: { value?: unknown[] } }>({ payload });
      if (payload.method !== 'getSignatureStatuses' || answer.result?.value?.[0]) return answer;
      await sleep(20);
    }
  };
}

function keysOf({ method, params }: Call): string[] {
  return /^(simulate|send)Transaction$/.test(method) ? [method] : [method + textOf(params), method];
}
