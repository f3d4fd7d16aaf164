import { QueryClient, keepPreviousData, useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { type Trine, TrineError } from '@trine/sdk';
import { reasonFor } from '../kit';
import { useTrine } from './site';

/** Names a read. It must hold everything that the read depends on; bigints are fine. */
export type Key = string | readonly unknown[];

export interface ReadOptions {
  /** Milliseconds between reads, or false to read only after each of the player's actions. */
  every?: number | false;
}

const POLL_MS = { local: 2_000, public: 6_000 };

function hashKey(key: unknown): string {
  return JSON.stringify(key, (_, value: unknown) =>
    typeof value === 'bigint' ? `${value}n` : value,
  );
}

export function isConnectionError(error: unknown): boolean {
  return error instanceof TrineError && error.kind === 'rpc';
}

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      queryKeyHashFn: hashKey,
      // A local chain answers even when the browser thinks that it is offline.
      networkMode: 'always',
      // A lost connection is waited out. Any other error would only come again.
      retry: (_, error) => isConnectionError(error),
      retryDelay: (attempt) => Math.min(500 * 2 ** attempt, 5_000),
    },
  },
});

/** Reads everything on screen again. */
export function refresh(): Promise<void> {
  return queryClient.invalidateQueries();
}

/** `refresh`, until the screen shows what was read or `mostMs` have passed. */
export async function catchUp(mostMs: number): Promise<void> {
  const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
  await Promise.race([refresh(), pause(mostMs)]);
  // The cache tells components in a later task.
  await pause(0);
}

interface Read<Value> {
  queryKey: [string];
  queryFn: () => Promise<{ value: Value }>;
  refetchInterval: number | false;
}

function useRead<Value>(
  key: string,
  read: (trine: Trine) => Value | Promise<Value>,
  options: ReadOptions,
): Read<Value> {
  const trine = useTrine();
  return {
    queryKey: [key],
    // Boxed, because the cache takes `undefined` to mean "not loaded".
    queryFn: async () => ({ value: await read(trine) }),
    refetchInterval:
      options.every ?? POLL_MS[trine.deployment.cluster === 'local' ? 'local' : 'public'],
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
