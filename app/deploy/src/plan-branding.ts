import { isDeepStrictEqual } from 'node:util';
import {
  collectionAddress,
  type CollectionBranding,
  decodeBranding,
  fetchMaybeConfig,
  type Game,
  GAME_TITLES,
  initializeBranding,
  NOBODY,
  rules,
} from '@trine/sdk';
import type { Surroundings } from './plan-game';
import type { BrandingSettings } from './settings/branding';
import { differences } from './settings/problems';
import { exists, type Step } from './step';

const UNBRANDED: CollectionBranding = {
  collectionName: '',
  collectionSymbol: '',
  royaltyBps: 0,
  royaltyRecipient: NOBODY,
};

/** The step, if any, that must come between `initialize` and the collection. */
export async function planBranding(
  game: Game,
  chosen: BrandingSettings,
  { trine, authority, problems, warn }: Surroundings,
): Promise<Step[]> {
  const branding: CollectionBranding = {
    collectionName: chosen.collection_name ?? chosen.name ?? '',
    collectionSymbol: chosen.collection_symbol ?? '',
    royaltyBps: chosen.royalty_bps,
    royaltyRecipient: chosen.royalty_recipient ?? NOBODY,
  };
  const { collectionName, collectionSymbol, royaltyBps, royaltyRecipient } = branding;
  const nameKey =
    chosen.collection_name === undefined
      ? 'collection_name, which is `name` unless it is set'
      : 'collection_name';
  problems.check(`${game}.${nameKey}`, () => rules.checkCollectionName(collectionName));
  problems.check(`${game}.collection_symbol`, () => rules.checkCollectionSymbol(collectionSymbol));
  problems.check(`${game}.royalty_bps`, () =>
    rules.checkRoyalty(royaltyBps, royaltyRecipient !== NOBODY),
  );

  const onChain = async (): Promise<CollectionBranding> => {
    const config = await fetchMaybeConfig(trine, game);
    return config ? decodeBranding(config.data.branding) : UNBRANDED;
  };
  const hasCollection = await exists(trine, await collectionAddress(trine, game));
  const differing = differences(branding, await onChain());
  if (hasCollection && differing) {
    warn(
      `${GAME_TITLES[game]}'s collection already has another ${differing}. The migration leaves that alone: run \`trine settings announce ${game}\`, and after the change applies, \`trine refresh ${game}\`.`,
    );
  }
  if (!differing && isDeepStrictEqual(branding, UNBRANDED)) return [];
  return [
    {
      label: `${GAME_TITLES[game]}: set the collection's name, symbol and royalty`,
      accountBytes: [],
      isDone: async () => hasCollection || isDeepStrictEqual(await onChain(), branding),
      action: () => initializeBranding(trine, { game, signer: authority, branding }),
    },
  ];
}
