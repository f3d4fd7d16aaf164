import type { Address, Instruction, TransactionSigner } from '@solana/kit';
import type { Trine } from '../client';
import type { GameEvents } from '../catalogs';
import type { Game } from '../games';
import type { Draw } from '../shared';

/** A draw that has been committed and not yet settled. */
export interface PendingDraw {
  readonly game: Game;
  /** The account that holds the draw. */
  readonly address: Address;
  readonly draw: Draw;
  /** What settling does, in words for a player. */
  readonly label: string;
  /** Draws that share a queue must settle in the order in which they are listed. */
  readonly queue?: string;
  /** `settle` reads the result to name its accounts, so the randomness must be on chain first. */
  readonly readsRandomness?: boolean;
  /** The game's settle instructions. `round` is the posted round's account, under drand. */
  settle(signer: TransactionSigner, round: Address | undefined): Promise<Instruction[]>;
  /** Every draw that the SDK reads has one. */
  readonly expiry?: DrawExpiry;
}

/** How a draw ends without randomness, from `drawExpiresAt` on. */
export interface DrawExpiry {
  /** What it does, in words for a player. */
  readonly label: string;
  /**
   * What the draw's owner gives up by it, as a sentence. Only the owner can send such an expiry.
   * Absent for a draw between two players, which anyone can call off.
   */
  readonly forfeit?: string;
  instructions(signer: TransactionSigner): Promise<Instruction[]>;
}

/** One part of an outcome, as the program recorded it and as the rules give it again. */
export interface Fact {
  readonly label: string;
  readonly recorded: string;
  readonly recomputed: string;
}

export interface Recheck<Event> {
  /** What the program mixes into this draw's seed, such as `hatch`. */
  readonly purpose: string;
  facts(event: Event, seed: Uint8Array, trine: Trine): Fact[] | Promise<Fact[]>;
}

/** What the game-independent code needs to know of one game's draws. */
export interface GameDraws<G extends Game> {
  pending(trine: Trine): Promise<PendingDraw[]>;
  /** By the name of each event that carries a `receipt`. */
  readonly rechecks: { readonly [N in keyof GameEvents[G]]?: Recheck<GameEvents[G][N]> };
}

/** A `Fact` for each key of `describe`'s result. */
export function compareOutcomes<T>(
  recorded: T,
  recomputed: T,
  describe: (outcome: T) => Record<string, string | number | bigint>,
): Fact[] {
  const [then, now] = [describe(recorded), describe(recomputed)];
  return Object.keys({ ...then, ...now }).map((label) => ({
    label,
    recorded: String(then[label] ?? 'none'),
    recomputed: String(now[label] ?? 'none'),
  }));
}
