import { unwrapOption } from '@solana/kit';
import { counterToken, planet as planetArt } from '@trine/art';
import * as stargrid from '@trine/sdk/stargrid';
import type { ReactNode } from 'react';
import { Art, Busy, Facts, Panel, Row } from '../../../kit';
import { Who, useWallet } from '../../../wallet';
import { usePilot, usePlayer, useWorld } from '../data';
import { elementName, formatEn, formatHealth, traitsOf } from '../figures';
import { PlanetTrade } from '../trade/PlanetTrade';
import { TrustButton } from '../Trust';
import { Landing } from './Landing';
import { Orders, approachTo } from './Orders';
import type { Spot } from './survey';

export function describeSpot({ hex, cell }: Spot): string {
  const planet = cell && unwrapOption(cell.planet);
  return `${planet ? `${elementName(planet.element)} planet` : 'Empty space'} ${stargrid.hexName(hex)}`;
}

interface CellPanelProps {
  spot: Spot;
  /** The cheapest routes from the player's Counter. Undefined until they have been read. */
  routes: readonly stargrid.Route[] | undefined;
  cells: readonly stargrid.Cell[];
}

export function CellPanel({ spot, routes, cells }: CellPanelProps): ReactNode {
  const [wallet, world, player, pilot] = [useWallet(), useWorld(), usePlayer(), usePilot()];
  const { cell, occupant } = spot;
  const planet = cell && unwrapOption(cell.planet);
  const [figures] = stargrid.rules.planetFigures(
    world.moment.constants.pace,
    planet ? [planet] : [],
  );
  const stranger = occupant?.wallet === wallet ? undefined : occupant;
  const other = stranger?.counter.data.state;
  return (
    <Panel title={describeSpot(spot)}>
      {cell && (
        <>
          <Row align="centred">
            {planet && figures && (
              <Art
                svg={planetArt({
                  element: stargrid.elementKey(planet.element),
                  level: figures.level,
                })}
                width={84}
              />
            )}
            {occupant && (
              <Art svg={counterToken(traitsOf(world, occupant.counter.data))} width={84} />
            )}
          </Row>
          <Facts
            of={{
              Planet: figures && `Level ${figures.level}, capacity ${formatEn(figures.capacity)}`,
              Owner: planet && <Who address={cell.owner} />,
              Marker: planet && cell.marker !== cell.owner && <Who address={cell.marker} />,
              Pilot: stranger && <Who address={stranger.wallet} />,
              Health:
                other &&
                formatHealth(stargrid.rules.counterFigures(world.moment, other).healthMilli),
              'Attack, defence, luck': other && `${other.attack}, ${other.defence}, ${other.luck}`,
            }}
          />
        </>
      )}
      {pilot ? (
        routes ? (
          <Orders spot={spot} route={approachTo(spot, pilot, routes)} pilot={pilot} />
        ) : (
          <Busy>Finding a path…</Busy>
        )
      ) : (
        player && <Landing spot={spot} cells={cells} player={player} />
      )}
      {cell && planet && <PlanetTrade cell={cell} />}
      {player && stranger && <TrustButton other={stranger.wallet} />}
    </Panel>
  );
}
