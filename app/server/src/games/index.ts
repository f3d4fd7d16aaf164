import type { Game } from '@trine/sdk';

import type { GameService } from './service';

export type GameServices = Readonly<Partial<Record<Game, GameService>>>;

export const GAME_SERVICES: GameServices = {};
