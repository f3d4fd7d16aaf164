import { once } from 'node:events';
import type { Writable } from 'node:stream';

/** Everything that a command takes from the process that runs it. */
export interface Terminal {
  readonly stdout: Writable;
  readonly stderr: Writable;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly cwd: string;
  /** Ends a command that runs on a schedule. */
  readonly signal?: AbortSignal;
}

/** JSON in which 64-bit integers are decimal strings and bytes are hex. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, function (this: Record<string, unknown>, key, item: unknown) {
    const original = this[key];
    if (original instanceof Uint8Array) return Buffer.from(original).toString('hex');
    return typeof item === 'bigint' ? `${item}` : item;
  });
}

/** Lines up labels and values. */
export function table(
  rows: readonly (readonly [label: string, value: string])[],
  indent = '',
): string {
  const width = Math.max(...rows.map(([label]) => label.length));
  return rows
    .map(([label, value]) => `${indent}${label.padEnd(width)}  ${value}`.trimEnd())
    .join('\n');
}

/** Text from the chain must not drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '\ufffd');
}

export function formatTime(unixSecs: bigint): string {
  const date = new Date(Number(unixSecs) * 1000);
  return Number.isNaN(date.getTime()) ? 'never' : date.toISOString().replace('.000', '');
}

/** Writes output of any size, at the pace of whoever reads it. */
export async function writeAll(stream: Writable, pieces: Iterable<string>): Promise<void> {
  let buffered = '';
  for (const piece of pieces) {
    buffered += piece;
    if (buffered.length < 65_536) continue;
    if (!stream.write(buffered)) await once(stream, 'drain');
    buffered = '';
  }
  stream.write(buffered);
}
