import { type Index, type IndexOptions, startIndex } from '@trine/index';
import { connect, type ConnectionOptions } from '@trine/node';
import { redactor } from '@trine/sdk/rpc';

import type { PartHealth, ServerPart } from '../http/part';
import { SharedClock } from './clock';

export interface ServerIndexOptions
  extends ConnectionOptions, Omit<IndexOptions, 'rpc' | 'deployment' | 'log'> {}

/** What a process's server and keeper share in place of polling the chain. */
export interface ServerIndex {
  readonly index: Index;
  readonly clock: SharedClock;
}

/** Returns at once. Until the index is live, its readers ask the chain. End it with `index.stop`. */
export function openIndex(options: ServerIndexOptions): ServerIndex {
  const { trine, rpc, log } = connect(options);
  const hide = redactor([options.url, options.subscriptionsUrl].filter((it) => it !== undefined));
  const index = startIndex({
    ...options,
    rpc: rpc.plainClient(),
    log: (level, message) => log(level, `index: ${hide(message)}`),
  });
  return { index, clock: new SharedClock(trine) };
}

/** The index's section of `/health`. */
export function indexHealth({ index }: ServerIndex): Pick<ServerPart, 'name' | 'health'> {
  function health(): Promise<PartHealth> {
    const { state, problem, slot, lagSecs, writer, subscribed, historyStartsAt } = index.status();
    return Promise.resolve({
      values: { state, live: state === 'live', slot, lagSecs, writer, subscribed, historyStartsAt },
      warnings: state === 'live' ? [] : [problem ?? `The index is ${state}.`],
    });
  }
  return { name: 'index', health };
}
