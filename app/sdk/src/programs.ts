import { type Game, GAME_TITLES, GAMES } from './games';

/** The programs that a deployment may add to its games. */
export const SERVICES = ['pass', 'market'] as const;

export type Service = (typeof SERVICES)[number];

export const PROGRAMS = [...GAMES, ...SERVICES] as const;

export type Program = Game | Service;

export const PROGRAM_TITLES: Readonly<Record<Program, string>> = {
  ...GAME_TITLES,
  pass: 'The pass',
  market: 'The market',
};
