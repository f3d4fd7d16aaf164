import type { LocalGame } from '../local-game';
import { populate } from './bots';
import { demo } from './script';

export const localStargrid: LocalGame = { demo, populate };
