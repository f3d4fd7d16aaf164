import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Address } from '@solana/kit';
import { inCheckout } from '@trine/node';
import {
  chainTime,
  connectRpc,
  METADATA_PROGRAM_ADDRESS,
  type Program,
  solBalance,
  type TrineRpc,
} from '@trine/sdk';
import { declaredProgram } from '@trine/deploy';
import { until } from './until';

export interface ChainProgram {
  readonly address: Address;
  /** Under target/deploy. */
  readonly file: string;
}

export interface ChainOptions {
  /** The programs' upgrade authority. */
  readonly authority: Address;
  /** Token Metadata is always loaded. */
  readonly programs: readonly ChainProgram[];
  /** By default, any free one. */
  readonly port?: number;
  readonly slotMs?: number;
}

export interface LocalChain {
  readonly rpcUrl: string;
  readonly wsUrl: string;
  readonly rpc: TrineRpc;
  /** Settles when the chain's process ends, for whatever reason. */
  readonly ended: Promise<unknown>;
  giveSol(wallet: Address, lamports: bigint): Promise<void>;
  /** Moves the clock forward, and returns the new time. */
  skipTime(seconds: number | bigint): Promise<bigint>;
  /** Calls any RPC method, Surfpool's own included. */
  call(method: string, ...params: unknown[]): Promise<unknown>;
  stop(): Promise<void>;
}

/** Short slots confirm sooner, but a blockhash lasts only 150 of them. */
const SCRIPT_SLOT_MS = 100;

export async function gameProgram(game: Program): Promise<ChainProgram> {
  return { address: await declaredProgram(game), file: `${game}.so` };
}

/** Starts an empty offline chain on loopback. It also stops if this process dies. */
export async function startChain(options: ChainOptions): Promise<LocalChain> {
  const { authority, port = 0, slotMs = SCRIPT_SLOT_MS } = options;
  const binary = inCheckout('target/bin/trine-chain');
  if (!existsSync(binary))
    throw new Error('The local chain is not built. Run `cargo xtask build-chain`.');
  const metadata = { address: METADATA_PROGRAM_ADDRESS, file: 'outside/token_metadata.so' };
  const flags = [`--authority=${authority}`, `--port=${port}`, `--slot-ms=${slotMs}`];
  for (const { address, file } of [metadata, ...options.programs]) {
    flags.push(`--program=${address}=${inCheckout('target/deploy', file)}`);
  }

  // In its own process group, it outlasts a Ctrl-C until the keeper and the server have stopped.
  const child = spawn(binary, flags, { detached: true });
  let complaints = '';
  child.stderr.on(
    'data',
    (chunk: Buffer) => (complaints = (complaints + String(chunk)).slice(-2_000)),
  );
  const ended = once(child, 'close');
  const [ready] = (await Promise.race([
    once(createInterface(child.stdout), 'line'),
    ended.then(() => []),
  ])) as [string?];
  if (!ready) throw new Error(`The local chain did not start. ${complaints.trim()}`);
  const { rpcUrl, wsUrl } = JSON.parse(ready) as Record<'rpcUrl' | 'wsUrl', string>;
  const rpc = connectRpc(rpcUrl);

  async function call(method: string, ...params: unknown[]): Promise<unknown> {
    const response = await fetch(rpcUrl, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
    });
    const { result, error } = (await response.json()) as { result?: unknown; error?: Error };
    if (error) throw new Error(`${method} failed: ${error.message}`);
    return result;
  }

  async function skip(seconds: bigint): Promise<bigint> {
    const now = await chainTime({ rpc });
    if (seconds <= 0n) return now;
    // The clock keeps running while this is on its way, and the chain refuses to go back.
    const slots = Math.ceil((Number(seconds + 1n) * 1_000) / slotMs);
    // A jump to a timestamp can leave Surfpool at an earlier slot, which no reader would accept.
    const slot = await rpc.getSlot({ commitment: 'processed' }).send();
    await call('surfnet_timeTravel', { absoluteSlot: Number(slot) + slots }).catch(
      async (error: unknown) => {
        if ((await chainTime({ rpc })) < now + seconds) throw error;
      },
    );
    return until('the clock to move', async () => {
      const time = await chainTime({ rpc });
      return time >= now + seconds && time;
    });
  }

  // A skip reads the clock and then sets it, so two at once would lose one.
  let lastSkip: Promise<unknown> = Promise.resolve();
  return {
    rpcUrl,
    wsUrl,
    rpc,
    ended,
    call,
    async giveSol(wallet, lamports) {
      const before = await solBalance({ rpc }, wallet);
      await call('requestAirdrop', wallet, Number(lamports));
      await until('the airdrop', async () => (await solBalance({ rpc }, wallet)) > before);
    },
    skipTime(seconds) {
      const run = (): Promise<bigint> => skip(BigInt(seconds));
      return (lastSkip = lastSkip.then(run, run));
    },
    async stop() {
      child.kill('SIGTERM');
      await ended;
    },
  };
}
