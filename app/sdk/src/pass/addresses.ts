import { type Address, getU16Encoder } from '@solana/kit';
import { findAddress, inProgram, type Trine } from '../client';
import { InputError } from '../errors';
import { addressSeed } from '../seeds';
import { fingerprint } from './generated/rules';
import { identityOf } from './identity';
import type { OwnerKey } from './types';

const MAX_SERIAL = 65_535;

/** The last argument of the pass's generated instruction builders. */
export function inPass(trine: Trine): { programAddress: Address } {
  return inProgram(trine, 'pass');
}

/**
 * The address of the pass that `founder` makes. No other key can become its first owner, so it is
 * safe to fund before it is created. Each `serial` gives the founder another pass.
 */
export async function passAddress(trine: Trine, founder: OwnerKey, serial = 0): Promise<Address> {
  if (!Number.isInteger(serial) || serial < 0 || serial > MAX_SERIAL) {
    throw new InputError(`A pass's serial must be a whole number from 0 to ${MAX_SERIAL}.`);
  }
  const seeds = [fingerprint(identityOf(founder)), getU16Encoder().encode(serial)];
  return findAddress(trine, 'pass', 'pass', ...seeds);
}

export function keysAddress(trine: Trine, pass: Address): Promise<Address> {
  return findAddress(trine, 'pass', 'keys', addressSeed(pass));
}

export function sessionAddress(trine: Trine, pass: Address, key: Address): Promise<Address> {
  return findAddress(trine, 'pass', 'session', addressSeed(pass), addressSeed(key));
}
