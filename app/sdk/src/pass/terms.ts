// A session's terms: suggested, in words, and as the program stores them.

import { bytesEqual, getAddressDecoder, padBytes, type ReadonlyUint8Array } from '@solana/kit';
import { formatSol, formatTokens } from '../amounts';
import { programOf, type Trine } from '../client';
import { deployedGames, type Token } from '../deployment';
import { InputError } from '../errors';
import { type Game, GAME_TITLES, GAMES } from '../games';
import { CURRENCY_SYMBOL, HABITATS } from '../modragon/tokens';
import { stone } from '../modragon/rules';
import { baseUnits } from '../rules/shared';
import { addressSeed } from '../seeds';
import { GameKind, type Grant, type Keys, type Session, type Terms } from './generated';
import { checkSessionLength, everydayInstructions } from './generated/rules';
import type { PassSession, SessionTerms } from './types';

export const GAME_KINDS: Readonly<Record<Game, GameKind>> = {
  zodiac: GameKind.Zodiac,
  stargrid: GameKind.Stargrid,
  modragon: GameKind.Modragon,
};

const PREFIX_BYTES = 8;
const U64_MAX = 2n ** 64n - 1n;
const UNITS = [
  ['day', 86_400],
  ['hour', 3_600],
  ['minute', 60],
  ['second', 1],
] as const;

/** Whole tokens for a generous day of play at the default prices, by symbol. */
function suggestedCaps(game: Game): Record<string, bigint> {
  switch (game) {
    case 'zodiac':
      return { MST: 2_000n, USDT: 20n };
    case 'stargrid':
      return {
        bLIGHT: 10n,
        bDARK: 10n,
        WATER: 100n,
        EARTH: 100_000n,
        'WATER-LP': 10n,
        'EARTH-LP': 10n,
      };
    case 'modragon':
      return {
        [CURRENCY_SYMBOL]: 200n,
        ...Object.fromEntries(HABITATS.map((habitat) => [stone(habitat).symbol, 1_000n])),
      };
  }
}

/** Terms for a day's play in `games`, which are by default all of the deployment's. */
export function suggestedTerms(
  trine: Trine,
  games: readonly Game[] = deployedGames(trine.deployment),
): SessionTerms {
  const tokens = games
    .flatMap((game) => Object.entries(suggestedCaps(game)))
    .flatMap(([symbol, whole]) => {
      const token = trine.deployment.mints[symbol];
      return token ? [{ token, amount: baseUnits(whole, token.decimals) }] : [];
    });
  return { games, seconds: 86_400, lamports: 250_000_000n, tokens };
}

/** The names of the instructions that a session can be given in `game`, as in its IDL. */
export function everydayInstructionsOf(game: Game): string[] {
  return everydayInstructions(GAME_KINDS[game]);
}

/** The terms in sentences for a player. `names` are the studio's own for its games. */
export function describeTerms(
  { games, seconds, lamports, tokens }: SessionTerms,
  names: Readonly<Partial<Record<Game, string>>> = {},
): string[] {
  const list = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);
  const [unit, size] = UNITS.find(([, it]) => seconds % it === 0) ?? UNITS[3];
  const span = `${seconds / size} ${unit}${seconds === size ? '' : 's'}`;
  const caps = tokens.filter(({ amount }) => amount > 0n);
  const amounts = [formatSol(lamports), ...caps.map((it) => formatTokens(it.amount, it.token))];
  return [
    `Plays ${list(games.map((game) => names[game] ?? GAME_TITLES[game]))} for ${span}, with no prompts.`,
    `Spends at most ${list(amounts)}, and no other token.`,
    'Cannot sell, trade, burn or send away anything. Those need an owner.',
  ];
}

function prefixOf({ address }: Token): ReadonlyUint8Array {
  return addressSeed(address).slice(0, PREFIX_BYTES);
}

function grantOf(trine: Trine, game: Game, only: readonly string[] | undefined): Grant {
  const all = everydayInstructionsOf(game);
  const bits = (only ?? all).map((name) => {
    if (all.includes(name)) return 1n << BigInt(all.indexOf(name));
    throw new InputError(`A session cannot be given ${name}. It can have: ${all.join(', ')}.`);
  });
  return {
    program: addressSeed(programOf(trine, game)),
    game: GAME_KINDS[game],
    instructions: bits.reduce((mask, bit) => mask | bit, 0n),
  };
}

export function encodeTerms(trine: Trine, terms: SessionTerms, now: bigint): Terms {
  const { games, seconds, lamports, tokens, only } = terms;
  if (games.length === 0) throw new InputError('A session needs at least one game.');
  if (!Number.isInteger(seconds))
    throw new InputError('A session lasts a whole number of seconds.');
  if ([lamports, ...tokens.map(({ amount }) => amount)].some((it) => it < 0n || it > U64_MAX)) {
    throw new InputError('A cap cannot be negative, or more than a token can hold.');
  }
  const expiresAt = now + BigInt(seconds);
  checkSessionLength(expiresAt, now);
  return {
    expiresAt,
    lamports,
    grants: [...new Set(games)].map((game) => grantOf(trine, game, only?.[game])),
    tokens: tokens
      .filter(({ amount }) => amount > 0n)
      .map(({ token, amount }) => ({ mintPrefix: prefixOf(token), amount })),
  };
}

/** A cap on a mint that the deployment does not name. Only the start of its address is known. */
function unknownToken(prefix: ReadonlyUint8Array): Token {
  const address = getAddressDecoder().decode(padBytes(prefix, 32));
  return { address, symbol: 'units of an unknown token', decimals: 0, program: address };
}

export function decodeSession(
  trine: Trine,
  session: Session,
  keys: Keys,
  now: bigint,
): PassSession {
  const { key, epoch, openedAt, expiresAt, lamports, grants } = session;
  const granted = GAMES.flatMap((game) => {
    const mask = grants.find((it) => it.game === GAME_KINDS[game])?.instructions;
    if (mask === undefined) return [];
    const names = everydayInstructionsOf(game).filter((_, bit) => (mask >> BigInt(bit)) & 1n);
    return [[game, names] as const];
  });
  const known = Object.values(trine.deployment.mints);
  return {
    key,
    state: epoch !== keys.epoch ? 'revoked' : now < expiresAt ? 'open' : 'expired',
    openedAt,
    expiresAt,
    games: granted.map(([game]) => game),
    instructions: Object.fromEntries(granted),
    lamports,
    tokens: session.tokens.map(({ mintPrefix, spending }) => ({
      token: known.find((it) => bytesEqual(prefixOf(it), mintPrefix)) ?? unknownToken(mintPrefix),
      ...spending,
    })),
  };
}
