import { unwrapOption } from '@solana/kit';
import { creatureArt } from '@trine/art';
import { type Config, fetchConfig, NOBODY } from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import { useChain } from '../../chain';
import { useMine } from '../../wallet';

/** A creature that has hatched. */
export interface Hatched extends modragon.CreatureNft {
  readonly dragon: modragon.Dragon;
  readonly stationed: boolean;
}

export function useConfig(): Config<'modragon'> {
  return useChain('modragon/config', (trine) => fetchConfig(trine, 'modragon')).data;
}

export function useCreatures(): modragon.CreatureNft[] {
  return useMine('modragon/creatures', modragon.fetchCreatures);
}

export function useDragons(): Hatched[] {
  return useCreatures().flatMap((nft) => {
    const dragon = unwrapOption(nft.data.dragon);
    return dragon ? [{ ...nft, dragon, stationed: nft.data.stationedBy !== NOBODY }] : [];
  });
}

export function artOf(creature: Parameters<typeof modragon.lookOf>[0]): string {
  return creatureArt(modragon.lookOf(creature));
}

export function genesisEggArt(quality: modragon.Quality): string {
  return artOf({ egg: modragon.rules.genesisEgg(quality), dragon: null });
}

export function habitatName(habitat: modragon.Habitat): string {
  return habitat === modragon.Habitat.LightDark ? 'Light and Dark' : modragon.Habitat[habitat];
}

export function elementNames(elements: readonly modragon.Element[]): string {
  return elements.map((element) => modragon.Element[element]).join(', ');
}
