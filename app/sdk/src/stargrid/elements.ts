import type { Trine } from '../client';
import type { Token } from '../deployment';
import { tokenBySymbol } from '../tokens';
import { Element } from './generated';

export type ElementKey = 'water' | 'earth';

export const ELEMENTS: readonly Element[] = [Element.Water, Element.Earth];

/** The stable coin that both pools trade against. */
export const STABLE_SYMBOL = 'USDT';

/** An element's field in `PerElement`. */
export function elementKey(element: Element): ElementKey {
  return element === Element.Water ? 'water' : 'earth';
}

export type ElementRole = 'produced' | 'bridged' | 'native' | 'lp';

/** What an element produces, the two tokens that it burns, and its pool's LP token. */
export function elementSymbols(element: Element): Readonly<Record<ElementRole, string>> {
  return element === Element.Water
    ? { produced: 'WATER', bridged: 'bLIGHT', native: 'EARTH', lp: 'WATER-LP' }
    : { produced: 'EARTH', bridged: 'bDARK', native: 'WATER', lp: 'EARTH-LP' };
}

export type ElementTokens = Readonly<Record<ElementRole | 'stable', Token>>;

export function elementTokens(trine: Trine, element: Element): ElementTokens {
  const { produced, bridged, native, lp } = elementSymbols(element);
  return {
    produced: tokenBySymbol(trine, produced),
    bridged: tokenBySymbol(trine, bridged),
    native: tokenBySymbol(trine, native),
    lp: tokenBySymbol(trine, lp),
    stable: tokenBySymbol(trine, STABLE_SYMBOL),
  };
}

/** The element whose token this one burns. */
export function otherElement(element: Element): Element {
  return element === Element.Water ? Element.Earth : Element.Water;
}
