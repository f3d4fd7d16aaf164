// Which of a wallet's notices this browser has shown. The inbox itself is on the server.

import type { Address } from '@solana/kit';
import { useSyncExternalStore } from 'react';
import { recall, remember } from '../kit';

/** The bell counts no further than this, and the inbox's first page is as long. */
export const MOST_COUNTED = 20;

const listeners = new Set<() => void>();
const announce = (): void => listeners.forEach((listener) => listener());
const keyOf = (wallet: Address): string => `inbox:${wallet}`;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

/** Ids, and not only the newest, as one game's notice can be indexed after another's later one. */
export function useSeen(wallet: Address): string[] {
  return useSyncExternalStore(subscribe, () => recall(keyOf(wallet)))?.split(' ') ?? [];
}

export function markSeen(wallet: Address, ids: readonly string[]): void {
  remember(keyOf(wallet), ids.slice(0, MOST_COUNTED).join(' '));
  announce();
}
