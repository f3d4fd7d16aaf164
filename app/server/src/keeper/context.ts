import type { TransactionSigner } from '@solana/kit';
import type { BackoffLimits, Log, RelayPool } from '@trine/node';
import type { Game, Trine } from '@trine/sdk';

import type { Reader } from './reader';
import type { RentAllowance } from './rent-allowance';

export interface KeeperTiming {
  /** Between looks at the chain's clock and at each program's newest transaction. */
  readonly tickMs: number;
  /** Between full scans of a game in which nothing seems to have happened. */
  readonly rescanMs: number;
  /** Between comparisons of the chain's clock with the beacon, at most. */
  readonly clockCheckMs: number;
  /** For a job that fails. */
  readonly retry: BackoffLimits;
}

/** What the keeper's work on one game shares. */
export interface KeeperContext {
  /** Reads the chain itself. Transactions are built from it. */
  readonly trine: Trine;
  readonly reader: Reader;
  readonly game: Game;
  readonly signer: TransactionSigner;
  readonly relays: RelayPool;
  /** One for all the games. */
  readonly rent: RentAllowance;
  readonly timing: KeeperTiming;
  readonly log: Log;
  readonly signal: AbortSignal;
}
