import { QueryClient } from '@tanstack/react-query';
import { TrineError } from '@trine/sdk';

export function hashKey(key: unknown): string {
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
