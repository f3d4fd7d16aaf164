import { type ChildProcess, spawn } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { type Address, getAddressDecoder } from '@solana/kit';
import { until } from '@trine/demo';
import { inCheckout } from '@trine/node';
import { onTestFinished } from 'vitest';

/** A file that lasts for one test. */
export function scratchFile(contents: unknown): string {
  const folder = mkdtempSync(join(tmpdir(), 'trine-server-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'file.json'), JSON.stringify(contents));
  return join(folder, 'file.json');
}

/** A new key, as the numbers of a `solana-keygen` file. */
export function newKeypair(): { address: Address; bytes: number[] } {
  const { d, x } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' });
  const [secret, publicKey] = [Buffer.from(d!, 'base64url'), Buffer.from(x!, 'base64url')];
  return { address: getAddressDecoder().decode(publicKey), bytes: [...secret, ...publicKey] };
}

export interface ServerProcess {
  child: ChildProcess;
  log(): string;
  url(): Promise<string>;
  exitCode: Promise<number | null>;
}

/** Runs the production entry point, with only these variables and no index, until the test ends. */
export function startProcess(
  role: 'serve' | 'keeper',
  variables: Record<string, string>,
  { entry = ['--import', 'tsx', 'app/server/src/main.ts'], cwd = inCheckout() } = {},
): ServerProcess {
  const child = spawn(process.execPath, [...entry, role], {
    cwd,
    env: { PORT: '0', TRINE_INDEX: 'off', ...variables },
  });
  let log = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => (log += String(chunk)));
  onTestFinished(() => void child.kill('SIGKILL'));
  return {
    child,
    log: () => log,
    url: () =>
      until('the process to listen', () => {
        if (child.exitCode !== null) throw new Error(log);
        return /Listening on ([^\s"]+)/.exec(log)?.[1];
      }),
    exitCode: once(child, 'close').then(([code]) => code as number | null),
  };
}
