import * as stargrid from '@trine/sdk/stargrid';
import { type ReactNode, useState } from 'react';
import { useQuote } from '../../../chain';
import { Boundary, Busy, Columns, Panel, Screen, Stack } from '../../../kit';
import { useWallet } from '../../../wallet';
import { useCounters, useOwnPlanets, usePilot } from '../data';
import { HexMap } from '../map';
import { CellPanel, describeSpot } from './CellPanel';
import { Cockpit } from './Cockpit';
import { approachTo } from './Orders';
import { areaOf, useSpot, useSurvey } from './survey';

const CENTRE = { q: 0, s: 0 };
const FIRST_VIEW_RADIUS = 12;

export function Bridge(): ReactNode {
  const [wallet, pilot, [firstPlanet]] = [useWallet(), usePilot(), useOwnPlanets()];
  const home = pilot?.session.hex ?? firstPlanet?.hex ?? CENTRE;
  const [area, setArea] = useState(stargrid.areaAround(home, FIRST_VIEW_RADIUS));
  const [selected, setSelected] = useState<stargrid.Hex>();
  const { cells, planets, counters } = useSurvey(area);
  const routes = useQuote(
    ['stargrid/routes', wallet, home],
    pilot && ((trine) => stargrid.findRoutes(trine, wallet)),
  ).value;

  const hex = selected ?? home;
  const spot = useSpot(hex);
  const route = pilot && spot && routes && approachTo(spot, pilot, routes);
  const hasCounter = useCounters().length > 0;
  const move = pilot?.counter.data.state.movePoints ?? 0;
  return (
    <Screen
      title="The grid"
      lead="Select a cell to land on it, fly to it, or raid whoever stands there."
    >
      {!hasCounter && <Cockpit />}
      <Columns split={[2, 1]}>
        <HexMap
          planets={planets}
          counters={counters}
          home={home}
          selected={hex}
          onSelect={setSelected}
          onView={(region) => setArea(areaOf(region))}
          highlighted={routes
            ?.filter(({ cost }) => cost <= move)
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
          description={spot && describeSpot(spot)}
        />
        <Stack>
          <Boundary>
            {spot ? (
              <CellPanel spot={spot} routes={routes} cells={cells} />
            ) : (
              <Panel title={`Cell ${stargrid.hexName(hex)}`}>
                <Busy>Surveying…</Busy>
              </Panel>
            )}
          </Boundary>
          {hasCounter && <Cockpit />}
        </Stack>
      </Columns>
    </Screen>
  );
}
