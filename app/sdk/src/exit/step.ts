import type { Address, TransactionSigner } from '@solana/kit';
import type { Trine } from '../client';
import type { PendingDraw } from '../draws/pending';
import type { Game } from '../games';
import type { Action } from '../send/action';

/** Why a step cannot be sent yet. */
export interface ExitWait {
  /** A sentence for a player, without the time. */
  readonly reason: string;
  /** The chain time at which the wait ends. Absent when it ends with another step. */
  readonly until?: bigint;
}

/** One transaction towards getting a wallet's assets out of a game. */
export interface ExitStep {
  /** The same in every listing, until the step is done. */
  readonly id: string;
  readonly game: Game;
  /** What it does, in words for a player. */
  readonly label: string;
  /** Absent when it can be sent now. */
  readonly wait?: ExitWait;
  /** What the player gives up by it, as a sentence. Such a step needs the player's consent. */
  readonly forfeit?: string;
  /** It claims what goes on accruing, so it is listed again soon after it is done. */
  readonly recurs?: boolean;
  /** Builds the transaction from the chain's state at the time of the call. */
  action(signer: TransactionSigner): Promise<Action>;
}

/** What the game-independent exit needs to know of one game. */
export interface GameExit {
  /** The mints that its steps use, by symbol, read from the game's accounts alone. */
  mints(trine: Trine): Promise<Record<string, Address>>;
  /** The draws that hold up the wallet's assets, in an order in which they can be settled. */
  draws(trine: Trine, wallet: Address): Promise<PendingDraw[]>;
  /** Every other step, in the order to send them. Only those that recur are left at the end. */
  steps(trine: Trine, wallet: Address): Promise<ExitStep[]>;
}
