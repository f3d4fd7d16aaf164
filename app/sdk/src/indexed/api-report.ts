// The studio's figures. A day is in UTC by the chain's clock, such as `2026-03-01`. Rows by day are
// oldest first.

import type { Address } from '@solana/kit';
import type { Game } from '../games';
import type { ChoreKind, MarketFigures } from './api';

export interface PlayersDay {
  readonly day: string;
  /** Wallets that acted. What the keeper or a rival does for a wallet does not count. */
  readonly players: number;
  readonly byGame: Readonly<Partial<Record<Game, number>>>;
  /** Those whose first day this is. */
  readonly newPlayers: number;
  /** How many of the new players acted exactly 1, 7 and 30 days later. `null` before that day. */
  readonly returned: Readonly<Record<'day1' | 'day7' | 'day30', number | null>>;
}

/** What moved in one token on one day. Days on which nothing did have no row. */
export interface Flow {
  readonly day: string;
  readonly game: Game;
  /** In plain words, such as `props` or `market fees`. */
  readonly source: string;
  readonly token: Address;
  readonly amount: string;
}

export interface Backlog {
  readonly game: Game;
  readonly chore: ChoreKind;
  /** Counted up to 1,000. */
  readonly due: number;
  readonly oldestDueAt: number | null;
}

export interface Report {
  /** The chain's time. */
  readonly time: number;
  readonly historyStartsAt: number | null;
  /** Every day of the span. */
  readonly players: readonly PlayersDay[];
  /** What players paid to the games, before the recycling fund's share. */
  readonly revenue: readonly Flow[];
  /** Tokens that the games minted or paid out. */
  readonly issued: readonly Flow[];
  /** Tokens that the games burned. */
  readonly sinks: readonly Flow[];
  /** The supply of each of the deployment's tokens. */
  readonly supply: readonly { readonly token: Address; readonly amount: string }[];
  /** How many there are now, of such things as `card`, `dragon`, `planet` and `driver`. */
  readonly counts: Readonly<Record<string, number>>;
  readonly markets: readonly MarketFigures[];
  /** Zodiac's mining vault, in MST, and the real seconds that it covers. */
  readonly mining: {
    readonly holds: string;
    readonly owes: string;
    readonly runwaySecs: string;
  } | null;
  readonly backlog: readonly Backlog[];
}
