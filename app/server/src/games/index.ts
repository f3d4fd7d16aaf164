import type { Game } from '@trine/sdk';

import type { GameService } from './service';
import { modragonService } from './modragon';
import { stargridService } from './stargrid';
import { zodiacService } from './zodiac';

export type GameServices = Readonly<Partial<Record<Game, GameService>>>;

export const GAME_SERVICES: GameServices = {
  zodiac: zodiacService,
  stargrid: stargridService,
  modragon: modragonService,
};
