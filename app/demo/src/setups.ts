import type { SettingsTable } from '@trine/deploy';
import type { Game } from '@trine/sdk';
import { tokenSwap } from '@trine/sdk/stargrid';
import type { LocalAirdrop } from './airdrop';
import type { ChainProgram } from './chain';

/** What a game needs from the local stack. */
interface LocalSetup {
  /** Outside programs that it calls, besides Token Metadata. */
  readonly programs?: readonly ChainProgram[];
  /** Keys that replace those of its table in the local settings file. */
  options?(local: { readonly airdrop: LocalAirdrop }): SettingsTable;
}

/** A local world never has the 200 cards at which recycling opens by default. */
const RECYCLING_MIN_CARDS = 5;

export const LOCAL_SETUPS: Readonly<Record<Game, LocalSetup>> = {
  zodiac: {
    options: ({ airdrop }) => ({
      airdrop: airdrop.root,
      tuning: { recycling_min_cards: RECYCLING_MIN_CARDS },
    }),
  },
  stargrid: {
    programs: [{ address: tokenSwap.TOKEN_SWAP_PROGRAM_ADDRESS, file: 'outside/token_swap.so' }],
  },
  modragon: {},
};

export function outsidePrograms(games: readonly Game[]): ChainProgram[] {
  return games.flatMap((game) => LOCAL_SETUPS[game].programs ?? []);
}
