import { setTimeout as sleep } from 'node:timers/promises';
import { type Address, createSolanaRpcSubscriptions, type Signature } from '@solana/kit';

export interface Listener {
  /** A successful transaction of the program has been confirmed. */
  readonly heard: (signature: Signature, slot: bigint) => void;
  readonly connected: (isConnected: boolean) => void;
}

const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [1_000, 60_000];

/** Listens to programs over one WebSocket until `stop`, and connects again when it fails. */
export function subscriber(
  url: string,
  stop: AbortSignal,
): (program: Address, listener: Listener) => Promise<void> {
  const client = createSolanaRpcSubscriptions(url);
  return async (program, { heard, connected }) => {
    for (
      let retryMs = FIRST_RETRY_MS;
      !stop.aborted;
      retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS)
    ) {
      try {
        const notifications = await client
          .logsNotifications({ mentions: [program] }, { commitment: 'confirmed' })
          .subscribe({ abortSignal: stop });
        connected(true);
        for await (const { context, value } of notifications) {
          retryMs = FIRST_RETRY_MS;
          if (!value.err) heard(value.signature, context.slot);
        }
      } catch {
        // Polling goes on without it, and the status says so. The error may quote a keyed URL.
      }
      connected(false);
      await sleep(retryMs, undefined, { signal: stop }).catch(() => undefined);
    }
  };
}
