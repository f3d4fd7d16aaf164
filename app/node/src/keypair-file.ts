import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';

import { createKeyPairSignerFromBytes, type KeyPairSigner } from '@solana/kit';
import { InputError } from '@trine/sdk';

import { decodeText } from './text';

/** Reads a key as `solana-keygen` writes it. No message quotes the file's contents. */
export async function readKeypairFile(
  path: string,
  source: string,
  cwd = '.',
): Promise<KeyPairSigner> {
  const bytes = await readFile(resolve(cwd, path)).catch((error: NodeJS.ErrnoException) => {
    // A secret key pasted in place of a path must not be echoed into a log.
    const shown = /^\s*\[|^\w{80,}$/.test(path) ? 'that path' : path;
    throw new InputError(
      `Cannot read a keypair file at ${shown} (${error.code}). Check ${source}.`,
    );
  });
  try {
    const text = decodeText(bytes);
    return await createKeyPairSignerFromBytes(Uint8Array.from(JSON.parse(text) as number[]));
  } catch {
    throw new InputError(
      `${path} is not a keypair file: expected 64 numbers, as solana-keygen writes.`,
    );
  }
}
