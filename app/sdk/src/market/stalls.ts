// The market program's addresses, its config and each game's stall.

import type { Account, Address } from '@solana/kit';
import { fetchMaybeAccount } from '../accounts';
import { findAddress, inProgram, type Trine } from '../client';
import type { Token } from '../deployment';
import { TrineError } from '../errors';
import { type Game, GAME_TITLES } from '../games';
import { addressSeed, u64Seed } from '../seeds';
import { fetchToken } from '../tokens';
import { type Config, Game as StallGame, Kind, type Stall } from './generated';
import { accounts } from './generated/catalog';
import { hasMarket } from './kinds';
import type { ItemKind } from './types';

/** The kinds that the program knows. */
export type NftKindName = Exclude<ItemKind, 'planet'>;

export const STALL_GAMES: Readonly<Record<Game, StallGame>> = {
  zodiac: StallGame.Zodiac,
  stargrid: StallGame.Stargrid,
  modragon: StallGame.Modragon,
};

export const KIND_CODES: Readonly<Record<NftKindName, Kind>> = {
  dragon: Kind.Dragon,
  egg: Kind.Egg,
  counter: Kind.Counter,
  card: Kind.Card,
};

export const KIND_NAMES: Readonly<Record<Kind, NftKindName>> = {
  [Kind.Dragon]: 'dragon',
  [Kind.Egg]: 'egg',
  [Kind.Counter]: 'counter',
  [Kind.Card]: 'card',
};

export function inMarket(trine: Trine): { programAddress: Address } {
  return inProgram(trine, 'market');
}

/** It also owns the market's vaults and escrows. */
export function marketConfigAddress(trine: Trine): Promise<Address> {
  return findAddress(trine, 'market', 'config');
}

export function stallAddress(trine: Trine, game: Game): Promise<Address> {
  return findAddress(trine, 'market', 'stall', Uint8Array.of(STALL_GAMES[game]));
}

export function stallVaultAddress(trine: Trine, game: Game): Promise<Address> {
  return findAddress(trine, 'market', 'vault', Uint8Array.of(STALL_GAMES[game]));
}

export function listingAddress(trine: Trine, mint: Address, seller: Address): Promise<Address> {
  return findAddress(trine, 'market', 'listing', addressSeed(mint), addressSeed(seller));
}

export function offerAddress(trine: Trine, buyer: Address, nonce: bigint): Promise<Address> {
  return findAddress(trine, 'market', 'offer', addressSeed(buyer), u64Seed(nonce));
}

/** The token account that holds an NFT while the market has it. */
export function marketEscrowAddress(trine: Trine, mint: Address): Promise<Address> {
  return findAddress(trine, 'market', 'escrow', addressSeed(mint));
}

/** `null` in a deployment with no market, and before the migration has set it up. */
export async function fetchMaybeMarketConfig(trine: Trine): Promise<Account<Config> | null> {
  if (!hasMarket(trine.deployment)) return null;
  return fetchMaybeAccount(trine, accounts.config, await marketConfigAddress(trine));
}

/** `null` in a deployment with no market, and before the studio has opened this game's stall. */
export async function fetchMaybeStall(trine: Trine, game: Game): Promise<Account<Stall> | null> {
  if (!hasMarket(trine.deployment)) return null;
  return fetchMaybeAccount(trine, accounts.stall, await stallAddress(trine, game));
}

export function noStall(game: Game): string {
  return `The studio has not opened the market to ${GAME_TITLES[game]}.`;
}

export interface OpenStall {
  readonly data: Stall;
  readonly token: Token;
  /** What most instructions name. Spread them in. */
  readonly accounts: Readonly<Record<'config' | 'stall', Address>>;
}

export async function fetchStall(trine: Trine, game: Game): Promise<OpenStall> {
  const stall = await fetchMaybeStall(trine, game);
  if (!stall) throw new TrineError('not-ready', noStall(game));
  return {
    data: stall.data,
    token: await fetchToken(trine, stall.data.currencyMint),
    accounts: { config: await marketConfigAddress(trine), stall: stall.address },
  };
}

/** The accounts that move tokens between a wallet and the stall's vault. Spread them in. */
export function till(
  { data, token }: OpenStall,
  walletTokens: Address,
): Record<'currencyMint' | 'vault' | 'walletTokens' | 'tokenProgram', Address> {
  return {
    currencyMint: token.address,
    vault: data.vault,
    walletTokens,
    tokenProgram: token.program,
  };
}
