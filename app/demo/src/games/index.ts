import type { Game } from '@trine/sdk';
import type { LocalGame } from './local-game';
import { localModragon } from './modragon';
import { localStargrid } from './stargrid';
import { localZodiac } from './zodiac';

export const LOCAL_GAMES: Readonly<Record<Game, LocalGame>> = {
  zodiac: localZodiac,
  stargrid: localStargrid,
  modragon: localModragon,
};
