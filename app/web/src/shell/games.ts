import type { Game } from '@trine/sdk';
import type { ComponentType } from 'react';
import { later } from '../kit';

export const PITCHES: Record<Game, string> = {
  zodiac:
    'Hatch twelve signs in four grades. Fight for attack in the arena, trade your cards, and mine with every one that you hold.',
  stargrid:
    'Found planets on a shared star map. Burn tokens for energy, grow your Counter, and make allies or raid your neighbours.',
  modragon:
    'Hatch and breed dragons of six elements. Station them in habitats, level them up, and fill the handbook with their forms.',
};

export const GAME_SCREENS: Record<Game, ComponentType> = {
  zodiac: later(() => import('../games/zodiac'), 'default'),
  stargrid: later(() => import('../games/stargrid'), 'default'),
  modragon: later(() => import('../games/modragon'), 'default'),
};
