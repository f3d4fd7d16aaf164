// Which byte filters a scan can look up, and the keys that `account_keys` holds for them.

import type { Address, ReadonlyUint8Array } from '@solana/kit';
import type { BytesAt } from '@trine/sdk';
import { CATALOGS } from '@trine/sdk/indexed';
import { generated } from '@trine/sdk/stargrid';
import type { NamedKind } from './catalog';

/** The fields that a scan filters by together, as offsets and lengths. */
type Shape = readonly (readonly [offset: number, length: number])[];

const ADDRESS = 32;
const { cardOffsets } = CATALOGS.zodiac;
const { cellOffsets, counterOffsets, stakeOffsets } = CATALOGS.stargrid;
const { creatureOffsets } = CATALOGS.modragon;
const { listingOffsets, offerOffsets } = CATALOGS.market;
const PLACE = [cardOffsets['state.place'], 1] as const;

/** Besides each address field. The first that a scan's filters cover is used. */
const SHAPES: Readonly<Record<string, readonly Shape[]>> = {
  'zodiac.Card': [
    [PLACE, [cardOffsets['state.place.field.seating.waiting'], 1]],
    [PLACE, [cardOffsets['state.place.field.seating.field'], 1]],
    [PLACE],
  ],
  'stargrid.Cell': [
    [[cellOffsets.region, generated.getRegionEncoder().fixedSize]],
    [[cellOffsets.listed, 1]],
  ],
  'stargrid.Counter': [[[counterOffsets['state.role'], 1]]],
  'stargrid.Stake': [[[stakeOffsets.minting, 1]]],
  'modragon.Creature': [
    [[creatureOffsets.parents, ADDRESS]],
    [[creatureOffsets.parents + ADDRESS, ADDRESS]],
    [[creatureOffsets.dragon, 1]],
  ],
  'market.Listing': [[[listingOffsets['state.kind'], 2]]],
  'market.Offer': [
    [
      [offerOffsets['state.filled'], 1],
      [offerOffsets['state.wants'], 1],
    ],
  ],
};

function shapesOf(kind: NamedKind): Shape[] {
  const addresses = Object.values(kind.offsets).map((offset): Shape => [[offset, ADDRESS]]);
  return [...addresses, ...(SHAPES[`${kind.game}.${kind.name}`] ?? [])];
}

function keyOf(kind: NamedKind, fields: readonly BytesAt[]): string {
  const parts = fields.map(
    ({ offset, bytes }) => `${offset}=${Buffer.from(bytes).toString('base64')}`,
  );
  return `${kind.game}.${kind.name} ${parts.join(' ')}`;
}

export function accountKeys(kind: NamedKind, data: ReadonlyUint8Array): string[] {
  return shapesOf(kind).map((shape) =>
    keyOf(
      kind,
      shape.map(([offset, length]) => ({ offset, bytes: data.slice(offset, offset + length) })),
    ),
  );
}

/** A key that every account that passes the filters has, if there is one. */
export function filterKey(kind: NamedKind, filters: readonly BytesAt[]): string | undefined {
  for (const shape of shapesOf(kind)) {
    const fields = shape.map(([offset, length]) =>
      filters.find((it) => it.offset === offset && it.bytes.length === length),
    );
    if (fields.every((field) => field !== undefined)) return keyOf(kind, fields);
  }
  return undefined;
}

export function walletKey(wallet: Address): string {
  return `wallet ${wallet}`;
}
