import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';

import { InputError } from '@trine/sdk';

import { SnapshotError } from './error';
import { MAX_BYTES, MAX_ROWS } from './list';

export const LIMITS = `${MAX_ROWS.toLocaleString('en')} rows and ${MAX_BYTES / 1e6} MB`;

/** Gives the file at `path` to `read`. A failure names the file as the user did, as `name`. */
export async function readListFile<T>(
  path: string,
  name: string,
  read: (bytes: Buffer) => T,
): Promise<T> {
  try {
    return read(await readCapped(path));
  } catch (error) {
    if (error instanceof SnapshotError) throw new InputError(`${name}: ${error.message}`);
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    const cause = { ENOENT: 'there is no such file', EISDIR: 'it is a folder' }[code ?? ''] ?? code;
    throw new InputError(`Cannot read ${name}: ${cause}.`);
  }
}

async function readCapped(path: string): Promise<Buffer> {
  const tooLarge = new SnapshotError(`the file is past the limit of ${LIMITS}.`);
  if ((await stat(path)).size > MAX_BYTES) throw tooLarge;
  // A pipe has no size until it has been read.
  const chunks: Buffer[] = [];
  for await (const chunk of createReadStream(path, { end: MAX_BYTES, highWaterMark: 1 << 20 })) {
    chunks.push(chunk as Buffer);
  }
  const bytes = Buffer.concat(chunks);
  if (bytes.length > MAX_BYTES) throw tooLarge;
  return bytes;
}
