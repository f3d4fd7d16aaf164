import type { Governed } from '../arguments';
import type { Session } from '../session';
import { isMarketOpen, marketOperations } from './market';
import type { GameOperations } from './operations';
import { modragonOperations } from './modragon';
import { stargridOperations } from './stargrid';
import { zodiacOperations } from './zodiac';

export const GAME_OPERATIONS: Readonly<Record<Governed, GameOperations>> = {
  zodiac: zodiacOperations,
  stargrid: stargridOperations,
  modragon: modragonOperations,
  market: marketOperations,
};

/** The one that was named, or every deployed game and then the market. */
export async function governed(
  session: Session,
  only: Governed | 'all' = 'all',
): Promise<Governed[]> {
  if (only === 'market') return [only];
  const games = await session.games(only);
  return only === 'all' && (await isMarketOpen(await session.trine()))
    ? [...games, 'market']
    : games;
}
