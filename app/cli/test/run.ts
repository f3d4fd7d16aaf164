import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';

import { runCli } from '../src/cli';
import type { Terminal } from '../src/terminal';

export interface Run {
  code: number;
  stdout: string;
  stderr: string;
}

/** Runs `trine` in this process, with none of this machine's environment. */
export async function run(args: string[], terminal: Partial<Terminal> = {}): Promise<Run> {
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  const [out, err] = [text(stdout), text(stderr)];
  const code = await runCli(args, {
    stdout,
    stderr,
    env: {},
    cwd: import.meta.dirname,
    ...terminal,
  });
  stdout.end();
  stderr.end();
  return { code, stdout: await out, stderr: await err };
}
