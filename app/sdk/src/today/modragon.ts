import { type Address, unwrapOption } from '@solana/kit';
import { formatTokens } from '../amounts';
import type { Trine } from '../client';
import { fetchConfig } from '../config';
import { NOBODY } from '../governance';
import * as modragon from '../modragon';
import { tokenBalance } from '../tokens';
import { type Due, unlessRefused } from './due';

const game = 'modragon';
const { rules } = modragon;

export async function dueInModragon(trine: Trine, wallet: Address): Promise<Due[]> {
  const [config, habitats, creatures] = await Promise.all([
    fetchConfig(trine, game),
    modragon.fetchHabitats(trine, wallet),
    modragon.fetchCreatures(trine, wallet),
  ]);
  const { settings, setup } = config.data;
  const dragons = creatures
    .flatMap(({ mint, data }) => {
      const dragon = unwrapOption(data.dragon);
      return dragon ? [{ mint, dragon, idle: data.stationedBy === NOBODY }] : [];
    })
    .sort((a, b) => Number(b.dragon.ability) - Number(a.dragon.ability));
  const due: Due[] = [];

  for (const { habitat, claimable } of habitats) {
    const stone = modragon.stoneToken(trine, habitat);
    if (claimable > 0n) {
      due.push({
        id: `${game}/claim/${habitat}`,
        game,
        kind: 'claim',
        label: `Claim ${formatTokens(claimable, stone)}`,
        action: (signer) => modragon.claimStones(trine, { signer, habitats: [habitat] }),
      });
    }
    // One step each, strongest first, as far as the stones in the wallet go.
    const growers = dragons.filter(({ dragon }) => rules.habitatOf(dragon) === habitat);
    let stones = growers.length > 0 ? await tokenBalance(trine, wallet, stone) : 0n;
    for (const { mint, dragon } of growers) {
      const toLevel = dragon.level + 1;
      const { ability } = setup.constants;
      const level = unlessRefused(() => rules.quoteLevels(dragon, toLevel, settings, ability));
      const growth = level ?? unlessRefused(() => rules.quoteStar(dragon, settings, ability));
      if (!growth || growth.cost > stones) continue;
      stones -= growth.cost;
      const goal = level ? `level ${toLevel}` : `star ${growth.grown.star}`;
      due.push({
        id: `${game}/grow/${mint}`,
        game,
        kind: 'level-up',
        label: `Raise the ${modragon.dragonName(dragon)} to ${goal} for ${formatTokens(growth.cost, stone)}`,
        action: (signer) =>
          level
            ? modragon.levelUp(trine, { signer, dragon: mint, toLevel })
            : modragon.starUp(trine, { signer, dragon: mint }),
      });
    }
  }
  for (const { mint, dragon } of dragons.filter(({ idle }) => idle)) {
    const label = `The ${modragon.dragonName(dragon)} mines nothing until it is stationed`;
    due.push({ id: `${game}/idle/${mint}`, game, kind: 'reminder', about: 'dragon', label });
  }
  return due;
}
