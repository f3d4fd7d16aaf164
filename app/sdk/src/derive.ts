import { type Address, getProgramDerivedAddress, type ReadonlyUint8Array } from '@solana/kit';

const MOST_KEPT = 10_000;

const kept = new Map<string, Address>();

/** A PDA. Finding one is slow, and a live page reads the same ones again and again. */
export async function derive(
  programAddress: Address,
  seeds: (string | ReadonlyUint8Array)[],
): Promise<Address> {
  const key = JSON.stringify([programAddress, ...seeds.map(plain)]);
  const known = kept.get(key);
  if (known) return known;
  const [address] = await getProgramDerivedAddress({ programAddress, seeds });
  if (kept.size >= MOST_KEPT) kept.clear();
  kept.set(key, address);
  return address;
}

function plain(seed: string | ReadonlyUint8Array): string | number[] {
  return typeof seed === 'string' ? seed : [...seed];
}
