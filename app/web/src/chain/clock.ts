import { useQuery } from '@tanstack/react-query';
import { type Trine, chainTime } from '@trine/sdk';
import { useSyncExternalStore } from 'react';
import { refresh } from './queries';
import { askServer } from './server';
import { useTrine } from './site';

const READ_EVERY_MS = 3_000;
/** A step back this small is jitter between two readings, and would make countdowns stutter. */
const JITTER_SECS = 3;

let reading = { seconds: 0, takenAt: 0 };
let now = 0n;
const listeners = new Set<() => void>();

function tick(): void {
  const estimate = BigInt(
    Math.floor(reading.seconds + (performance.now() - reading.takenAt) / 1_000),
  );
  if (estimate <= now && now - estimate <= JITTER_SECS) return;
  now = estimate;
  for (const listener of listeners) listener();
}

setInterval(tick, 250);

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export async function readClock(trine: Trine): Promise<true> {
  reading = { seconds: Number(await chainTime(trine)), takenAt: performance.now() };
  tick();
  return true;
}

/** Keeps the clock in step with the chain, and says whether the RPC is answering. */
export function useClockSync(): { connected: boolean } {
  const trine = useTrine();
  const { isError } = useQuery({
    queryKey: ['clock'],
    queryFn: () => readClock(trine),
    refetchInterval: READ_EVERY_MS,
    retry: false,
  });
  return { connected: !isError };
}

/** The chain's Unix time, which may be far from the browser's. Renders again each second. */
export function useNow(): bigint {
  return useSyncExternalStore(subscribe, () => now);
}

/** Moves the local chain's clock forward. */
export async function skipTime(seconds: number | bigint): Promise<void> {
  await askServer('/api/skip-time', { seconds: Number(seconds) });
  await refresh();
}
