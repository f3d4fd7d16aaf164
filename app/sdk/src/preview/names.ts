import type { Address } from '@solana/kit';
import type { Trine } from '../client';
import { deployedGames } from '../deployment';
import type { Game } from '../games';
import { CREATURE, creatureName } from '../modragon/creatures';
import { fetchNfts } from '../nfts';
import { driverMintAddress } from '../stargrid/addresses';
import { COUNTER, counterName } from '../stargrid/counters';
import { CARD, cardName } from '../zodiac/cards';

type Names = (string | null)[];

const NAMES: Record<Game, (trine: Trine, mints: readonly Address[]) => Promise<Names>> = {
  zodiac: async (trine, mints) =>
    (await fetchNfts(trine, CARD, mints)).map((it) => it && cardName(it.data.state.stats)),
  stargrid: async (trine, mints) =>
    (await fetchNfts(trine, COUNTER, mints)).map((it) => it && counterName(it.data)),
  modragon: async (trine, mints) =>
    (await fetchNfts(trine, CREATURE, mints)).map((it) => it && creatureName(it.data)),
};

/** What a player calls each NFT, or `null` for one that is no game's. Only `holder`'s Driver is known. */
export async function nameNfts(
  trine: Trine,
  mints: readonly Address[],
  holder?: Address,
): Promise<Names> {
  if (mints.length === 0) return [];
  const games = deployedGames(trine.deployment);
  const driver = holder && games.includes('stargrid') && (await driverMintAddress(trine, holder));
  const byGame = await Promise.all(games.map((game) => NAMES[game](trine, mints)));
  return mints.map((mint, index) =>
    mint === driver ? 'Driver' : (byGame.map((names) => names[index]).find(Boolean) ?? null),
  );
}
