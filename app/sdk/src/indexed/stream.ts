import { createParser } from 'eventsource-parser';
import { sleep } from '../wait';
import type { Change } from './change';
import { indexUrl } from './http';

export interface StreamStatus {
  readonly slot: number;
  /** The chain's Unix time. */
  readonly time: number;
  /** The index is behind the chain, so changes may come late or not at all. */
  readonly lagging: boolean;
}

export interface Following {
  /** The Trine server's address. */
  readonly url: string;
  readonly signal: AbortSignal;
  readonly onChange: (change: Change) => void;
  /** Each connection begins with one, and then one comes every 15 s. */
  readonly onStatus?: (status: StreamStatus) => void;
  /** A connection failed or ended. What changes before the next status is not replayed. */
  readonly onLost?: () => void;
  readonly fetch?: typeof fetch;
}

/** Two statuses have been missed by then. */
const SILENCE_MS = 40_000;
const RETRY_MS = { first: 1_000, most: 30_000 };

/** Follows a server's stream of changes until `signal` aborts, connecting again whenever it is lost. */
export async function followChanges(following: Following): Promise<void> {
  const { signal, onLost } = following;
  for (let pauseMs = RETRY_MS.first; !signal.aborted;) {
    const began = performance.now();
    await listen(following).catch(() => undefined);
    if (signal.aborted) return;
    onLost?.();
    const lasted = performance.now() - began > RETRY_MS.most;
    pauseMs = lasted ? RETRY_MS.first : Math.min(2 * pauseMs, RETRY_MS.most);
    // Or every page would come back at once after a restart.
    await sleep(pauseMs * (0.5 + Math.random() / 2), signal).catch(() => undefined);
  }
}

async function listen({ url, signal, onChange, onStatus, ...rest }: Following): Promise<void> {
  const connection = new AbortController();
  const close = (): void => connection.abort();
  let watchdog = setTimeout(close, SILENCE_MS);
  signal.addEventListener('abort', close);
  const parser = createParser({
    onEvent({ event, data }) {
      if (event === 'change') onChange(JSON.parse(data) as Change);
      if (event === 'status') onStatus?.(JSON.parse(data) as StreamStatus);
    },
  });
  try {
    const send = rest.fetch ?? fetch;
    const { ok, body } = await send(indexUrl(url, 'stream'), { signal: connection.signal });
    if (!ok || !body) return;
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    for (let next; !(next = await reader.read()).done && !signal.aborted;) {
      clearTimeout(watchdog);
      watchdog = setTimeout(close, SILENCE_MS);
      parser.feed(next.value);
    }
  } finally {
    clearTimeout(watchdog);
    signal.removeEventListener('abort', close);
    close();
  }
}
