import type { Trine } from '@trine/sdk';
import { type ReactNode, useState } from 'react';
import { Button, Row } from '../kit';
import { hashKey } from './cache';
import { type Key, type Quote, type ReadOptions, useQuote } from './queries';

/** The first items of a list, and whether it goes on. */
export interface Head<Item> {
  readonly items: readonly Item[];
  readonly more: boolean;
}

const STEP = 20;

/**
 * A list of which the server sends only the first `count`, with the button that asks for more.
 * A new key starts short again, and has no value until its own has been read.
 */
export function useLongList<List extends Head<unknown>>(
  key: Key,
  read: (trine: Trine, count: number) => Promise<List>,
  options: ReadOptions = {},
): Quote<List> & { showMore: ReactNode } {
  const name = hashKey(key);
  const [asked, setAsked] = useState({ name, count: STEP });
  const count = asked.name === name ? asked.count : STEP;
  const quote = useQuote(
    [key, count],
    async (trine) => ({ name, list: await read(trine, count) }),
    {
      ...options,
      keepPrevious: true,
    },
  );
  const value = quote.value?.name === name ? quote.value.list : undefined;
  const showMore = value?.more && (
    <Row align="centred">
      <Button disabled={quote.loading} onClick={() => setAsked({ name, count: count + STEP })}>
        Show more
      </Button>
    </Row>
  );
  return { ...quote, value, showMore };
}
