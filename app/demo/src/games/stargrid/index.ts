import { tokenSwap } from '@trine/sdk/stargrid';
import type { LocalGame } from '../local-game';
import { populate } from './bots';
import { demo } from './script';

export const localStargrid: LocalGame = {
  programs: [{ address: tokenSwap.TOKEN_SWAP_PROGRAM_ADDRESS, file: 'outside/token_swap.so' }],
  demo,
  populate,
};
