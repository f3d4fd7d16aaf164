import { type QueryCacheNotifyEvent, useQuery } from '@tanstack/react-query';
import { type Trine, chainClock } from '@trine/sdk';
import { useEffect, useSyncExternalStore } from 'react';
import { hashKey, isConnectionError, queryClient } from './cache';
import { goLive, live, refresh, useLiveState } from './live';
import { resumeWrites } from './ownWrites';
import { type Site, askServer } from './server';
import { useTrine } from './site';

const CLOCK = ['clock'];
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

function setClock(seconds: number): void {
  reading = { seconds, takenAt: performance.now() };
  tick();
}

async function readClock(trine: Trine): Promise<{ slot: bigint }> {
  const { slot, time } = await chainClock(trine);
  setClock(Number(time));
  live?.setTime(Number(time));
  return { slot };
}

/** Takes the first reading, and follows the server's stream if it has one. */
export async function startClock({ trine, features }: Site): Promise<void> {
  if (features.index) goLive(trine, setClock);
  resumeWrites(trine, (await readClock(trine)).slot);
}

/** A page that does not poll learns from another read that the RPC may be lost. */
function suspectLoss(event: QueryCacheNotifyEvent): void {
  if (event.type !== 'updated' || event.query.queryHash === hashKey(CLOCK)) return;
  if ('error' in event.action && isConnectionError(event.action.error)) {
    void queryClient.invalidateQueries({ queryKey: CLOCK }, { cancelRefetch: false });
  }
}

/** Keeps the clock in step with the chain, and says whether the RPC is answering. */
export function useClockSync(): { connected: boolean } {
  const trine = useTrine();
  const streamed = useLiveState() === 'live';
  useEffect(() => queryClient.getQueryCache().subscribe(suspectLoss), []);
  const { isError } = useQuery({
    queryKey: CLOCK,
    queryFn: () => readClock(trine),
    refetchInterval: ({ state }) => (streamed && !state.error ? false : READ_EVERY_MS),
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
