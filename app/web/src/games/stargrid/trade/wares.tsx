import { counter as counterArt, planet as planetArt } from '@trine/art';
import { NOBODY } from '@trine/sdk';
import type { ItemOf } from '@trine/sdk/market';
import * as stargrid from '@trine/sdk/stargrid';
import type { ReactNode } from 'react';
import { Countdown, useNow } from '../../../chain';
import { Hint, LinkButton, Notice, Panel, Row } from '../../../kit';
import { type Look, defineWare } from '../../../market';
import { Who } from '../../../wallet';
import { usePlayer, useWorld } from '../data';
import { describeCounter, elementName, formatEn, formatRate, traitsOf } from '../figures';
import { Gain } from '../Gain';

const { ELEMENTS, Role, rules } = stargrid;

const MOST = 999_999;
const ELEMENT = {
  label: 'Element',
  options: ELEMENTS.map((element) => [{ element }, elementName(element)] as const),
};

function useCounterLook({ nft: { data }, points }: ItemOf<'counter'>): Look {
  const [world, now, { state }] = [useWorld(), useNow(), data];
  const { movePoints, defence, luck, attack, restsUntil } = state;
  return {
    art: counterArt(traitsOf(world, data)),
    summary: `${describeCounter(world, data)} · Move ${movePoints}${restsUntil > now ? ' · Resting' : ''}`,
    facts: {
      Rank: describeCounter(world, data),
      Capacity: formatEn(state.size),
      Rate: formatRate(rules.counterFigures(world.moment, state).rate),
      'Points to spend': points,
      'Move, defence, luck': `${movePoints}, ${defence}, ${luck}`,
      Attack: state.role === Role.Raider && attack,
      'Rest left': <Countdown to={restsUntil} done="None" />,
    },
  };
}

function CounterParting(): ReactNode {
  return (
    <Hint>
      Its stake is not sold with it. The stake goes back to whoever made it, once it unlocks or they
      burn another Counter of its element.
    </Hint>
  );
}

function CounterFit(): ReactNode {
  return <Hint>You get the Counter alone. Its stake stays with whoever made it.</Hint>;
}

export const COUNTERS = defineWare<'counter'>({
  kind: 'counter',
  game: 'stargrid',
  noun: 'Counter',
  unsellable: 'A Counter must be in your wallet, off the map, and not waiting for its role.',
  traits: [
    ELEMENT,
    {
      label: 'Role',
      options: [
        [{ role: Role.Producer }, 'Producer'],
        [{ role: Role.Raider }, 'Raider'],
        [{ role: Role.Blank }, 'Not yet drawn'],
      ],
    },
    { label: 'Least level', most: MOST, asks: (minLevel) => ({ minLevel }) },
    { label: 'Rest', options: [[{ restedBy: 0n }, 'Rested']] },
    { label: 'Least free points', most: MOST, asks: (minPoints) => ({ minPoints }) },
    { label: 'Least move', most: MOST, asks: (minMovePoints) => ({ minMovePoints }) },
    { label: 'Least defence', most: MOST, asks: (minDefence) => ({ minDefence }) },
    { label: 'Least luck', most: MOST, asks: (minLuck) => ({ minLuck }) },
    { label: 'Least attack', most: MOST, asks: (minAttack) => ({ minAttack }) },
  ],
  orders: { 'Highest level': '-power' },
  useLook: useCounterLook,
  keptFor: ({ nft: { data } }) => (data.heldFor === NOBODY ? undefined : data.heldFor),
  Fit: CounterFit,
  Parting: CounterParting,
});

function usePlanetLook({ cell, planet, land }: ItemOf<'planet'>): Look {
  const { hex, marker } = cell.data;
  const [{ level, capacity } = { level: 0, capacity: 0n }] = rules.planetFigures(
    useWorld().moment.constants.pace,
    [planet],
  );
  const marked = planet.markerShare > 0n;
  return {
    art: planetArt({ element: stargrid.elementKey(planet.element), level }),
    summary: `Level ${level} · Land ${formatEn(land)}${marked ? ' · Marked' : ''}`,
    facts: {
      Element: elementName(planet.element),
      Place: stargrid.hexName(hex),
      Level: level,
      Capacity: formatEn(capacity),
      'Marked by': marked && <Who address={marker} />,
      "Its owner's land": formatEn(land),
    },
  };
}

function PlanetFit({ item: { planet, land } }: { item: ItemOf<'planet'> }): ReactNode {
  const player = usePlayer();
  if (player)
    return (
      <Panel title="For your land">
        <Gain player={player} element={planet.element} land={land} />
        <Hint>
          It also counts as a planet that you founded, so founding the next one costs more.
        </Hint>
      </Panel>
    );
  return (
    <Notice tone="warn">
      <Row align="spread">
        Only a wallet with a Driver can own a planet.
        <LinkButton compact to="/stargrid/hangar">
          Get a Driver
        </LinkButton>
      </Row>
    </Notice>
  );
}

function PlanetParting(): ReactNode {
  return (
    <Hint>
      Its land is yours until the period after the sale. Selling does not make your next planet
      cheaper to found.
    </Hint>
  );
}

export const PLANETS = defineWare<'planet'>({
  kind: 'planet',
  game: 'stargrid',
  noun: 'planet',
  unsellable: 'Only its owner can sell a planet.',
  traits: [
    ELEMENT,
    { label: 'Least land', most: MOST, asks: (land) => ({ minLand: BigInt(land) * 1_000_000n }) },
  ],
  groups: { Mark: { Marked: { marked: true }, 'Not marked': { marked: false } } },
  orders: { Largest: '-power' },
  useLook: usePlanetLook,
  keptFor: ({ cell }) => cell.data.owner,
  Fit: PlanetFit,
  Parting: PlanetParting,
});

export const WARES = [COUNTERS, PLANETS];
