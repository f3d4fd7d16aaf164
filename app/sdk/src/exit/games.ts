import type { Game } from '../games';
import { modragonExit } from '../modragon/exit';
import { stargridExit } from '../stargrid/exit';
import { zodiacExit } from '../zodiac/exit';
import type { GameExit } from './step';

export const GAME_EXITS: Readonly<Record<Game, GameExit>> = {
  zodiac: zodiacExit,
  stargrid: stargridExit,
  modragon: modragonExit,
};
