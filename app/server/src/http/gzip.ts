import { promisify } from 'node:util';
import { gzip, gzipSync } from 'node:zlib';

import type { Context } from 'hono';
import { accepts } from 'hono/accepts';

/** This takes about a millisecond to compress. */
const INLINE_BYTES = 64 * 1024;

const gzipAside = promisify(gzip);

export function takesGzip(c: Context): boolean {
  return accepts(c, { header: 'Accept-Encoding', supports: ['gzip'], default: '' }) === 'gzip';
}

/** A compressor holds 256 KiB while it waits for a worker thread, so only a large answer waits. */
export async function gzipOf(bytes: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  // A copy, since a short result is a view of a 16 KiB buffer.
  return new Uint8Array(bytes.length <= INLINE_BYTES ? gzipSync(bytes) : await gzipAside(bytes));
}
