import type { Address } from '@solana/kit';
import type { Trine } from '../client';
import { deployedGames } from '../deployment';
import type { Game } from '../games';
import { drawSteps, roundSteps } from './draws';
import { GAME_EXITS } from './games';
import { marketSteps } from './market';
import type { ExitStep } from './step';

export interface ExitScope {
  /** By default, all of the deployment's. */
  readonly games?: readonly Game[];
}

/**
 * What stands between a wallet and all that the games and the market hold of its, in the order to
 * send it. A step can bring others to light, as a closed lot does its egg, so list again
 * after sending.
 */
export async function listExitSteps(
  trine: Trine,
  wallet: Address,
  { games = deployedGames(trine.deployment) }: ExitScope = {},
): Promise<ExitStep[]> {
  const steps = await marketSteps(trine, wallet, games);
  for (const game of games) {
    const exit = GAME_EXITS[game];
    const draws = await exit.draws(trine, wallet);
    const parts = await Promise.all([
      drawSteps(trine, wallet, draws),
      exit.steps(trine, wallet),
      roundSteps(trine, game, wallet, draws),
    ]);
    steps.push(...parts.flat());
  }
  return steps;
}
