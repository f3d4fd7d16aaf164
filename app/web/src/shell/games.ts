import type { Game } from '@trine/sdk';
import { type ComponentType, lazy } from 'react';

export const PITCHES: Record<Game, string> = {
  zodiac:
    'Hatch twelve signs in four grades. Fight for attack in the arena, trade your cards, and mine with every one that you hold.',
  stargrid:
    'Found planets on a shared star map. Burn tokens for energy, grow your Counter, and make allies or raid your neighbours.',
  modragon:
    'Hatch and breed dragons of six elements. Station them in habitats, level them up, and fill the handbook with their forms.',
};

const modules = import.meta.glob<{ default: ComponentType }>('../games/*/index.tsx');

/** A browser remembers a failed import, so only a reload tries it again. */
function explainLoadFailure(cause: unknown): never {
  throw new Error('The game could not be downloaded. Reload the page.', { cause });
}

/** Each game's screens, by folder name. A game's code loads when the player opens it. */
export const GAME_SCREENS: Record<string, ComponentType | undefined> = Object.fromEntries(
  Object.entries(modules).map(([path, load]) => [
    path.split('/').at(-2) ?? path,
    lazy(() => load().catch(explainLoadFailure)),
  ]),
);
