import { habitat as habitatArt, HABITATS, nameAt } from '@trine/art';
import * as modragon from '@trine/sdk/modragon';
import type { ReactNode } from 'react';
import { ActionButton } from '../../actions';
import { useChain, useTrine } from '../../chain';
import { Amount, Facts, Gallery, Hint, Meter, Notice, Screen, Tile, formatNumber } from '../../kit';
import { useMine } from '../../wallet';
import { habitatName, useConfig, useDragons } from './data';

const { rules } = modragon;

export function Habitats(): ReactNode {
  const habitats = useMine('modragon/habitats', modragon.fetchHabitats);
  const [ranch, mines] = [
    useMine('modragon/ranch', modragon.fetchRanch),
    useChain('modragon/mines', modragon.fetchMines),
  ];
  const { settings } = useConfig();
  return (
    <Screen
      title="Habitats"
      lead="A stationed dragon mines in the habitat of its main element. Each day's stones are shared by power."
      actions={
        <ActionButton
          label="Claim all stones"
          action={
            habitats.some((it) => it.claimable > 0n) &&
            ((trine, signer) => modragon.claimStones(trine, { signer }))
          }
        />
      }
    >
      {rules.yieldsAreStale(mines, settings) && (
        <Notice>
          <p>The studio has changed the yields. They count once anyone applies them.</p>
          <ActionButton
            compact
            label="Apply the new yields"
            action={(trine, signer) => modragon.syncHabitats(trine, { signer })}
          />
        </Notice>
      )}
      <Gallery items={habitats} id={(it) => it.habitat} size="large">
        {(it) => <HabitatTile {...it} />}
      </Gallery>
      {ranch && rules.ranchIsEmpty(ranch, mines) && (
        <ActionButton
          look="plain"
          label="Close my empty ranch"
          details={<Hint>Its rent comes back. Stationing a dragon opens it again.</Hint>}
          action={(trine, signer) => modragon.closeRanch(trine, { signer })}
        />
      )}
    </Screen>
  );
}

function HabitatTile({
  habitat,
  power,
  totalPower,
  stonesADay,
  dailyStones,
  claimable,
}: modragon.HabitatFigures): ReactNode {
  const stone = modragon.stoneToken(useTrine(), habitat);
  const miners = useDragons().filter(
    ({ dragon, stationed }) => stationed && rules.habitatOf(dragon) === habitat,
  ).length;
  return (
    <Tile
      art={habitatArt(nameAt(HABITATS, habitat))}
      title={habitatName(habitat)}
      subtitle={`${formatNumber(stonesADay)} ${stone.symbol} a day`}
      badge={miners > 0 && `${miners} mining`}
      badgeTone="good"
    >
      <Meter
        label="Your power"
        value={power}
        max={totalPower}
        text={`${formatNumber(power)} of ${formatNumber(totalPower)}`}
      />
      <Facts
        of={{
          'You mine a day': <Amount value={dailyStones} token={stone} />,
          'To claim': <Amount value={claimable} token={stone} />,
        }}
      />
    </Tile>
  );
}
