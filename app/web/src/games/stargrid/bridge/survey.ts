// What the map shows: the cells in view, and what each is to the player.

import { type Address, unwrapOption } from '@solana/kit';
import * as stargrid from '@trine/sdk/stargrid';
import { useMemo } from 'react';
import { useQuote } from '../../../chain';
import { useWallet } from '../../../wallet';
import { useRelations, useWorld } from '../data';
import { traitsOf } from '../figures';
import type { MapCounter, MapPlanet, Region } from '../map';

/** A zoomed-out view loads this far around its centre, to stay within the SDK's limit. */
const MOST_REACH = 96;
const NOTHING = { cells: [], occupants: [] };

export interface Survey {
  readonly cells: readonly stargrid.Cell[];
  readonly planets: readonly MapPlanet[];
  readonly counters: readonly MapCounter[];
}

/** The selected cell. */
export interface Spot {
  readonly hex: stargrid.Hex;
  readonly cell: stargrid.Cell | undefined;
  readonly occupant: stargrid.Occupant | undefined;
}

/** A cell is read by itself, as the map's view may not have loaded it. Undefined until it has been read. */
export function useSpot(hex: stargrid.Hex): Spot | undefined {
  return useQuote(['stargrid/spot', hex.q, hex.s], async (trine) => {
    const cell = (await stargrid.fetchCell(trine, hex)) ?? undefined;
    const [occupant] = cell ? await stargrid.fetchOccupants(trine, [cell]) : [];
    return { hex, cell, occupant };
  }).value;
}

export function areaOf({ minQ, maxQ, minS, maxS }: Region): stargrid.Area {
  const middle = { q: Math.round((minQ + maxQ) / 2), s: Math.round((minS + maxS) / 2) };
  const { from, to } = stargrid.areaAround(middle, MOST_REACH);
  return {
    from: { q: Math.max(minQ, from.q), s: Math.max(minS, from.s) },
    to: { q: Math.min(maxQ, to.q), s: Math.min(maxS, to.s) },
  };
}

export function useSurvey(area: stargrid.Area): Survey {
  const [wallet, world, relations] = [useWallet(), useWorld(), useRelations()];
  const { cells, occupants } =
    useQuote(
      ['stargrid/area', stargrid.regionsOf(area)],
      async (trine) => {
        const found = await stargrid.fetchArea(trine, area);
        return { cells: found, occupants: await stargrid.fetchOccupants(trine, found) };
      },
      { keepPrevious: true },
    ).value ?? NOTHING;
  const { pace } = world.moment.constants;

  const planets = useMemo(() => {
    const hosts = new Set<Address>(
      relations.filter(({ now }) => now.received).map(({ other }) => other),
    );
    const found = cells.flatMap((cell) => {
      const state = unwrapOption(cell.planet);
      return state ? [{ cell, state }] : [];
    });
    const figures = stargrid.rules.planetFigures(
      pace,
      found.map(({ state }) => state),
    );
    return found.map(({ cell, state }, index): MapPlanet => {
      const claims = {
        owned: cell.owner === wallet,
        marked: cell.marker === wallet,
        trusted: hosts.has(cell.marker),
      };
      return {
        ...cell.hex,
        element: stargrid.elementKey(state.element),
        level: figures[index]?.level ?? 0,
        relation: (['owned', 'marked', 'trusted'] as const).find((name) => claims[name]),
      };
    });
  }, [cells, relations, pace, wallet]);

  const counters = useMemo(
    () =>
      occupants.map(({ wallet: pilot, hex, counter }): MapCounter => {
        const allied = relations.some(({ other, now }) => other === pilot && now.allied);
        const { healthMilli } = stargrid.rules.counterFigures(world.moment, counter.data.state);
        return {
          ...hex,
          ...traitsOf(world, counter.data),
          side: pilot === wallet ? 'mine' : allied ? 'ally' : 'stranger',
          health: healthMilli / stargrid.rules.fullHealthMilli(),
        };
      }),
    [occupants, relations, world, wallet],
  );
  return { cells, planets, counters };
}
