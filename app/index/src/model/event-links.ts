import { type Address, isAddress } from '@solana/kit';
import { NOBODY, type Trine, type TrineEvent } from '@trine/sdk';
import { cellAddress, type Hex } from '@trine/sdk/stargrid';
import { fieldAddress, type FieldKind, lotAddress } from '@trine/sdk/zodiac';

/** These name machinery that many events share, which has no history of its own. */
const NOT_SUBJECTS = new Set([
  'provider',
  'draw',
  'hatchDraw',
  'evidence',
  'source',
  'setup',
  'settings',
  'shared',
  'uri',
  'reason',
]);

function* addressesIn(value: unknown): Generator<Address> {
  if (typeof value === 'string') {
    if (value !== NOBODY && isAddress(value)) yield value;
  } else if (typeof value === 'object' && value && !ArrayBuffer.isView(value)) {
    for (const [key, inner] of Object.entries(value)) {
      if (!NOT_SUBJECTS.has(key)) yield* addressesIn(inner);
    }
  }
}

interface Places {
  readonly field?: FieldKind;
  readonly bout?: { field: FieldKind };
  readonly hex?: Hex;
  readonly to?: Hex;
  readonly path?: Hex[];
}

/** Whose histories an event is in: every address that it names, and its field, lot or cell. */
export async function eventLinks(trine: Trine, event: TrineEvent): Promise<Address[]> {
  const links = new Set(addressesIn(event.data));
  const places = event.data as Places;
  if (event.game === 'zodiac') {
    const field = places.field ?? places.bout?.field;
    if (field !== undefined) links.add(await fieldAddress(trine, field));
    if (event.name === 'LotOpened' || event.name === 'BidPlaced' || event.name === 'LotWon') {
      links.add(await lotAddress(trine, event.data.number));
    }
  } else if (event.game === 'stargrid') {
    const hex = places.hex ?? places.to ?? places.path?.at(-1);
    if (hex) links.add(await cellAddress(trine, hex));
  }
  return [...links];
}
