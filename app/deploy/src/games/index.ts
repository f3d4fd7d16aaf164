import type { Game } from '@trine/sdk';
import type { GameMigration } from './migration';
import { modragonMigration } from './modragon';
import { stargridMigration } from './stargrid';
import { zodiacMigration } from './zodiac';

export const GAME_MIGRATIONS: { readonly [G in Game]: GameMigration<G> } = {
  zodiac: zodiacMigration,
  stargrid: stargridMigration,
  modragon: modragonMigration,
};
