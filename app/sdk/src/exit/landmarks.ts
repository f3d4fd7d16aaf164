// Telling which game a program is, with no deployment file.

import type { Address } from '@solana/kit';
import { fetchRawAccounts } from '../accounts';
import type { Trine } from '../client';
import { type Game, GAMES } from '../games';
import { habitatsAddress } from '../modragon/addresses';
import { MODRAGON_PROGRAM_ADDRESS } from '../modragon/generated';
import { booksAddress } from '../stargrid/addresses';
import { STARGRID_PROGRAM_ADDRESS } from '../stargrid/generated';
import { fieldAddress } from '../zodiac/addresses';
import { FieldKind, ZODIAC_PROGRAM_ADDRESS } from '../zodiac/generated';

export type Programs = Partial<Record<Game, Address>>;

export const BUILT_IN = [
  ZODIAC_PROGRAM_ADDRESS,
  STARGRID_PROGRAM_ADDRESS,
  MODRAGON_PROGRAM_ADDRESS,
];

/** An account that each game has once it is set up, and that the other two lack. */
const LANDMARKS: Readonly<Record<Game, (trine: Trine) => Promise<Address>>> = {
  zodiac: (trine) => fieldAddress(trine, FieldKind.Primary),
  stargrid: booksAddress,
  modragon: habitatsAddress,
};

export function withPrograms(trine: Trine, programs: Programs): Trine {
  return { ...trine, deployment: { ...trine.deployment, programs } };
}

/** The first of `candidates` that is set up as each game. */
export async function gamesAmong(trine: Trine, candidates: readonly Address[]): Promise<Programs> {
  const pairs = candidates.flatMap((program) => GAMES.map((game) => ({ game, program })));
  const landmarks = await Promise.all(
    pairs.map(({ game, program }) => LANDMARKS[game](withPrograms(trine, { [game]: program }))),
  );
  const accounts = await fetchRawAccounts(trine, landmarks);
  const found: Programs = {};
  for (const [at, { game, program }] of pairs.entries()) {
    if (accounts[at]?.programAddress === program) found[game] ??= program;
  }
  return found;
}
