import type { Address } from '@solana/kit';
import { findAddress, type Trine } from '../client';
import { addressSeed, u32Seed, u64Seed } from '../seeds';
import type { Habitat } from './generated';

export function treasuryAddress(trine: Trine): Promise<Address> {
  return findAddress(trine, 'modragon', 'treasury');
}

export function stoneMintAddress(trine: Trine, habitat: Habitat): Promise<Address> {
  return findAddress(trine, 'modragon', 'stone', Uint8Array.of(habitat));
}

export function genesisAddress(trine: Trine): Promise<Address> {
  return findAddress(trine, 'modragon', 'genesis');
}

export function habitatsAddress(trine: Trine): Promise<Address> {
  return findAddress(trine, 'modragon', 'habitats');
}

export function saleAddress(trine: Trine, number: number): Promise<Address> {
  return findAddress(trine, 'modragon', 'sale', u32Seed(number));
}

export function boughtMintAddress(trine: Trine, buyer: Address, nonce: bigint): Promise<Address> {
  return findAddress(trine, 'modragon', 'bought', addressSeed(buyer), u64Seed(nonce));
}

export function bredMintAddress(trine: Trine, breeding: Address): Promise<Address> {
  return findAddress(trine, 'modragon', 'bred', addressSeed(breeding));
}

export function creatureAddress(trine: Trine, mint: Address): Promise<Address> {
  return findAddress(trine, 'modragon', 'creature', addressSeed(mint));
}

export function playerAddress(trine: Trine, owner: Address): Promise<Address> {
  return findAddress(trine, 'modragon', 'player', addressSeed(owner));
}

export function handbookAddress(trine: Trine, owner: Address): Promise<Address> {
  return findAddress(trine, 'modragon', 'handbook', addressSeed(owner));
}

export function breedingAddress(
  trine: Trine,
  firstParent: Address,
  earlierBreedings: number,
): Promise<Address> {
  return findAddress(
    trine,
    'modragon',
    'breeding',
    addressSeed(firstParent),
    Uint8Array.of(earlierBreedings),
  );
}
