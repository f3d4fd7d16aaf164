// What the index's stream says of each batch of transactions. Every open page hears every change,
// so it is as short as it can be while a page can still update its copies without a request.

import {
  type Address,
  type EncodedAccount,
  getBase64Decoder,
  getBase64Encoder,
  type ReadonlyUint8Array,
} from '@solana/kit';
import type { Program } from '../programs';
import type { BytesAt } from './source';

/**
 * - `[address, kind]`: closed.
 * - `[address, kind, patch, check]`: changed a little. `check` is the `checksum` of the result.
 * - `[address, kind, keys]`: new or changed a lot. `keys` holds a `keyOf` for fields that scans use.
 */
export type AccountChange =
  | readonly [address: Address, kind: string]
  | readonly [address: Address, kind: string, patch: string, check: string]
  | readonly [address: Address, kind: string, keys: string];

export interface Change {
  /** The program whose accounts are now complete up to `slot`. */
  readonly program?: Program;
  readonly slot: number;
  /** The chain's Unix time. */
  readonly time: number;
  readonly accounts: readonly AccountChange[];
  /**
   * The `tagOf` each other address that was written to or named by an event, and each `Topic`,
   * joined by spaces.
   */
  readonly tags: string;
  /** Anything may have changed, as after a dropped fork. */
  readonly reset?: true;
}

/**
 * A list that a change may have reordered. Cards and cells change with nearly every action, so
 * their lists do not go by the kind of account.
 */
export type Topic = 'card-ranks' | `field-${number}` | `${'listed' | 'sold'}-${'card' | 'planet'}`;

const TAG_LENGTH = 5;
const KIND_BYTES = 3;
/** A run of a patch begins with its offset in three bytes and its length in one. */
export const RUN_HEADER = 4;

const toBase64 = (bytes: ReadonlyUint8Array): string => getBase64Decoder().decode(bytes);

/** Two addresses with one tag only cost a needless request. */
export function tagOf(address: string): string {
  return address.slice(-TAG_LENGTH);
}

/** A short name for an account's type, from its data or its discriminator. */
export function kindOf(data: ReadonlyUint8Array): string {
  return toBase64(data.slice(0, KIND_BYTES));
}

/** FNV-1a. It guards against a missed message, not against an attacker. */
function hash(bytes: ReadonlyUint8Array, seed = 0): string {
  let state = 0x811c9dc5 ^ seed;
  for (const byte of bytes) state = Math.imul(state ^ byte, 0x01000193);
  return (state >>> 1).toString(36);
}

export function checksum(data: ReadonlyUint8Array, lamports: bigint): string {
  return hash(data, Number(BigInt.asUintN(32, lamports)));
}

export function keyOf({ offset, bytes }: BytesAt): string {
  return `${offset}+${bytes.length}=${hash(bytes).slice(-4)}`;
}

export function encodePatch(runs: readonly BytesAt[]): string {
  const parts = runs.flatMap(({ offset, bytes }) => [
    offset >> 16,
    offset >> 8,
    offset,
    bytes.length,
    ...bytes,
  ]);
  return toBase64(Uint8Array.from(parts));
}

function decodePatch(patch: string): BytesAt[] {
  const all = getBase64Encoder().encode(patch);
  const runs: BytesAt[] = [];
  for (let at = 0; at < all.length;) {
    const [high = 0, middle = 0, low = 0, length = 0] = all.slice(at, at + RUN_HEADER);
    at += RUN_HEADER + length;
    runs.push({ offset: (high << 16) | (middle << 8) | low, bytes: all.slice(at - length, at) });
  }
  return runs;
}

/**
 * The account after a change: `null` if it was closed, and `undefined` if it must be read again.
 * With `isCut`, it holds only the first of its bytes, which the checksum cannot vouch for.
 */
export function applyChange(
  account: EncodedAccount | null,
  change: AccountChange,
  isCut = false,
): EncodedAccount | null | undefined {
  if (change.length === 2) return null;
  if (change.length === 3 || !account) return undefined;
  const data = Uint8Array.from(account.data);
  for (const { offset, bytes } of decodePatch(change[2])) {
    if (offset < data.length) data.set(bytes.slice(0, data.length - offset), offset);
  }
  return isCut || checksum(data, account.lamports) === change[3] ? { ...account, data } : undefined;
}

/** Whether an account that did not pass a scan's filters may pass them after a change. */
export function mayEnter(filters: readonly BytesAt[], change: AccountChange): boolean {
  const [discriminator, ...fields] = filters;
  if (change.length === 2 || !discriminator || kindOf(discriminator.bytes) !== change[1]) {
    return false;
  }
  if (change.length === 3) {
    const keys = change[2].split(' ');
    return fields.map(keyOf).every((wanted) => {
      const field = wanted.slice(0, wanted.indexOf('=') + 1);
      return keys.includes(wanted) || !keys.some((key) => key.startsWith(field));
    });
  }
  const agreements = decodePatch(change[2]).flatMap((run) =>
    fields.flatMap(({ offset, bytes }) =>
      [...run.bytes].flatMap((byte, at) => {
        const wanted = bytes[run.offset + at - offset];
        return wanted === undefined ? [] : [wanted === byte];
      }),
    ),
  );
  return agreements.length > 0 && agreements.every(Boolean);
}
