// What must hold when the players have finished. Each check gives what is wrong, as sentences.

import { setTimeout as sleep } from 'node:timers/promises';
import { chainTime, type Game, GAME_TITLES, GAMES, pendingDraws, type Trine } from '@trine/sdk';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import type { Health } from '@trine/server';
import type { Stack } from '../stack';
import { FAULTS } from './network/faults';
import type { ServerProcess } from './server';
import type { Tally } from './tally';

const PATIENCE_MS = 180_000;

/** Looks until nothing is wrong, the server has gone, or time is up. */
async function eventually(server: ServerProcess, look: () => Promise<string[]>): Promise<string[]> {
  for (const giveUpAt = Date.now() + PATIENCE_MS; ; await sleep(500)) {
    const problems = await look();
    if (problems.length === 0 || !server.running() || Date.now() > giveUpAt) return problems;
  }
}

export function settledByKeeper(server: ServerProcess, game: Game): number {
  return server.log().match(new RegExp(` ${game}: settle \\w{32,}: `, 'g'))?.length ?? 0;
}

/** Brings each draw to its time. Only the keeper settles. */
export function drawsSettle(stack: Stack, server: ServerProcess): Promise<string[]> {
  return eventually(server, async () => {
    const problems: string[] = [];
    for (const game of GAMES) {
      const draws = await pendingDraws(stack.trine, game);
      for (const { draw } of draws) {
        if (draw.readyAt > (await chainTime(stack.trine))) await stack.skipTo(draw.readyAt);
      }
      if (draws.length > 0)
        problems.push(`${GAME_TITLES[game]} has ${draws.length} unsettled draws.`);
      if (settledByKeeper(server, game) === 0)
        problems.push(`${GAME_TITLES[game]} settled no draw.`);
    }
    return problems;
  });
}

export async function booksBalance(trine: Trine): Promise<string[]> {
  const { mst, usdt } = (await zodiac.fetchSolvency(trine)).vaults;
  const staked = (await stargrid.fetchSolvency(trine)).map((it) => ({
    token: it.tokens.lp,
    holds: it.vaultHolds,
    owes: it.vaultOwes,
  }));
  return [mst, usdt, ...staked]
    .filter(({ holds, owes }) => holds !== owes)
    .map(({ token, holds, owes }) => `The ${token.symbol} vault holds ${holds} and owes ${owes}.`);
}

export function healthNamesTheCause(server: ServerProcess): Promise<string[]> {
  return eventually(server, async () => {
    const { status, warnings, endpoints } = (await (
      await fetch(`${server.url}/health`)
    ).json()) as Health;
    const right =
      status === 'degraded' &&
      warnings.some((it) => /^RPC 1 (has stopped|is far behind)/.test(it)) &&
      !warnings.some((it) => it.includes('clock')) &&
      endpoints[1]?.lacks.some((it) => it.includes('getProgramAccounts'));
    return right
      ? []
      : [`/health misses the cause: ${JSON.stringify({ status, warnings, endpoints })}`];
  });
}

/** A fault that never struck was not tested. The budget must keep within the rate limit. */
export function faultsStruck(faults: Tally, losing: boolean): string[] {
  const { overrun, lost, ...always } = FAULTS;
  const missed = [...Object.values(always), ...(losing ? [lost] : [])].filter(
    (it) => !faults.of(it),
  );
  return [
    ...missed.map((fault) => `This never happened: ${fault}.`),
    ...(faults.of(overrun) > 0 ? [`${faults.of(overrun)} calls went over the rate limit.`] : []),
  ];
}

/** Stops the server. */
export async function serverSurvived(server: ServerProcess): Promise<string[]> {
  const survived = server.running();
  const code = await server.stop();
  const errors = server.log().match(/^\S+ error .*/gm) ?? [];
  return [
    ...(survived && code === 0 ? [] : [`The server ended with code ${code}.`]),
    ...errors.map((line) => `The server logged: ${line}`),
  ];
}
