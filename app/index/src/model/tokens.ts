import type { Game } from '@trine/sdk';
import type { AssetKind } from '@trine/sdk/indexed';

/** A token by its role. Events name no mints, so rows keep this, and a query looks the mint up. */
export type TokenRef =
  | 'mst'
  | 'usdt'
  | 'gem'
  | `stone ${number}`
  | 'blight'
  | 'bdark'
  | 'water'
  | 'earth'
  | 'planets'
  | `stall ${Game}`;

/** What each kind of asset is priced in. */
export const PRICED_IN: Readonly<Record<AssetKind, TokenRef>> = {
  card: 'mst',
  dragon: 'stall modragon',
  egg: 'stall modragon',
  counter: 'stall stargrid',
  planet: 'planets',
};
