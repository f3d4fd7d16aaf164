import type { Address, TransactionSigner } from '@solana/kit';
import type { Action, Token, Trine } from '@trine/sdk';

/** What the `trine` command needs to know about one game. */
export interface GameOperations {
  status(trine: Trine): Promise<GameStatus>;
  /** One fund for each token that the game takes. Left out by a game that takes no revenue. */
  treasury?(trine: Trine): Promise<readonly Fund[]>;
}

/** What the authority may withdraw now, of one token. */
export interface Fund {
  readonly token: Token;
  readonly amount: bigint;
  withdraw(withdrawal: Withdrawal): Promise<Action>;
}

export interface GameStatus {
  readonly figures: readonly Figure[];
  readonly vaults: readonly Vault[];
  /** What the studio should see to, and how. */
  readonly warnings?: readonly string[];
}

export interface Figure {
  /** Its name in JSON: `miningRunwaySecs`. */
  readonly key: string;
  readonly label: string;
  /** For JSON, with amounts in base units. */
  readonly value: bigint | number | string | boolean | null;
  /** For people, where it differs from `value`. */
  readonly text?: string;
}

/** A game is solvent when each vault holds what the books say that it owes. */
export interface Vault {
  readonly name: string;
  readonly token: Token;
  readonly holds: bigint;
  readonly owes: bigint;
  /** The rules let this vault run short and owe the rest, so a shortfall asks for funding. */
  readonly mayRunShort?: boolean;
}

export function isCovered({ holds, owes, mayRunShort = false }: Vault): boolean {
  return holds >= owes || mayRunShort;
}

export interface Withdrawal {
  readonly amount: bigint;
  readonly signer: TransactionSigner;
  /** A wallet. Its token account is created if need be. */
  readonly to: Address;
}
