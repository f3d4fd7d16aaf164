import type { Game } from '@trine/sdk';

import type { GameOperations } from './operations';
import { modragonOperations } from './modragon';
import { stargridOperations } from './stargrid';
import { zodiacOperations } from './zodiac';

export const GAME_OPERATIONS: Readonly<Record<Game, GameOperations>> = {
  zodiac: zodiacOperations,
  stargrid: stargridOperations,
  modragon: modragonOperations,
};
