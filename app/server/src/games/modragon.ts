import { unwrapOption } from '@solana/kit';
import { creatureArt, HABITATS, stone as stoneArt, nameAt } from '@trine/art';
import { fetchConfig, fetchNfts, NOBODY } from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';

import type { Chore, GameService, NftLook } from './service';

const { Element, Quality, rules } = modragon;

const syncHabitats: Chore = {
  name: 'apply new yields',
  everySecs: 300,
  async find(trine) {
    const [config, mines] = await Promise.all([
      fetchConfig(trine, 'modragon'),
      modragon.fetchMines(trine),
    ]);
    if (!rules.yieldsAreStale(mines, config.data.settings)) return [];
    return [{ id: 'habitats', action: (signer) => modragon.syncHabitats(trine, { signer }) }];
  },
};

/** A burned egg's draw would cost a round or an oracle's fee, for a dragon that nobody can use. */
const closeBurnedEggs: Chore = {
  name: 'close burned eggs',
  everySecs: 600,
  unprompted: true,
  async find(trine) {
    return (await modragon.findBurnedEggs(trine)).map((mint) => ({
      id: mint,
      action: (signer) => modragon.closeBurnedEgg(trine, { signer, mint }),
    }));
  },
};

function describeCreature(creature: modragon.Creature): NftLook {
  const dragon = unwrapOption(creature.dragon);
  const look = modragon.lookOf(creature);
  const elements = look.elements.map((element) => Element[element]).join(', ');
  const common = { Quality: Quality[look.quality], Generation: creature.generation };
  return {
    name: modragon.creatureNftName(creature),
    description: dragon
      ? 'A dragon. Station it to mine stones and to fill your handbook.'
      : 'A dragon egg. It is hatching, and keeps this mint as a dragon.',
    traits: dragon
      ? {
          Stage: 'Dragon',
          ...common,
          'Main element': Element[dragon.form.main],
          Elements: elements,
          Variant: dragon.form.variant + 1,
          Potential: dragon.potential,
          Star: dragon.star,
          Level: dragon.level,
          Ability: dragon.ability,
          Breedings: dragon.breedings,
        }
      : { Stage: 'Egg', ...common, 'Possible elements': elements },
    svg: creatureArt(look),
    burnable: creature.stationedBy === NOBODY,
  };
}

/** The stones' metadata points at the same route as the NFTs'. */
function describeStone(habitat: modragon.Habitat): NftLook {
  return {
    name: rules.stone(habitat).name,
    symbol: rules.stone(habitat).symbol,
    description: "Mined by the dragons of one habitat, and burned to raise that habitat's dragons.",
    traits: {},
    svg: stoneArt(nameAt(HABITATS, habitat)),
  };
}

export const modragonService: GameService = {
  chores: [syncHabitats, closeBurnedEggs],
  async describeNft(trine, mint) {
    const habitat = modragon.HABITATS.find((it) => modragon.stoneToken(trine, it).address === mint);
    if (habitat !== undefined) return describeStone(habitat);
    const [creature] = await fetchNfts(trine, modragon.CREATURE, [mint]);
    return creature ? describeCreature(creature.data) : undefined;
  },
};
