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

/** One of an element's tokens. The game's accounts name these, so they need no deployment file. */
export function elementToken(trine: Trine, element: Element, role: ElementRole): Token {
  return tokenBySymbol(trine, elementSymbols(element)[role]);
}

export function elementTokens(trine: Trine, element: Element): ElementTokens {
  return {
    produced: elementToken(trine, element, 'produced'),
    bridged: elementToken(trine, element, 'bridged'),
    native: elementToken(trine, element, 'native'),
    lp: elementToken(trine, element, 'lp'),
    stable: tokenBySymbol(trine, STABLE_SYMBOL),
  };
}

/** The element whose token this one burns. */
export function otherElement(element: Element): Element {
  return element === Element.Water ? Element.Earth : Element.Water;
}
