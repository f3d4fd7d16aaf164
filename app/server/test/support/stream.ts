import { type Change, followChanges, type StreamStatus } from '@trine/sdk/indexed';
import { expect, onTestFinished } from 'vitest';

/** Follows a server's stream as a page does, until the test ends. Resolves once it is open. */
export async function listenTo(url: string) {
  const heard = { changes: [] as Change[], statuses: [] as StreamStatus[], losses: 0 };
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  void followChanges({
    url,
    signal: stop.signal,
    onChange: (change) => heard.changes.push(change),
    onStatus: (status) => heard.statuses.push(status),
    onLost: () => heard.losses++,
  });
  await expect.poll(() => heard.statuses, { timeout: 20_000 }).not.toEqual([]);
  return heard;
}

export async function metricOf(url: string, name: string): Promise<number> {
  const lines = (await (await fetch(`${url}/metrics`)).text()).split('\n');
  return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length));
}
