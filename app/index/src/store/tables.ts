import type { Address, Signature } from '@solana/kit';
import type { Game, Program } from '@trine/sdk';
import type { AssetKind, Change, ChoreKind, NoticeKind } from '@trine/sdk/indexed';
import type { ColumnType, Generated, Kysely } from 'kysely';
import type { TokenRef } from '../model/tokens';

type Int8 = ColumnType<bigint, bigint | number, bigint | number>;
/** A u64 does not fit Postgres's signed integers. */
type Numeric = ColumnType<string, bigint | string, bigint | string>;
type Json<T> = ColumnType<T, string, string>;

export interface Tables {
  /** One row. Deleting it makes the writer empty the index and build it again. */
  chain: {
    genesis: string;
    /** Differs after each rebuild. */
    build: string;
    time: Int8;
    read_at: Generated<Date>;
    poll_ms: number;
    subscribed: boolean;
    problem: string | null;
    last_change: Int8;
  };
  cursors: {
    program: Program;
    address: Address;
    /** The newest transaction that is finalized and written, and its slot. */
    signature: Signature | null;
    signature_slot: Int8;
    /** Every confirmed transaction up to this slot is written. 0 during the first build. */
    slot: Int8;
    /** When all the program's accounts were last read at once. */
    snapshot_slot: Int8 | null;
    history_starts_at: Int8 | null;
    checked_at: Generated<Date>;
  };
  /** Transactions that are written but not finalized, with the program's accounts that they wrote. */
  provisional: {
    program: Program;
    signature: Signature;
    slot: Int8;
    place: number;
    accounts: Json<Address[]>;
  };
  /** What other servers ask of the writer. */
  wakes: { program: Program; slot: Int8 };
  changes: { id: Int8; change: Json<Change> };

  accounts: {
    address: Address;
    program: Program;
    kind: string;
    lamports: Numeric;
    data: Uint8Array;
  };
  account_keys: { key: string; address: Address };
  /** The deployment's mints and the mining vault, which belong to the Token programs. */
  token_amounts: { address: Address; amount: Numeric };
  assets: {
    asset: Address;
    account: Address;
    kind: AssetKind;
    power: Numeric;
    level: number;
    traits: Json<Traits>;
    due_at: Int8 | null;
  };
  /** The columns from `asset_account` on are its asset's, and `null` while that is of another kind. */
  listings: {
    account: Address;
    asset: Address;
    kind: AssetKind;
    seller: Address;
    price: Numeric;
    asset_account: Generated<Address | null>;
    power: Generated<string | null>;
    value: Generated<string | null>;
    level: Generated<string | null>;
    traits: Generated<Traits | null>;
    due_at: Generated<bigint | null>;
  };
  offers: {
    account: Address;
    kind: AssetKind;
    buyer: Address;
    asset: Address | null;
    price: Numeric;
    expires_at: Int8;
  };
  standings: {
    board: string;
    subject: Address;
    score: Numeric;
    count: number;
    account: Address | null;
  };
  /** `due` is a time, or for StarGrid's players a period. 0 is at once. */
  work: { account: Address; chore: ChoreKind; game: Game; due: Int8 };

  events: {
    id: Int8;
    program: Program;
    name: string;
    signature: Signature;
    slot: Int8;
    time: Int8;
    data: Uint8Array;
  };
  event_links: { address: Address; id: Int8; program: Program; name: string };
  notices: { wallet: Address; id: Int8; notice: Json<StoredNotice> };
  sales: {
    id: Int8;
    kind: AssetKind;
    asset: Address;
    seller: Address;
    buyer: Address;
    token: TokenRef;
    price: Numeric;
    fee: Numeric;
    day: number;
  };
  activity: { wallet: Address; day: number; game: Game; events: number };
  /** Running sums, by day since 1970, or under day 0 for what exists now. */
  tallies: { metric: string; day: number; key: string; amount: Numeric };

  sponsor_spending: {
    day: number;
    scope: string;
    key: string;
    lamports: Int8;
    transactions: number;
  };
  sponsor_signed: { signature: string; day: number };
}

export type Traits = Readonly<Record<string, number | readonly number[]>>;

export interface StoredNotice {
  readonly kind: NoticeKind;
  readonly who: Address | null;
  readonly asset: Address | null;
  readonly amounts: readonly (readonly [token: TokenRef, amount: string])[];
  /** For a beaten bid, whose amount is in the lot's previous event. */
  readonly lot?: Address;
}

export type Db = Kysely<Tables>;

/** What is a function of the chain alone, and so the same after any rebuild. */
export const CHAIN_TABLES = [
  'accounts',
  'account_keys',
  'token_amounts',
  'assets',
  'listings',
  'offers',
  'standings',
  'work',
  'events',
  'event_links',
  'notices',
  'sales',
  'activity',
  'tallies',
] as const satisfies readonly (keyof Tables)[];
