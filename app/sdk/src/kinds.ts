import type { Decoder, ReadonlyUint8Array } from '@solana/kit';
import type { Program } from './programs';

/** One type of account of one program. Each program's `accounts` lists them. */
export interface AccountKind<T extends object, Key extends string = never> {
  readonly game: Program;
  readonly name: string;
  readonly discriminator: ReadonlyUint8Array;
  readonly decoder: () => Decoder<T>;
  /** Where each address field that has a fixed place begins. */
  readonly offsets: Readonly<Record<Key, number>>;
}

export interface EventKind {
  readonly name: string;
  readonly discriminator: ReadonlyUint8Array;
  readonly decoder: () => Decoder<unknown>;
}

/** A program's refusals, by error code. */
export type Refusals = Readonly<Record<number, { reason: string; message: string } | undefined>>;

/** Infers a kind's types, for the generated catalogs. */
export function accountKind<T extends object, Key extends string = never>(
  kind: AccountKind<T, Key>,
): AccountKind<T, Key> {
  return kind;
}
