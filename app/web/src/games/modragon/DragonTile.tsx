import type { Trine } from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import type { ReactNode } from 'react';
import { ActionButton } from '../../actions';
import { useNow } from '../../chain';
import { Notice, Tile, formatNumber, useFilters } from '../../kit';
import { type Hatched, artOf, habitatName } from './data';
import { formIndex } from './forms';

const { Quality, rules } = modragon;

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

export function useDragonFilters(dragons: readonly Hatched[]): [Hatched[], ReactNode] {
  return useFilters(dragons, {
    by: {
      Quality: ({ dragon }) => Quality[dragon.quality],
      Habitat: ({ dragon }) => habitatName(rules.habitatOf(dragon)),
    },
    sort: { Strongest: ({ dragon }) => -dragon.ability, Newest: ({ data }) => -data.laidAt },
  });
}

/** Says so if a dragon is the last of a form that the handbook's tier needs. */
async function tierAtStake(trine: Trine, { data }: Hatched): Promise<ReactNode> {
  const { chapters, counts } = await modragon.fetchHandbook(trine, data.stationedBy);
  const { quality } = data.egg;
  const { forms, reached, tiers = [] } = chapters.find((it) => it.quality === quality) ?? {};
  if (counts[formIndex(data) ?? -1] !== 1 || !reached || forms !== reached.forms) return null;
  const lower = tiers.findLast((tier) => tier.forms < reached.forms)?.power ?? 0;
  return (
    <Notice tone="warn">
      It is your only stationed dragon of its form. Without it, your {Quality[quality]} handbook
      bonus falls from +{formatNumber(reached.power)} to +{formatNumber(lower)} power in every
      habitat.
    </Notice>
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
      disabled={breeding && 'Not until its egg is due.'}
      explain={(_, trine) => stationed && tierAtStake(trine, nft)}
      action={(trine, signer) => move(trine, { signer, dragon })}
    />
  );
}
