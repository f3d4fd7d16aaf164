// The page's side of the server's stream: which reads run again, and when.

import type { Trine } from '@trine/sdk';
import { Live, type LiveState } from '@trine/sdk/indexed';
import { useSyncExternalStore } from 'react';
import { queryClient } from './cache';
import { noteWrite } from './ownWrites';

/** Over HTTP/1.1 a browser has six connections to a server for all its tabs, so a hidden one lets go. */
const HIDDEN_FOR_MS = 5_000;

/** `undefined` where the server has no index. */
export let live: Live | undefined;

const listeners = new Set<() => void>();

/** Reads everything on screen again, holdings included. */
export function refresh(): Promise<void> {
  noteWrite();
  live?.forgetHoldings();
  // Or another screen would open with what it showed before the player's action.
  queryClient.removeQueries({
    predicate: (query) => query.getObserversCount() === 0 && query.state.fetchStatus === 'idle',
  });
  return queryClient.invalidateQueries();
}

export function goLive(trine: Trine, onTime: (time: number) => void): void {
  if (live) return;
  const started = (live = new Live(trine, {
    url: location.origin,
    onTime,
    onState: () => listeners.forEach((listener) => listener()),
    // In a later task, by which the cache has stored a read that was just ending.
    onStale: (key) =>
      setTimeout(() => void queryClient.invalidateQueries({ queryKey: [key], exact: true })),
  }));
  started.start();
  queryClient.getQueryCache().subscribe((event) => {
    if (event.type === 'removed') started.release((event.query.queryKey as [string])[0]);
  });

  let leaving: ReturnType<typeof setTimeout> | undefined;
  const onVisibility = (): void => {
    clearTimeout(leaving);
    if (document.hidden) leaving = setTimeout(() => started.stop(), HIDDEN_FOR_MS);
    else started.start();
    started.forgetHoldings();
  };
  document.addEventListener('visibilitychange', onVisibility);
  onVisibility();
  // The router announces a new screen with `pushState`.
  for (const opened of ['focus', 'pushState', 'popstate']) {
    addEventListener(opened, () => {
      started.forgetHoldings();
      setTimeout(() => void queryClient.invalidateQueries({ predicate: isKeptFresh }));
    });
  }
}

/** Not what is read only on request, such as a draw's check. */
function isKeptFresh({ meta }: { meta: Record<string, unknown> | undefined }): boolean {
  return meta?.once !== true;
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useLiveState(): LiveState {
  return useSyncExternalStore(subscribe, () => live?.state ?? 'stopped');
}
