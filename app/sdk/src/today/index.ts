import type { Address } from '@solana/kit';
import type { Trine } from '../client';
import { deployedGames } from '../deployment';
import type { Game } from '../games';
import type { Due } from './due';
import { dueInMarket } from './market';
import { dueInModragon } from './modragon';
import { dueInStargrid } from './stargrid';
import { dueInZodiac } from './zodiac';

export { type Chore, CHORE_KINDS, type ChoreKind, type Due, type Reminder } from './due';

const READERS: Record<Game, (trine: Trine, wallet: Address) => Promise<Due[]>> = {
  zodiac: dueInZodiac,
  stargrid: dueInStargrid,
  modragon: dueInModragon,
};

/** Everything that is due for a wallet now, by default in all the deployment's games. */
export async function listDue(
  trine: Trine,
  wallet: Address,
  { games = deployedGames(trine.deployment) }: { readonly games?: readonly Game[] } = {},
): Promise<Due[]> {
  const inGames = games.map((game) => READERS[game](trine, wallet));
  return (await Promise.all([...inGames, dueInMarket(trine, wallet, games)])).flat();
}
