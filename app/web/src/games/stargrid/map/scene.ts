import type { CounterTraits, PlanetTraits } from '@trine/art';
import type { Hex } from './geometry';

export interface MapPlanet extends Hex, PlanetTraits {
  /** What the planet is to the player. */
  relation?: 'owned' | 'marked' | 'trusted' | undefined;
}

export interface MapCounter extends Hex, CounterTraits {
  side: 'mine' | 'ally' | 'stranger';
  /** From 0 to 1. */
  health?: number | undefined;
}

export interface MapPath {
  /** From the cell where it starts to the cell where it ends. */
  cells: readonly Hex[];
  /** Shown at its end, such as "Cost 3 of 4". */
  label?: string;
  /** Drawn in red. */
  refused?: boolean;
}

export interface Scene {
  planets: readonly MapPlanet[];
  counters?: readonly MapCounter[] | undefined;
  selected?: Hex | undefined;
  path?: MapPath | undefined;
  /** Tinted cells, such as those within reach. */
  highlighted?: readonly Hex[] | undefined;
}

/** Each relation has its own dashes too, so that it does not rest on colour. */
export const RELATIONS = {
  owned: { colour: '#ffd257', dashes: [], border: 'solid' },
  marked: { colour: '#ff8fd0', dashes: [7, 4], border: 'dashed' },
  trusted: { colour: '#74e6a0', dashes: [2, 4], border: 'dotted' },
} as const;
