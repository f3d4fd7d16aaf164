import * as stargrid from '@trine/sdk/stargrid';
import { type ReactNode, useState } from 'react';
import { useQuote } from '../../../chain';
import { Boundary, Columns, Screen, Stack } from '../../../kit';
import { useWallet } from '../../../wallet';
import { useOwnPlanets, usePilot } from '../data';
import { HexMap } from '../map';
import { CellPanel, describeSpot, type Spot } from './CellPanel';
import { Cockpit } from './Cockpit';
import { approachTo } from './Orders';
import { areaOf, useSurvey } from './survey';

const CENTRE = { q: 0, s: 0 };
const FIRST_VIEW_RADIUS = 12;

export function Bridge(): ReactNode {
  const [wallet, pilot, [firstPlanet]] = [useWallet(), usePilot(), useOwnPlanets()];
  const home = pilot?.session.hex ?? firstPlanet?.hex ?? CENTRE;
  const [area, setArea] = useState(stargrid.areaAround(home, FIRST_VIEW_RADIUS));
  const [selected, setSelected] = useState<stargrid.Hex>();
  const { cells, occupants, planets, counters } = useSurvey(area);
  const routes =
    useQuote(
      ['stargrid/routes', wallet, home],
      pilot && ((trine) => stargrid.findRoutes(trine, wallet)),
    ).value ?? [];

  const hex = selected ?? home;
  const here = ({ hex: other }: { hex: stargrid.Hex }): boolean => stargrid.sameHex(hex, other);
  const spot: Spot = { hex, cell: cells.find(here), occupant: occupants.find(here) };
  const route = pilot && approachTo(spot, pilot, routes);
  const move = pilot?.counter.data.state.movePoints ?? 0;
  return (
    <Screen
      title="The grid"
      lead="Select a cell to land on it, fly to it, or raid whoever stands there."
    >
      <Columns split={[2, 1]}>
        <HexMap
          planets={planets}
          counters={counters}
          home={home}
          selected={hex}
          onSelect={setSelected}
          onView={(region) => setArea(areaOf(region))}
          highlighted={routes
            .filter(({ cost }) => cost <= move)
            .flatMap(({ path }) => path.slice(-1))}
          path={
            route?.path.length
              ? {
                  cells: [home, ...route.path],
                  label: `Cost ${route.cost} of ${move}`,
                  refused: route.cost > move,
                }
              : undefined
          }
          description={describeSpot(spot)}
        />
        <Stack>
          <Boundary>
            <CellPanel spot={spot} route={route} cells={cells} />
          </Boundary>
          <Cockpit />
        </Stack>
      </Columns>
    </Screen>
  );
}
