import type { Address } from '@solana/kit';
import { findAddress, inProgram, type Trine } from '../client';
import { addressSeed, u64Seed } from '../seeds';
import type { FieldKind } from './generated';

/** The last argument of Zodiac's generated instruction builders. */
export function inZodiac(trine: Trine): { programAddress: Address } {
  return inProgram(trine, 'zodiac');
}

export function ledgerAddress(trine: Trine): Promise<Address> {
  return findAddress(trine, 'zodiac', 'ledger');
}

export function playerAddress(trine: Trine, wallet: Address): Promise<Address> {
  return findAddress(trine, 'zodiac', 'player', addressSeed(wallet));
}

/** `number` is that of the lot that sold the egg, or 0 for the airdrop's. */
export function eggAddress(trine: Trine, wallet: Address, number = 0n): Promise<Address> {
  return findAddress(trine, 'zodiac', 'egg', addressSeed(wallet), u64Seed(number));
}

/** The mint of the card that an egg hatches, which is known before it does. */
export function cardMintAddress(trine: Trine, egg: Address): Promise<Address> {
  return findAddress(trine, 'zodiac', 'mint', addressSeed(egg));
}

export function fieldAddress(trine: Trine, kind: FieldKind): Promise<Address> {
  return findAddress(trine, 'zodiac', 'field', Uint8Array.of(kind));
}

export function lotAddress(trine: Trine, number: bigint): Promise<Address> {
  return findAddress(trine, 'zodiac', 'lot', u64Seed(number));
}

/** The address of a card's unsettled challenge. */
export function challengeAddress(trine: Trine, mint: Address): Promise<Address> {
  return findAddress(trine, 'zodiac', 'challenge', addressSeed(mint));
}
