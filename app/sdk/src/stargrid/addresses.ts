import { type Address, getI32Encoder } from '@solana/kit';
import { findAddress, type Trine } from '../client';
import { addressSeed, u32Seed, u64Seed } from '../seeds';
import type { Element, Hex } from './generated';

export function booksAddress(trine: Trine): Promise<Address> {
  return findAddress(trine, 'stargrid', 'books');
}

export function ledgerAddress(trine: Trine): Promise<Address> {
  return findAddress(trine, 'stargrid', 'ledger');
}

/** The mint of WATER or EARTH. */
export function elementMintAddress(trine: Trine, element: Element): Promise<Address> {
  return findAddress(trine, 'stargrid', 'token', Uint8Array.of(element));
}

/** The token account that holds an element's staked LP tokens. */
export function vaultAddress(trine: Trine, element: Element): Promise<Address> {
  return findAddress(trine, 'stargrid', 'vault', Uint8Array.of(element));
}

export function playerAddress(trine: Trine, wallet: Address): Promise<Address> {
  return findAddress(trine, 'stargrid', 'player', addressSeed(wallet));
}

export function driverMintAddress(trine: Trine, wallet: Address): Promise<Address> {
  return findAddress(trine, 'stargrid', 'driver_mint', addressSeed(wallet));
}

export function stakeAddress(trine: Trine, depositor: Address, serial: number): Promise<Address> {
  return findAddress(trine, 'stargrid', 'stake', addressSeed(depositor), u32Seed(serial));
}

export function counterMintAddress(trine: Trine, stake: Address, index: number): Promise<Address> {
  return findAddress(trine, 'stargrid', 'counter_mint', addressSeed(stake), Uint8Array.of(index));
}

export function counterAddress(trine: Trine, mint: Address): Promise<Address> {
  return findAddress(trine, 'stargrid', 'counter', addressSeed(mint));
}

export function cellAddress(trine: Trine, { q, s }: Hex): Promise<Address> {
  const coordinate = getI32Encoder();
  return findAddress(trine, 'stargrid', 'cell', coordinate.encode(q), coordinate.encode(s));
}

/** The record of two wallets, in either order. */
export function trustAddress(trine: Trine, one: Address, other: Address): Promise<Address> {
  const [a, b] = [addressSeed(one), addressSeed(other)];
  const differsAt = a.findIndex((byte, index) => byte !== b[index]);
  const inOrder = (a[differsAt] ?? 0) < (b[differsAt] ?? 0);
  return findAddress(trine, 'stargrid', 'trust', ...(inOrder ? [a, b] : [b, a]));
}

export function attackAddress(trine: Trine, attacker: Address): Promise<Address> {
  return findAddress(trine, 'stargrid', 'attack', addressSeed(attacker));
}

/** The token account that holds the offers, proceeds and fees of planet sales. */
export function planetVaultAddress(trine: Trine): Promise<Address> {
  return findAddress(trine, 'stargrid', 'planet_vault');
}

export function planetOfferAddress(trine: Trine, buyer: Address, id: bigint): Promise<Address> {
  return findAddress(trine, 'stargrid', 'planet_offer', addressSeed(buyer), u64Seed(id));
}
