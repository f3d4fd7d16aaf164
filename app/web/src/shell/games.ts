import type { Game } from '@trine/sdk';
import type { ComponentType } from 'react';
import { later } from '../kit';

export const GAME_SCREENS: Record<Game, ComponentType> = {
  zodiac: later(() => import('../games/zodiac'), 'default'),
  stargrid: later(() => import('../games/stargrid'), 'default'),
  modragon: later(() => import('../games/modragon'), 'default'),
};
