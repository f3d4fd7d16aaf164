import type { Stage } from '../../stage';
import type { LocalGame } from '../local-game';
import { arena } from './arena';
import { books } from './books';
import { populate } from './bots';
import { eggs } from './eggs';
import { firstHatch } from './first-hatch';
import { growth } from './growth';
import { market } from './market';
import { mining, recycling } from './rewards';

async function demo(stage: Stage): Promise<void> {
  const cast = await eggs(stage, await firstHatch(stage));
  for (const scenes of [growth, arena, market, mining, recycling, books]) await scenes(stage, cast);
}

export const localZodiac: LocalGame = { demo, populate };
