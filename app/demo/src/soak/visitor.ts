import { setTimeout as sleep } from 'node:timers/promises';
import type { Address } from '@solana/kit';
import { Tally } from './tally';

export interface Visitor {
  /** By route and status. */
  readonly answers: Tally;
  /** Gives each kind of answer that was wrong. */
  leave(): Promise<string[]>;
}

interface Visit {
  readonly name: string;
  readonly path: string;
  readonly body?: string;
  readonly allowed: readonly number[];
}

const BURST = 6;
const BETWEEN_BURSTS_MS = 2_000;
const DEPTH = 20_000;

/** Someone who is not playing, and keeps the server's routes busy. */
export function startVisitor(url: string, drivers: readonly Address[]): Visitor {
  const busy = [429, 502];
  const rpc = (method: string, params: string): string =>
    `{"jsonrpc":"2.0","id":1,"method":"${method}","params":${params}}`;
  const visits: Visit[] = [
    { name: 'health', path: '/health', allowed: [200, 503] },
    {
      name: 'deep JSON',
      path: '/rpc',
      body: rpc('getBalance', '['.repeat(DEPTH) + ']'.repeat(DEPTH)),
      allowed: [400],
    },
    ...drivers.slice(0, 2).map((mint) => ({
      name: "a Driver's metadata",
      path: `/nft/stargrid/${mint}.json`,
      allowed: [200, 404, ...busy],
    })),
    ...Array.from({ length: BURST }, () => ({
      name: 'a read',
      path: '/rpc',
      body: rpc('getSlot', '[]'),
      allowed: [200, ...busy],
    })),
  ];

  const answers = new Tally();
  const wrong = new Set<string>();
  async function visit({ name, path, body, allowed }: Visit): Promise<void> {
    const headers = { 'content-type': 'application/json', 'x-forwarded-for': '192.0.2.1' };
    const status = await fetch(url + path, { method: body ? 'POST' : 'GET', body, headers }).then(
      async (response) => (await response.arrayBuffer(), response.status),
      () => 0,
    );
    answers.add(`${name}: ${status || 'no answer'}`);
    if (!allowed.includes(status))
      wrong.add(`The server gave ${status || 'no answer'} to ${name}.`);
  }

  let staying = true;
  const stay = async (): Promise<void> => {
    while (staying) await Promise.all([...visits.map(visit), sleep(BETWEEN_BURSTS_MS)]);
  };
  const stayed = stay().catch((error: unknown) =>
    wrong.add(`The visitor failed: ${String(error)}`),
  );
  return {
    answers,
    async leave() {
      staying = false;
      await stayed;
      return [...wrong];
    },
  };
}
