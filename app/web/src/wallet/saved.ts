// Which pass this browser plays with. Nothing here is secret, and all of it is in the first page's script.

import { type Address, isAddress } from '@solana/kit';
import { useSyncExternalStore } from 'react';
import { recall, remember } from '../kit';

/** The owner that this browser asks. `id` is its id on the pass. */
export type SavedOwner =
  | { kind: 'passkey'; id: Address; credential: number[] }
  | { kind: 'wallet' | 'recovery'; id: Address };

export interface SavedPass {
  address: Address;
  owner: SavedOwner;
}

const KEY = 'pass';

const listeners = new Set<() => void>();
let saved = read();

function read(): SavedPass | undefined {
  try {
    const pass = JSON.parse(recall(KEY) ?? '') as SavedPass;
    return isAddress(pass.address) && isAddress(pass.owner.id) ? pass : undefined;
  } catch {
    return undefined;
  }
}

function announce(): void {
  saved = read();
  for (const listener of listeners) listener();
}

// Signing in or out in one tab does so in all.
addEventListener('storage', ({ key }) => {
  if (key === null || key.endsWith(`:${KEY}`)) announce();
});

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useSavedPass(): SavedPass | undefined {
  return useSyncExternalStore(subscribe, () => saved);
}

export function savePass(pass: SavedPass | undefined): void {
  remember(KEY, pass && JSON.stringify(pass));
  announce();
}
