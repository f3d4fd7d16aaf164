import { type Game, GAME_TITLES, InputError } from '@trine/sdk';

import type { GameOperations } from './operations';
import { modragonOperations } from './modragon';
import { stargridOperations } from './stargrid';
import { zodiacOperations } from './zodiac';

export const GAME_OPERATIONS: Readonly<Partial<Record<Game, GameOperations>>> = {
  zodiac: zodiacOperations,
  stargrid: stargridOperations,
  modragon: modragonOperations,
};

export function operationsOf(game: Game): GameOperations {
  const operations = GAME_OPERATIONS[game];
  if (!operations) throw new InputError(`This version of trine cannot read ${GAME_TITLES[game]}.`);
  return operations;
}
