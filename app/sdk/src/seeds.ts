import {
  type Address,
  getAddressEncoder,
  getU32Encoder,
  getU64Encoder,
  type ReadonlyUint8Array,
} from '@solana/kit';

export function addressSeed(address: Address): ReadonlyUint8Array {
  return getAddressEncoder().encode(address);
}

export function u32Seed(value: number): ReadonlyUint8Array {
  return getU32Encoder().encode(value);
}

export function u64Seed(value: bigint): ReadonlyUint8Array {
  return getU64Encoder().encode(value);
}
