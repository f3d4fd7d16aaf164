import { type Query, keepPreviousData, useQuery, useSuspenseQuery } from '@tanstack/react-query';
import type { Trine } from '@trine/sdk';
import type { Reading } from '@trine/sdk/indexed';
import { reasonFor } from '../kit';
import { hashKey, isConnectionError } from './cache';
import { live, refresh } from './live';
import { useTrine } from './site';

/** Names a read. It must hold everything that the read depends on; bigints are fine. */
export type Key = string | readonly unknown[];

export interface ReadOptions {
  /**
   * Milliseconds between reads where the stream cannot say when to read, or false to read only
   * after each of the player's actions.
   */
  every?: number | false;
  /** It follows a program that the index does not, such as a swap pool's, so it is always polled. */
  outside?: boolean;
}

const POLL_MS = { local: 2_000, public: 6_000 };

/** `refresh`, until the screen shows what was read or `mostMs` have passed. */
export async function catchUp(mostMs: number): Promise<void> {
  const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
  await Promise.race([refresh(), pause(mostMs)]);
  // The cache tells components in a later task.
  await pause(0);
}

interface Read<Value> {
  queryKey: [string];
  queryFn: () => Promise<Reading<Value>>;
  refetchInterval: (
    query: Query<Reading<Value>, Error, Reading<Value>, [string]>,
  ) => number | false;
  meta: { once: boolean };
}

function useRead<Value>(
  key: string,
  read: (trine: Trine) => Value | Promise<Value>,
  options: ReadOptions,
): Read<Value> {
  const trine = useTrine();
  const { every = POLL_MS[trine.deployment.cluster === 'local' ? 'local' : 'public'] } = options;
  return {
    queryKey: [key],
    async queryFn() {
      if (live && every !== false && !options.outside) return live.read(key, read);
      const value = await (live && every === false ? live.readOnce(read) : read(trine));
      return { value, polled: true, timed: false };
    },
    // A timed read runs again over what is kept, with no request.
    refetchInterval: ({ state: { data, error } }) =>
      !data || error || data.polled || data.timed ? every : false,
    meta: { once: every === false },
  };
}

/**
 * Chain data, kept fresh. The component suspends until the first read, so there is no loading
 * state to handle. If the RPC is lost, the last value stays until it returns.
 */
export function useChain<Value>(
  key: Key,
  read: (trine: Trine) => Promise<Value>,
  options: ReadOptions = {},
): Value {
  return useSuspenseQuery(useRead(hashKey(key), read, options)).data.value;
}

export interface Quote<Value> {
  value: Value | undefined;
  /** Why there is no value, such as the rules' refusal. */
  problem: string | undefined;
  /** True until this key has a value or a problem. */
  loading: boolean;
}

interface QuoteOptions extends ReadOptions {
  /** Give the last key's value while this one loads. Only for a value that says what it answers. */
  keepPrevious?: boolean;
}

/**
 * For a read that follows the player's input. It never suspends, and a falsy `read` pauses it.
 * A new key has no value until its own has been read.
 */
export function useQuote<Value>(
  key: Key,
  read: ((trine: Trine) => Value | Promise<Value>) | false | undefined,
  options: QuoteOptions = {},
): Quote<Value> {
  const query = useQuery({
    ...useRead<Value | undefined>(hashKey(key), read || (() => undefined), options),
    enabled: Boolean(read),
    placeholderData: options.keepPrevious ? keepPreviousData : undefined,
    // Or a return to an earlier key would show what it gave minutes ago.
    gcTime: 0,
    retry: false,
  });
  if (!read) return { value: undefined, problem: undefined, loading: false };
  const stale = query.error && !isConnectionError(query.error);
  return {
    value: stale ? undefined : query.data?.value,
    problem: query.error ? reasonFor(query.error) : undefined,
    loading: query.isPending || query.isPlaceholderData,
  };
}
