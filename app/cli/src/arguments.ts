import { type Address, isAddress } from '@solana/kit';
import { type Game, GAMES, isGame } from '@trine/sdk';
import { Argument, InvalidArgumentError } from 'commander';

const SECS_PER_UNIT: Readonly<Record<string, number>> = { s: 1, m: 60, h: 3_600, d: 86_400 };

export function gameArgument(syntax: '<game>' | '[game]' = '<game>'): Argument {
  const all = syntax === '[game]' ? '; every deployed game if left out' : '';
  return new Argument(syntax, `${GAMES.join(', ')}${all}`).argParser(parseGame);
}

/** What has an authority, a pause and a treasury of its own. */
export type Governed = Game | 'market';

export function governedArgument(syntax: '<game>' | '[game]' = '<game>'): Argument {
  const all = syntax === '[game]' ? '; all that is deployed if left out' : '';
  return new Argument(syntax, `${GAMES.join(', ')} or market${all}`).argParser(parseGoverned);
}

/** A change to everything has to be asked for by name. */
export function gamesArgument(): Argument {
  return new Argument('<game>', `${GAMES.join(', ')}, market or all`).argParser((text) =>
    text.toLowerCase() === 'all' ? 'all' : parseGoverned(text),
  );
}

export function parseGoverned(text: string): Governed {
  return text.toLowerCase() === 'market' ? 'market' : parseGame(text);
}

export function parseGame(text: string): Game {
  const name = text.toLowerCase();
  if (isGame(name)) return name;
  throw new InvalidArgumentError(`The games are ${GAMES.join(', ')}.`);
}

export function parseAddress(text: string): Address {
  const trimmed = text.trim();
  if (isAddress(trimmed)) return trimmed;
  throw new InvalidArgumentError('It is not a Solana address.');
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+(_\d{3})*$/.test(text.trim()) ? Number(text.replaceAll('_', '')) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** Seconds from `90`, `90s`, `15m`, `2h` or `1d`. */
export function parseDuration(text: string): number {
  const [, count, unit = 's'] = /^(\d{1,8}) ?([smhd])?$/.exec(text.trim().toLowerCase()) ?? [];
  const secs = Number(count) * (SECS_PER_UNIT[unit] ?? 1);
  if (secs > 0) return secs;
  throw new InvalidArgumentError('Give a length of time such as 90s, 15m, 2h or 1d.');
}
