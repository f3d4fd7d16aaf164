import * as modragon from '@trine/sdk/modragon';
import type { ReactNode } from 'react';
import { ActionButton } from '../../actions';
import { useNow } from '../../chain';
import { Tile, formatNumber } from '../../kit';
import { artOf, type Hatched } from './data';

interface DragonTileProps {
  nft: Hatched;
  onClick: () => void;
  selected?: boolean;
  children?: ReactNode;
}

export function DragonTile({
  nft: { data, dragon, stationed },
  ...tile
}: DragonTileProps): ReactNode {
  const breeding = dragon.breedingUntil > useNow();
  return (
    <Tile
      {...tile}
      art={artOf(data)}
      title={modragon.dragonName(dragon)}
      subtitle={`★ ${dragon.star} · Level ${dragon.level} · Ability ${formatNumber(dragon.ability)}`}
      badge={breeding ? 'Breeding' : stationed && 'Mining'}
      badgeTone={breeding ? 'warn' : 'good'}
    />
  );
}

export function StationButton({ nft }: { nft: Hatched }): ReactNode {
  const { mint: dragon, stationed } = nft;
  const breeding = nft.dragon.breedingUntil > useNow();
  const move = stationed ? modragon.recall : modragon.station;
  return (
    <ActionButton
      compact
      keepOpen
      look={stationed ? 'plain' : 'primary'}
      label={stationed ? 'Recall' : 'Station'}
      disabled={breeding}
      action={(trine, signer) => move(trine, { signer, dragon })}
    />
  );
}
