import type { Task } from '../batch/batch';
import { isRefusal } from '../errors';
import type { Game } from '../games';

export const CHORE_KINDS = ['claim', 'drink', 'level-up', 'challenge'] as const;

export type ChoreKind = (typeof CHORE_KINDS)[number];

interface Listed {
  /** The same in every listing, while the item is due. */
  readonly id: string;
  readonly game: Game;
  readonly label: string;
}

/** Routine work that needs no choice. Any set of chores from one listing can go to `planBatch`. */
export interface Chore extends Listed, Task {
  readonly kind: ChoreKind;
}

/** Something that waits for the player to choose. */
export interface Reminder extends Listed {
  readonly kind: 'reminder';
  readonly about: 'egg' | 'card' | 'map' | 'counter' | 'prepayment' | 'dragon';
}

export type Due = Chore | Reminder;

/** What a rule gives, or `undefined` if it refuses. */
export function unlessRefused<T>(rule: () => T): T | undefined {
  try {
    return rule();
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}
