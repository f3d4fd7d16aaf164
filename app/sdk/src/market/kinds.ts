// Which kinds of item a deployment trades. It imports no rules, so a first page can use it.

import { type Deployment, programAddress } from '../deployment';
import type { Game } from '../games';
import type { ItemKind } from './types';

export const ITEM_KINDS: readonly ItemKind[] = ['dragon', 'egg', 'counter', 'card', 'planet'];

export const GAME_OF_KIND: Readonly<Record<ItemKind, Game>> = {
  dragon: 'modragon',
  egg: 'modragon',
  counter: 'stargrid',
  card: 'zodiac',
  planet: 'stargrid',
};

export function hasMarket(deployment: Deployment): boolean {
  return programAddress(deployment, 'market') !== undefined;
}

/** Cards and planets sell in their own games. `fetchTerms` says whether a kind is open now. */
export function tradedKinds(deployment: Deployment): ItemKind[] {
  return ITEM_KINDS.filter(
    (kind) =>
      deployment.programs[GAME_OF_KIND[kind]] !== undefined &&
      (kind === 'card' || kind === 'planet' || hasMarket(deployment)),
  );
}
