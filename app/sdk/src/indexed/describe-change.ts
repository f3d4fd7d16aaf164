import { type Address, containsBytes, type ReadonlyUint8Array } from '@solana/kit';
import { CATALOGS } from '../catalogs';
import type { AccountKind } from '../kinds';
import { creatureOffsets } from '../modragon/generated/catalog';
import type { Program } from '../programs';
import { getRegionEncoder } from '../stargrid/generated';
import { cellOffsets } from '../stargrid/generated/catalog';
import { cardOffsets } from '../zodiac/generated/catalog';
import {
  type AccountChange,
  type Change,
  checksum,
  encodePatch,
  keyOf,
  kindOf,
  RUN_HEADER,
  tagOf,
} from './change';
import type { BytesAt } from './source';
import { topicsOf } from './topics';

export interface WrittenAccount {
  readonly address: Address;
  readonly program: Program;
  /** Its data, or `null` where there was or is no account. */
  readonly before: ReadonlyUint8Array | null;
  readonly after: ReadonlyUint8Array | null;
  /** Its balance afterwards. */
  readonly lamports: bigint;
}

export interface Written {
  readonly program?: Program;
  readonly slot: bigint | number;
  readonly time: bigint | number;
  readonly accounts: readonly WrittenAccount[];
  /** The transactions' writable accounts and token owners, and what their events are filed under. */
  readonly touched: Iterable<string>;
  readonly reset?: boolean;
}

const ADDRESS_BYTES = 32;
const MOST_PATCH_BYTES = 120;
/** Past this, as while the index catches up, reading a screen again costs less than the list. */
const MOST_ACCOUNTS = 200;

type Span = readonly [offset: number, length: number];

/** What pages scan by, besides address fields. A field that is missing here only costs requests. */
const SCANNED: Readonly<Record<string, readonly Span[]>> = {
  'zodiac.Card': [[cardOffsets['state.place'], 1]],
  'stargrid.Cell': [[cellOffsets.region, getRegionEncoder().fixedSize]],
  'modragon.Creature': [0, ADDRESS_BYTES].map((at) => [
    creatureOffsets.parents + at,
    ADDRESS_BYTES,
  ]),
};

/** The stream's message for one batch that the index has written. */
export function describeChange(written: Written): Change {
  const { program, slot, time, accounts, touched, reset } = written;
  const head = { ...(program && { program }), slot: Number(slot), time: Number(time) };
  if (reset || accounts.length > MOST_ACCOUNTS) {
    return { ...head, accounts: [], tags: '', reset: true };
  }
  const tags = new Set([...[...touched].map(tagOf), ...accounts.flatMap(topicsOf)]);
  const changes = accounts.flatMap((account) => {
    const change = describeAccount(account);
    if (change) tags.delete(tagOf(account.address));
    return change ? [change] : [];
  });
  return { ...head, accounts: changes, tags: [...tags].join(' ') };
}

function describeAccount(account: WrittenAccount): AccountChange | undefined {
  const { address, before, after, lamports } = account;
  if (!after) return before ? [address, kindOf(before)] : undefined;
  const runs = before && differences(before, after);
  if (runs) return [address, kindOf(after), encodePatch(runs), checksum(after, lamports)];
  const keys = scannedFields(account.program, after).map(([offset, length]) =>
    keyOf({ offset, bytes: after.slice(offset, offset + length) }),
  );
  return [address, kindOf(after), keys.join(' ')];
}

function scannedFields(program: Program, data: ReadonlyUint8Array): Span[] {
  const kinds = Object.values(CATALOGS[program].accounts) as AccountKind<object, string>[];
  const kind = kinds.find(({ discriminator }) => containsBytes(data, discriminator, 0));
  if (!kind) return [];
  return [
    ...Object.values(kind.offsets).map((offset): Span => [offset, ADDRESS_BYTES]),
    ...(SCANNED[`${program}.${kind.name}`] ?? []),
  ];
}

/** The runs of bytes that differ, or `undefined` if they are too many for a patch. */
function differences(before: ReadonlyUint8Array, after: ReadonlyUint8Array): BytesAt[] | undefined {
  if (before.length !== after.length) return undefined;
  const spans: { from: number; to: number }[] = [];
  after.forEach((byte, at) => {
    if (byte === before[at]) return;
    const last = spans.at(-1);
    // A few equal bytes between two runs cost less than a second header.
    if (last && at - last.to <= RUN_HEADER) last.to = at + 1;
    else spans.push({ from: at, to: at + 1 });
  });
  const size = spans.reduce((sum, { from, to }) => sum + RUN_HEADER + to - from, 0);
  if (size > MOST_PATCH_BYTES) return undefined;
  return spans.map(({ from, to }) => ({ offset: from, bytes: after.slice(from, to) }));
}
