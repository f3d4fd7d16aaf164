// The ways in which public RPC endpoints go wrong. Each wraps a node, and counts when it strikes.

import { getBase58Decoder } from '@solana/kit';
import type { Random } from '../random';
import { Tally } from '../tally';
import type { Node, Reply } from './endpoint';
import { answerAt } from './past';
import type { Answer, Call, Timeline } from './timeline';

export const FAULTS = {
  throttled: 'a call answered 429',
  cut: 'a call carried out, and its connection cut',
  lagged: 'a call answered by a node 1.5 s behind',
  stopped: 'a call answered by a node that has stopped',
  lacking: 'a method, an index or history missing',
  capped: 'a batch above 75 accounts answered 413',
  version: 'a transaction in a version that cannot be returned',
  mislaid: 'a broadcast accepted and not passed on',
  lost: 'a transaction that no block takes',
  overrun: 'a call over the rate limit',
} as const;

/** 1.5 s of the local chain. */
const LAG_SLOTS = 15;
const MOST_ACCOUNTS = 75;

export class Faults {
  readonly tally = new Tally();

  constructor(
    private readonly timeline: Timeline,
    private readonly random: Random,
  ) {}

  readonly sound: Node = (call) => this.timeline.ask(call);

  /** A node that is always behind. */
  readonly lagging: Node = (call) => {
    this.tally.add(FAULTS.lagged);
    return answerAt(this.timeline, this.timeline.slot - LAG_SLOTS, call);
  };

  /** Gives each call to one of the nodes. */
  balancing(...nodes: Node[]): Node {
    return (call) => (this.random.pick(nodes) ?? this.sound)(call);
  }

  /** A node that stays at a slot, and takes transactions that go nowhere. */
  async stopped(slot = this.timeline.slot): Promise<Node> {
    const frozen = new Map<string, Answer>();
    for (const method of ['getEpochInfo', 'getLatestBlockhash']) {
      const call = { method, params: [{ commitment: 'confirmed' }] };
      frozen.set(method, await answerAt(this.timeline, slot, call));
    }
    return (call) => {
      this.tally.add(FAULTS.stopped);
      if (call.method === 'sendTransaction') return { result: signatureIn(call) };
      return frozen.get(call.method) ?? answerAt(this.timeline, slot, call);
    };
  }

  /** Fails now and then, in every way that passes. */
  flaky(node: Node): Node {
    const throttles = this.#oneIn(10, FAULTS.throttled);
    const cutsCall = this.#oneIn(200, FAULTS.cut);
    const cutsSend = this.#oneIn(12, FAULTS.cut);
    const mislays = this.#oneIn(15, FAULTS.mislaid);
    const unreadable = this.#oneIn(12, FAULTS.version);
    return async (call) => {
      if (throttles()) return 429;
      const sends = call.method === 'sendTransaction';
      if (sends && mislays()) return { result: signatureIn(call) };
      if (call.method === 'getTransaction' && unreadable()) {
        return { error: { code: -32015, message: 'Transaction version (2) is not supported' } };
      }
      const reply = await node(call);
      return (sends ? cutsSend() : cutsCall()) ? 'cut' : reply;
    };
  }

  /** A wrapper for every endpoint, which loses one transaction in `count` wherever it is sent. */
  losing(count: number): (node: Node) => Node {
    const loses = this.#oneIn(count, FAULTS.lost);
    const fates = new Map<string, boolean>();
    return (node) => (call) => {
      if (call.method !== 'sendTransaction') return node(call);
      const signature = signatureIn(call);
      if (!fates.has(signature)) fates.set(signature, loses());
      return fates.get(signature) ? { result: signature } : node(call);
    };
  }

  /** Gives these replies in place of the methods, and caps a batch. */
  lacking(replies: Readonly<Record<string, Reply>>, node: Node): Node {
    return (call) => {
      const capped =
        call.method === 'getMultipleAccounts' && (call.params[0] as []).length > MOST_ACCOUNTS;
      const reply = capped ? 413 : replies[call.method];
      if (reply === undefined) return node(call);
      this.tally.add(capped ? FAULTS.capped : FAULTS.lacking);
      return reply;
    };
  }

  /** Answers 429 to any call beyond `perSec` in one second. */
  limited(perSec: number, node: Node): Node {
    let recent: number[] = [];
    return (call) => {
      const now = performance.now();
      recent = [...recent.filter((at) => at > now - 1_000), now];
      if (recent.length <= perSec) return node(call);
      this.tally.add(FAULTS.overrun);
      return 429;
    };
  }

  /** True once in each `count` calls, at a place that the seed decides. */
  #oneIn(count: number, fault: string): () => boolean {
    let [calls, strikeAt] = [0, 0];
    return () => {
      if (calls % count === 0) strikeAt = calls + this.random.below(count);
      if (calls++ !== strikeAt) return false;
      this.tally.add(fault);
      return true;
    };
  }
}

function signatureIn({ params }: Call): string {
  return getBase58Decoder().decode(Buffer.from(params[0] as string, 'base64').subarray(1, 65));
}
