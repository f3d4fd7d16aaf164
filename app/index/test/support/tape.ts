// A played world, recorded once, and a node that replays it with faults.

import { type Address, createSolanaRpcFromTransport, type RpcTransport } from '@solana/kit';
import type { Stack } from '@trine/demo';
import * as sdk from '@trine/sdk';

interface RawAccount {
  owner: string;
}
interface Frame {
  slot: number;
  accounts: Record<string, RawAccount | null>;
}
interface RawEntry {
  signature: string;
  slot: number;
}
interface RawTransaction {
  meta: { logMessages: string[] | null };
}

export interface Tape {
  deployment: sdk.Deployment;
  /** The accounts at each moment when no transaction was on its way. */
  frames: Frame[];
  /** Newest first, by program. */
  entries: Record<string, RawEntry[]>;
  transactions: Record<string, RawTransaction>;
}

const CLOCK = 'SysvarC1ock11111111111111111111111111111111';
const CONFIG = { commitment: 'confirmed', encoding: 'base64' };

export async function recorder({ chain, trine, deployment }: Stack) {
  const programs = sdk.deployedPrograms(deployment).map((it) => sdk.programOf(trine, it));
  const { miningVault } = (await sdk.fetchConfig(trine, 'zodiac')).data.setup;
  const others = [CLOCK, miningVault, ...Object.values(deployment.mints).map((it) => it.address)];
  const frames: Frame[] = [];
  return {
    async record() {
      const slot = (await chain.call('getSlot', { commitment: 'confirmed' })) as number;
      const read = await chain.call('getMultipleAccounts', others, CONFIG);
      const { value } = read as { value: RawAccount[] };
      const accounts = Object.fromEntries(others.map((address, at) => [address, value[at]!]));
      for (const program of programs) {
        const owned = await chain.call('getProgramAccounts', program, CONFIG);
        for (const it of owned as { pubkey: string; account: RawAccount }[]) {
          accounts[it.pubkey] = it.account;
        }
      }
      frames.push({ slot, accounts });
    },
    async finish(): Promise<Tape> {
      const tape: Tape = { deployment, frames, entries: {}, transactions: {} };
      const config = { ...CONFIG, encoding: 'json', maxSupportedTransactionVersion: 1 };
      for (const program of programs) {
        const entries = (await chain.call('getSignaturesForAddress', program)) as RawEntry[];
        tape.entries[program] = entries;
        for (const { signature } of entries) {
          tape.transactions[signature] = (await chain.call(
            'getTransaction',
            signature,
            config,
          )) as RawTransaction;
        }
      }
      return tape;
    },
  };
}

interface Range {
  before?: string;
  until?: string;
  limit: number;
}

export class Replay {
  /** The frame that it has confirmed. */
  head = 0;
  /** How many frames finality trails by. */
  unfinalized = 3;
  /** It has no transaction from before this slot. */
  firstSlot = 0;
  genesis = 'genesis';
  /** Whether it refuses a listing that ends at a signature which it lacks, as Agave 4 does. */
  refusesUnknown = false;
  /** Puts all of a frame's transactions in one slot. */
  crowded = false;
  /** Confirmed, but not listed yet. */
  unlisted?: string;
  /** Alters the logs that it returns. */
  logs = (_signature: string, logs: string[] | null) => logs;
  /** Runs before each answer. */
  onCall: (method: string) => void | Promise<void> = () => undefined;
  readonly calls: string[] = [];
  readonly rpc: sdk.TrineRpc;
  #fork = { after: Infinity, delay: 0 };

  constructor(readonly tape: Tape) {
    const transport = async ({ payload }: Parameters<RpcTransport>[0]) => {
      const { method, params } = payload as { method: string; params: never[] };
      this.calls.push(method);
      // A real answer lets timers run.
      await new Promise(setImmediate);
      await this.onCall(method);
      const { until } = { ...(params[1] as Range | undefined) };
      if (this.refusesUnknown && until && !this.#find(until)) {
        const error = { code: -32020, message: `Transaction ${until} not found` };
        return { jsonrpc: '2.0', id: 1, error };
      }
      return { jsonrpc: '2.0', id: 1, result: this.#answer(method, params[0]!, params[1]!) };
    };
    this.rpc = createSolanaRpcFromTransport(transport as RpcTransport);
  }

  get end() {
    return this.tape.frames.length - 1;
  }

  get slot() {
    const { after, delay } = this.#fork;
    return this.tape.frames[this.head]!.slot + (this.head >= after ? delay : 0);
  }

  /** Drops the frames after `frame`. If the head moves on, they land again in later slots. */
  forkAfter(frame: number) {
    this.#fork = { after: frame, delay: this.slot - this.tape.frames[frame]!.slot + 1 };
    this.head = frame;
  }

  /** The program's transactions that it has, newest first. */
  entries(program: string) {
    const { frames, entries } = this.tape;
    const forkedAt = frames[this.#fork.after]?.slot ?? Infinity;
    const finalAt = frames[this.head - this.unfinalized]?.slot ?? 0;
    return entries[program]!.filter(
      ({ slot }) => slot <= frames[this.head]!.slot && slot >= this.firstSlot,
    ).map((it) => ({
      ...it,
      slot:
        (this.crowded ? frames.find(({ slot }) => slot >= it.slot)! : it).slot +
        (it.slot > forkedAt ? this.#fork.delay : 0),
      confirmationStatus: it.slot <= finalAt ? 'finalized' : 'confirmed',
    }));
  }

  #find(signature: string) {
    return Object.keys(this.tape.entries)
      .flatMap((program) => this.entries(program))
      .find((it) => it.signature === signature);
  }

  #answer(method: string, first: never, second: never): unknown {
    const { accounts } = this.tape.frames[this.head]!;
    const context = { slot: this.slot };
    switch (method) {
      case 'getVersion':
        return { 'solana-core': '3.0.0' };
      case 'getGenesisHash':
        return this.genesis;
      case 'getFirstAvailableBlock':
        return this.firstSlot;
      case 'getMultipleAccounts':
        return { context, value: (first as Address[]).map((it) => accounts[it] ?? null) };
      case 'getProgramAccounts': {
        const owned = Object.entries(accounts).filter(([, it]) => it?.owner === first);
        return { context, value: owned.map(([pubkey, account]) => ({ pubkey, account })) };
      }
      case 'getSignaturesForAddress': {
        const { before, until, limit } = second as Range;
        const all = this.entries(first).filter(({ signature }) => signature !== this.unlisted);
        const from = all.findIndex(({ signature }) => signature === before) + 1;
        const to = all.findIndex(({ signature }) => signature === until);
        return all.slice(from, to < 0 ? undefined : to).slice(0, Number(limit));
      }
      case 'getSignatureStatuses':
        return { context, value: (first as string[]).map((it) => this.#find(it) ?? null) };
      case 'getTransaction': {
        if (!this.#find(first)) return null;
        const { meta, ...rest } = this.tape.transactions[first]!;
        return { ...rest, meta: { ...meta, logMessages: this.logs(first, meta.logMessages) } };
      }
      default:
        throw new Error(`The replay has no ${method}.`);
    }
  }
}
