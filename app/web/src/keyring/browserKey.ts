// This browser's key for a pass. It signs the session's actions and, with no sponsor, pays their fees.

import {
  type Address,
  type KeyPairSigner,
  createSignerFromKeyPair,
  generateKeyPair,
} from '@solana/kit';
import { createStore, del, get, update } from 'idb-keyval';

const store = createStore('trine', 'session-keys');
/** Kit refuses a transaction in which two signer objects stand for one key. */
const signers = new Map<Address, KeyPairSigner>();

async function signerFor(keyPair: CryptoKeyPair): Promise<KeyPairSigner> {
  const made = await createSignerFromKeyPair(keyPair);
  const signer = signers.get(made.address) ?? made;
  signers.set(made.address, signer);
  return signer;
}

/** The private key is not extractable: a script on the page can sign with it, but never read it. */
export async function browserKey(pass: Address): Promise<KeyPairSigner> {
  try {
    const kept = await get<CryptoKeyPair>(pass, store);
    if (kept) return await signerFor(kept);
    const fresh = await generateKeyPair();
    // Another tab may have made one meanwhile.
    await update<CryptoKeyPair>(pass, (first) => first ?? fresh, store);
    return await signerFor((await get<CryptoKeyPair>(pass, store)) ?? fresh);
  } catch (cause) {
    const message =
      'This browser cannot keep a session key. Allow this site to store data, or update the browser.';
    throw new Error(message, { cause });
  }
}

export function forgetBrowserKey(pass: Address): Promise<void> {
  signers.clear();
  return del(pass, store);
}
