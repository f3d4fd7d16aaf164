// This browser's key for a pass. It signs the session's actions and, with no sponsor, pays their fees.

import {
  type Address,
  type KeyPairSigner,
  createSignerFromKeyPair,
  generateKeyPair,
} from '@solana/kit';
import { createStore, del, get, update } from 'idb-keyval';

const store = createStore('trine', 'session-keys');

/** The private key is not extractable: a script on the page can sign with it, but never read it. */
export async function browserKey(pass: Address): Promise<KeyPairSigner> {
  try {
    const kept = await get<CryptoKeyPair>(pass, store);
    if (kept) return await createSignerFromKeyPair(kept);
    const fresh = await generateKeyPair();
    // Another tab may have made one meanwhile.
    await update<CryptoKeyPair>(pass, (first) => first ?? fresh, store);
    return await createSignerFromKeyPair((await get<CryptoKeyPair>(pass, store)) ?? fresh);
  } catch (cause) {
    const message =
      'This browser cannot keep a session key. Allow this site to store data, or update the browser.';
    throw new Error(message, { cause });
  }
}

export function forgetBrowserKey(pass: Address): Promise<void> {
  return del(pass, store);
}
