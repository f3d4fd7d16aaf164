import { NOBODY } from '@trine/sdk';
import type { ItemOf } from '@trine/sdk/market';
import * as modragon from '@trine/sdk/modragon';
import type { ReactNode } from 'react';
import { Countdown } from '../../../chain';
import { Hint, formatNumber } from '../../../kit';
import { type Look, defineWare } from '../../../market';
import { artOf, elementNames, habitatName } from '../data';
import { DragonFit } from './DragonFit';
import '../modragon.css';

const { Element, QUALITIES, Quality, dragonOf, rules } = modragon;

const ELEMENTS = Object.values(Element).filter((it) => typeof it === 'number');

const QUALITY = {
  label: 'Quality',
  options: QUALITIES.map((quality) => [{ quality }, Quality[quality]] as const),
};
const HAS_ELEMENT = {
  label: 'Has element',
  options: ELEMENTS.map((element) => [{ elements: [element] }, Element[element]] as const),
};

function dragonLook({ nft: { data } }: ItemOf<'dragon'>): Look {
  const dragon = dragonOf(data);
  const { leastPotential, mostPotential } = rules.qualityFacts(dragon.quality);
  return {
    art: artOf(data),
    summary: `★ ${dragon.star} · Level ${dragon.level} · Ability\u00a0${formatNumber(dragon.ability)}`,
    facts: {
      Level: dragon.level,
      Stars: `${dragon.star} of ${rules.limits().star}`,
      Ability: formatNumber(dragon.ability),
      Potential: `${dragon.potential} (${leastPotential}–${mostPotential})`,
      Habitat: habitatName(rules.habitatOf(dragon)),
      'Breedings used':
        dragon.quality === Quality.Legendary
          ? 'A Legendary cannot breed'
          : `${dragon.breedings} of ${rules.limits().breedings}`,
      Generation: data.generation || 'Genesis',
    },
  };
}

export const DRAGONS = defineWare<'dragon'>({
  kind: 'dragon',
  game: 'modragon',
  noun: 'dragon',
  unsellable: 'A stationed dragon must be recalled first.',
  traits: [
    QUALITY,
    {
      label: 'Main element',
      options: ELEMENTS.map((main) => [{ main }, Element[main]] as const),
    },
    HAS_ELEMENT,
    { label: 'Least level', most: 255, asks: (minLevel) => ({ minLevel }) },
    { label: 'Least stars', most: 255, asks: (minStar) => ({ minStar }) },
    { label: 'Least potential', most: 65_535, asks: (minPotential) => ({ minPotential }) },
    { label: 'Least ability', most: 999_999_999, asks: (minAbility) => ({ minAbility }) },
    { label: 'Most breedings used', most: 255, asks: (maxBreedings) => ({ maxBreedings }) },
  ],
  orders: {
    'Most ability for the price': '-value',
    Strongest: '-power',
  },
  useLook: dragonLook,
  keptFor: ({ nft: { data } }) => (data.stationedBy === NOBODY ? undefined : data.stationedBy),
  Fit: DragonFit,
});

function EggParting({ item }: { item: ItemOf<'egg'> }): ReactNode {
  return (
    <Hint>
      An egg cannot be sold once its result could be known. Time left:{' '}
      <Countdown to={item.closesAt} done="none" />. If it is still listed then, it hatches for you.
    </Hint>
  );
}

function eggLook({ nft: { data }, closesAt }: ItemOf<'egg'>): Look {
  const elements = rules.poolElements(data.egg.pool);
  const { leastPotential, mostPotential } = rules.qualityFacts(data.egg.quality);
  const pool = elements.length === ELEMENTS.length ? 'Any element' : elementNames(elements);
  return {
    art: artOf(data),
    summary: pool,
    facts: {
      'Can hatch with': pool,
      Potential: `${leastPotential}–${mostPotential}`,
      Generation: data.generation || 'Genesis',
      'Trading ends in': <Countdown to={closesAt} done="It has ended" />,
    },
  };
}

export const EGGS = defineWare<'egg'>({
  kind: 'egg',
  game: 'modragon',
  noun: 'egg',
  unsellable: 'An egg cannot be sold once its result could be known.',
  traits: [QUALITY, HAS_ELEMENT],
  orders: { 'Best quality': '-rarity' },
  useLook: (item: ItemOf<'egg' | 'dragon'>) =>
    item.kind === 'egg' ? eggLook(item) : dragonLook(item),
  keptFor: () => undefined,
  Parting: EggParting,
});

export const WARES = [DRAGONS, EGGS];
