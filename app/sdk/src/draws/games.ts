import type { Trine } from '../client';
import type { Game } from '../games';
import { modragonDraws } from '../modragon/draws';
import { stargridDraws } from '../stargrid/draws';
import { zodiacDraws } from '../zodiac/draws';
import type { GameDraws, PendingDraw } from './pending';

export const GAME_DRAWS: { readonly [G in Game]: GameDraws<G> } = {
  zodiac: zodiacDraws,
  stargrid: stargridDraws,
  modragon: modragonDraws,
};

/** Every unsettled draw of a game, due or not. */
export function pendingDraws(trine: Trine, game: Game): Promise<PendingDraw[]> {
  return GAME_DRAWS[game].pending(trine);
}
