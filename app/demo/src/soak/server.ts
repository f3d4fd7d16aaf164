import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createKeyPairSignerFromPrivateKeyBytes, getAddressEncoder } from '@solana/kit';
import { inCheckout } from '@trine/node';
import type { Stack } from '../stack';
import { until } from '../until';

export interface ServerProcess {
  readonly url: string;
  readonly pid: number;
  log(): string;
  running(): boolean;
  /** Sends SIGTERM, and gives the exit code. */
  stop(): Promise<number | null>;
}

export interface ProcessOptions {
  readonly variables?: Readonly<Record<string, string>>;
  /** Node's arguments before the role. By default, those of `npm run serve`. */
  readonly entry?: readonly string[];
}

const KEEPER_LAMPORTS = 10_000_000_000n;

/** What `npm run serve` runs, with a keeper, in a process of its own. */
export async function startServerProcess(
  stack: Stack,
  rpcUrls: string[],
  { variables, entry = ['--import', 'tsx', 'app/server/src/main.ts'] }: ProcessOptions = {},
): Promise<ServerProcess> {
  const seed = new Uint8Array(randomBytes(32));
  const { address } = await createKeyPairSignerFromPrivateKeyBytes(seed);
  await stack.chain.giveSol(address, KEEPER_LAMPORTS);
  const folder = await mkdtemp(join(tmpdir(), 'trine-soak-'));
  const file = async (name: string, contents: unknown): Promise<string> => {
    await writeFile(join(folder, name), JSON.stringify(contents));
    return join(folder, name);
  };
  const env = {
    PORT: '0',
    TRINE_DEPLOYMENT: await file('deployment.json', stack.deployment),
    TRINE_KEEPER_KEYPAIR: await file('keeper.json', [
      ...seed,
      ...getAddressEncoder().encode(address),
    ]),
    TRINE_RPC_URL: rpcUrls.join(','),
    // The players share an address, and the visitor names another.
    TRINE_REQUESTS_PER_MINUTE: '100000',
    TRINE_PROXIES: '1',
    TRINE_INDEX_DIR: join(folder, 'index'),
    ...variables,
  };
  const child = spawn(process.execPath, [...entry, 'serve'], { cwd: inCheckout(), env });
  process.once('exit', () => child.kill());
  let log = '';
  child.stderr.on('data', (chunk: Buffer) => (log += String(chunk)));
  child.once('close', () => rmSync(folder, { recursive: true }));
  const closed = new Promise((resolve) => child.once('close', resolve));
  const running = (): boolean => child.exitCode === null && child.signalCode === null;
  const url = await until('the server to listen', () => {
    if (!running()) throw new Error(`The server did not start.\n${log}`);
    return /Listening on (\S+)/.exec(log)?.[1];
  });
  return {
    url,
    pid: child.pid ?? NaN,
    log: () => log,
    running,
    async stop() {
      child.kill('SIGTERM');
      await closed;
      return child.exitCode;
    },
  };
}
