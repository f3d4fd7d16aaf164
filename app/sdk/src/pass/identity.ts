// An owner, as callers name it and as the program stores it.

import { p256 } from '@noble/curves/nist.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { getAddressDecoder, isAddress, type ReadonlyUint8Array } from '@solana/kit';
import { InputError } from '../errors';
import { addressSeed } from '../seeds';
import { type Identity, OwnerKind, type OwnerRecord } from './generated';
import type { OwnerKey, PassOwner } from './types';

const UNCOMPRESSED_BYTES = 65;

export function siteHash(site: string): Uint8Array {
  return sha256(utf8ToBytes(site));
}

function compress(publicKey: ReadonlyUint8Array): Uint8Array {
  try {
    // SPKI ends with the uncompressed point.
    return p256.Point.fromBytes(publicKey.slice(-UNCOMPRESSED_BYTES)).toBytes(true);
  } catch (cause) {
    throw new InputError("A pass needs an ES256 passkey, and this is not one's key.", { cause });
  }
}

export function identityOf(key: OwnerKey): Identity {
  if (key.kind === 'passkey') {
    const point = compress(key.publicKey);
    const [parity = 0] = point;
    return { kind: OwnerKind.Passkey, id: point.slice(1), parity, site: siteHash(key.site) };
  }
  if (!isAddress(key.address)) throw new InputError(`"${String(key.address)}" is not an address.`);
  const kind = key.kind === 'wallet' ? OwnerKind.Wallet : OwnerKind.Recovery;
  return { kind, id: addressSeed(key.address), parity: 0, site: new Uint8Array(32) };
}

export function ownerOf({ identity, addedAt }: OwnerRecord): PassOwner {
  const id = getAddressDecoder().decode(identity.id);
  if (identity.kind === OwnerKind.Passkey) {
    const publicKey = Uint8Array.of(identity.parity, ...identity.id);
    return { id, addedAt, kind: 'passkey', publicKey, siteHash: identity.site };
  }
  const kind = identity.kind === OwnerKind.Wallet ? 'wallet' : 'recovery';
  return { id, addedAt, kind, address: id };
}
