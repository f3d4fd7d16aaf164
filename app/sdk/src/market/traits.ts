// Translates items and wants to and from the rules' types, so that a filter, a quote and the
// program all agree on what meets an offer.

import { isOption, type OptionOrNullable, unwrapOption } from '@solana/kit';
import { isRefusal } from '../errors';
import { dragonOf } from '../modragon/creatures';
import type { Element } from '../modragon/generated';
import { formElements, poolElements } from '../modragon/rules';
import { Element as GridElement } from '../stargrid/generated';
import { planetMeetsOffer } from '../stargrid/rules';
import { CounterElement, type TraitsArgs, type WantsArgs } from './generated';
import type { NftItem } from './items';
import * as rules from './rules';
import type { Item, Listing, Offer, Wanted } from './types';

export type NftWanted = Exclude<Wanted, { kind: 'planet' }>;

function elementSet(elements: readonly Element[] = []): { bits: number } {
  return { bits: elements.reduce((bits, element) => bits | (1 << element), 0) };
}

function counterElement(element: GridElement): CounterElement {
  return element === GridElement.Water ? CounterElement.Water : CounterElement.Earth;
}

function traitsOf(item: NftItem): TraitsArgs {
  switch (item.kind) {
    case 'dragon': {
      const dragon = dragonOf(item.nft.data);
      const elements = elementSet(formElements(dragon.form));
      return { __kind: 'Dragon', dragon: { ...dragon, main: dragon.form.main, elements } };
    }
    case 'egg': {
      const { quality, pool } = item.nft.data.egg;
      return { __kind: 'Egg', egg: { quality, elements: pool } };
    }
    case 'counter': {
      const { level, points, nft } = item;
      const element = counterElement(nft.data.state.element);
      return { __kind: 'Counter', counter: { ...nft.data.state, element, level, points } };
    }
    case 'card': {
      const { stats, coolsUntil, mayJoinAt } = item.nft.data.state;
      const restsUntil = coolsUntil > mayJoinAt ? coolsUntil : mayJoinAt;
      return { __kind: 'Card', card: { ...stats, restsUntil } };
    }
  }
}

export function wantsOf(wanted: NftWanted): WantsArgs {
  switch (wanted.kind) {
    case 'dragon':
      return {
        __kind: 'Dragon',
        dragon: {
          quality: wanted.quality ?? null,
          main: wanted.main ?? null,
          elements: elementSet(wanted.elements),
          minPotential: wanted.minPotential ?? 0,
          minStar: wanted.minStar ?? 0,
          minLevel: wanted.minLevel ?? 0,
          minAbility: wanted.minAbility ?? 0,
          maxBreedings: wanted.maxBreedings ?? null,
        },
      };
    case 'egg': {
      const { quality = null, elements } = wanted;
      return { __kind: 'Egg', egg: { quality, elements: elementSet(elements) } };
    }
    case 'counter':
      return {
        __kind: 'Counter',
        counter: {
          element: wanted.element === undefined ? null : counterElement(wanted.element),
          role: wanted.role ?? null,
          minLevel: wanted.minLevel ?? 0,
          minPoints: wanted.minPoints ?? 0,
          minMovePoints: wanted.minMovePoints ?? 0,
          minDefence: wanted.minDefence ?? 0,
          minLuck: wanted.minLuck ?? 0,
          minAttack: wanted.minAttack ?? 0,
          restedBy: wanted.restedBy ?? null,
        },
      };
    case 'card':
      return {
        __kind: 'Card',
        card: {
          sign: wanted.sign ?? null,
          grade: wanted.grade ?? null,
          minLevel: wanted.minLevel ?? 0,
          minAttackMilli: wanted.minAttackMilli ?? 0n,
          restedBy: wanted.restedBy ?? null,
        },
      };
  }
}

function given<T>(option: OptionOrNullable<T>): T | undefined {
  return (isOption(option) ? unwrapOption(option) : option) ?? undefined;
}

function time(option: OptionOrNullable<bigint | number>): bigint | undefined {
  const value = given(option);
  return value === undefined ? undefined : BigInt(value);
}

/** An offer's or an event's `wants`, in the SDK's form. */
export function wantedOf(wants: WantsArgs): NftWanted {
  switch (wants.__kind) {
    case 'Dragon': {
      const { quality, main, elements, maxBreedings, ...floors } = wants.dragon;
      return {
        kind: 'dragon',
        ...floors,
        quality: given(quality),
        main: given(main),
        elements: poolElements(elements),
        maxBreedings: given(maxBreedings),
      };
    }
    case 'Egg': {
      const { quality, elements } = wants.egg;
      return { kind: 'egg', quality: given(quality), elements: poolElements(elements) };
    }
    case 'Counter': {
      const { element, role, restedBy, ...floors } = wants.counter;
      return {
        kind: 'counter',
        ...floors,
        element: [GridElement.Water, GridElement.Earth].find(
          (it) => counterElement(it) === given(element),
        ),
        role: given(role),
        restedBy: time(restedBy),
      };
    }
    case 'Card': {
      const { sign, grade, minLevel, minAttackMilli, restedBy } = wants.card;
      return {
        kind: 'card',
        sign: given(sign),
        grade: given(grade),
        minLevel,
        minAttackMilli: BigInt(minAttackMilli),
        restedBy: time(restedBy),
      };
    }
  }
}

export function wantsAsSeen(item: NftItem): WantsArgs {
  return rules.wantsAsSeen(traitsOf(item));
}

/** Accepts the item as it is, or better in every way. */
export function wantedAsSeen(item: Item): Wanted {
  if (item.kind !== 'planet') return wantedOf(wantsAsSeen(item));
  return { kind: 'planet', element: item.planet.element, minLand: item.land };
}

/** Whether the item has the wanted traits at `now`, in the chain's time. */
export function meets(item: Item, wanted: Wanted, now: bigint): boolean {
  if (item.kind === 'planet' || wanted.kind === 'planet') {
    if (item.kind !== 'planet' || wanted.kind !== 'planet') return false;
    const { element = null, minLand = 0n } = wanted;
    const terms = { price: 1n, expiresAt: now + 1n, minLand, element, hex: null };
    return planetMeetsOffer(terms, item.cell.data.hex, item.planet, now);
  }
  return refusalOf(() => rules.checkWants(wantsOf(wanted), traitsOf(item), now)) === null;
}

/** Why nobody can buy or sell the item at `now`, or `null`. */
export function whyUntradable(item: Item, now: bigint): string | null {
  if (item.kind === 'counter') return refusalOf(() => rules.checkRole(item.nft.data.state.role));
  return item.kind === 'egg' ? refusalOf(() => rules.checkEgg(item.closesAt, 0, now, 0n)) : null;
}

function refusalOf(rule: () => unknown): string | null {
  try {
    rule();
    return null;
  } catch (error) {
    if (isRefusal(error)) return error.message;
    throw error;
  }
}

/** Those of `offers` that the item's owner could accept at `now`, highest first. */
export function offersFor(item: Item, offers: readonly Offer[], now: bigint): Offer[] {
  if (whyUntradable(item, now) !== null) return [];
  return offers
    .filter(({ id, expiresAt }) => now < expiresAt && (id ?? item.id) === item.id)
    .filter(({ wanted }) => meets(item, wanted, now))
    .sort((a, b) => Number(b.price - a.price));
}

/** The lowest price among those of `listings` that can be bought, or `null`. */
export function floorOf(listings: readonly Listing[]): bigint | null {
  const prices = listings.filter(({ blocked }) => blocked === null).map(({ price }) => price);
  return prices.reduce<bigint | null>((low, it) => (low === null || it < low ? it : low), null);
}
