import type { Address, TransactionSigner } from '@solana/kit';
import type { Action, Branding, Trine } from '@trine/sdk';

/** What the keeper and the HTTP server need to know about one game, besides its draws. */
export interface GameService {
  readonly chores: readonly Chore[];
  /** `undefined` unless the game's own account for `mint` proves that the NFT is the game's. */
  describeNft(trine: Trine, mint: Address, branding: Branding): Promise<NftLook | undefined>;
  /** What the health route reports beyond the backlog. */
  gauges?(trine: Trine): Promise<Gauges>;
}

/** Upkeep that anyone may do and that needs no randomness. */
export interface Chore {
  /** For logs: `open lots`. */
  readonly name: string;
  /** How often to look while the game is idle, by the chain's clock. A look costs a scan. */
  readonly everySecs: number;
  /** For a costly look that no transaction of the game's can make urgent: none prompts it. */
  readonly unprompted?: boolean;
  /** The jobs that are due at the chain time `now`. A game's transaction also prompts a look. */
  find(trine: Trine, now: bigint): Promise<readonly Job[]>;
}

/** One transaction. It must be refused or harmless if someone else has already done the work. */
export interface Job {
  /** Tells it from the chore's other jobs: usually an address. */
  readonly id: string;
  /** Jobs of one queue run one at a time, in the order found. */
  readonly queue?: string;
  /** The rent that it pays comes back later, so the keeper's allowance does not limit it. */
  readonly lends?: boolean;
  action(signer: TransactionSigner): Action | Promise<Action>;
}

export interface NftLook {
  readonly name: string;
  /** For a fungible token of the game's. An NFT has its collection's. */
  readonly symbol?: string;
  readonly description: string;
  /** Metaplex attributes, by trait type. */
  readonly traits: Readonly<Record<string, string | number>>;
  readonly svg: string;
  /** Whether its holder could have burned it in a wallet, which the game is not told of. */
  readonly burnable?: boolean;
}

export interface Gauges {
  readonly values: Readonly<Record<string, number | string | null>>;
  /** Each says what the operator should do. */
  readonly warnings: readonly string[];
}
