import { createHash } from 'node:crypto';

import type { Index } from '@trine/index';
import type { IndexRoute } from '@trine/sdk/indexed';
import { LRUCache } from 'lru-cache';

import { gzipOf } from '../gzip';

/** An answer, ready for everyone who asks the same. */
export interface Prepared {
  readonly slot: number | undefined;
  /** Leaves the slot out, so that a list which has not changed is not sent again. */
  readonly etag: string;
  readonly json: Uint8Array<ArrayBuffer>;
  readonly gzipped: Uint8Array<ArrayBuffer>;
}

/** Some answers follow the clock, and no change announces that. */
const KEEP_MS = 2_000;
const MOST_ANSWERS = 5_000;
const MOST_BYTES = 16 * 2 ** 20;

/** Gives one query's answer to all who ask the same before the index next changes. */
export class SharedAnswers {
  queries = 0;
  shared = 0;
  readonly #entries = new LRUCache<string, Promise<Prepared>>({
    max: MOST_ANSWERS,
    maxSize: MOST_BYTES,
    ttl: KEEP_MS,
  });

  constructor(private readonly index: Pick<Index, 'answer'>) {}

  forget(): void {
    this.#entries.clear();
  }

  get(route: IndexRoute, search: URLSearchParams): Promise<Prepared> {
    search.sort();
    const key = `${route}?${search.toString()}`;
    const kept = this.#entries.get(key);
    if (kept) {
      this.shared++;
      return kept;
    }
    this.queries++;
    const asking = this.index.answer(route, search).then(prepare);
    this.#entries.set(key, asking, { size: key.length, ttl: 0 });
    const isCurrent = (): boolean => this.#entries.peek(key) === asking;
    asking.then(
      (prepared) => {
        const size = key.length + prepared.json.length + prepared.gzipped.length;
        if (isCurrent()) this.#entries.set(key, Promise.resolve(prepared), { size });
      },
      () => isCurrent() && this.#entries.delete(key),
    );
    return asking;
  }
}

async function prepare(answer: object): Promise<Prepared> {
  const { slot, ...rest } = answer as { slot?: number };
  const json = Buffer.from(JSON.stringify(answer));
  const digest = createHash('sha256').update(JSON.stringify(rest)).digest('base64url');
  return { slot, etag: `W/"${digest.slice(0, 16)}"`, json, gzipped: await gzipOf(json) };
}
