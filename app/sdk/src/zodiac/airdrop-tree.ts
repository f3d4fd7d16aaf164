import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { type Address, getAddressEncoder } from '@solana/kit';

import { InputError } from '../errors';

/** One wallet's place in the airdrop. `proof` holds sibling hashes in hex, from the leaf up. */
export interface AirdropClaim {
  readonly wallet: Address;
  readonly rank: number;
  readonly minSign: number;
  readonly maxSign: number;
  readonly proof: readonly string[];
}

export interface AirdropTree {
  /** In hex. */
  readonly root: string;
  /** The proof for the wallet at `rank`, counted from 1. */
  proofOf(rank: number): string[];
}

const HASH_BYTES = 32;
const LEAF_TAG = 0;
const NODE_TAG = 1;
/** Reused, since an array of this size takes longer to allocate than to fill. */
const nodeMessage = new Uint8Array(1 + 2 * HASH_BYTES);

/** Builds the tree over wallets in rank order, each as an address or as its 32 bytes. */
export function buildAirdropTree(wallets: readonly (Address | Uint8Array)[]): AirdropTree {
  if (wallets.length === 0) throw new InputError('An airdrop needs at least one wallet.');

  let level: Uint8Array = new Uint8Array(wallets.length * HASH_BYTES);
  for (const [at, wallet] of wallets.entries())
    level.set(hashLeaf(wallet, at + 1), at * HASH_BYTES);
  // A level is one string, which proofs slice: a million proofs then encode no hash twice.
  const levels: string[] = [];
  for (; level.length > HASH_BYTES; level = parentsOf(level)) levels.push(levelToHex(level));

  return {
    root: bytesToHex(level),
    proofOf(rank): string[] {
      if (!Number.isInteger(rank) || rank < 1 || rank > wallets.length) {
        throw new InputError(`This airdrop has ranks 1 to ${wallets.length}, not ${rank}.`);
      }
      const proof: string[] = [];
      for (const [height, hex] of levels.entries()) {
        const start = (((rank - 1) >> height) ^ 1) * 2 * HASH_BYTES;
        if (start < hex.length) proof.push(hex.slice(start, start + 2 * HASH_BYTES));
      }
      return proof;
    },
  };
}

/** Whether the program would accept this claim under `root`. */
export function verifyAirdropClaim(
  root: string,
  { wallet, rank, proof }: Pick<AirdropClaim, 'wallet' | 'rank' | 'proof'>,
): boolean {
  if (rank !== rank >>> 0 || !proof.every((hash) => /^[0-9a-f]{64}$/i.test(hash))) return false;
  const top = proof.map((hash) => hexToBytes(hash)).reduce(hashNode, hashLeaf(wallet, rank));
  return bytesToHex(top) === root.toLowerCase();
}

function hashLeaf(wallet: Address | Uint8Array, rank: number): Uint8Array {
  const message = new Uint8Array(37);
  message[0] = LEAF_TAG;
  message.set(typeof wallet === 'string' ? getAddressEncoder().encode(wallet) : wallet, 1);
  message.set([rank, rank >>> 8, rank >>> 16, rank >>> 24], 33);
  return sha256(message);
}

/** The children are sorted, so a proof need not say on which side each sibling stands. */
function hashNode(a: Uint8Array, b: Uint8Array): Uint8Array {
  const differsAt = a.findIndex((byte, at) => byte !== b[at]);
  const inOrder = (a[differsAt] ?? 0) <= (b[differsAt] ?? 0);
  nodeMessage[0] = NODE_TAG;
  nodeMessage.set(inOrder ? a : b, 1);
  nodeMessage.set(inOrder ? b : a, 1 + HASH_BYTES);
  return sha256(nodeMessage);
}

/** An odd node at the end moves up unchanged. */
function parentsOf(level: Uint8Array): Uint8Array {
  const parents = new Uint8Array(Math.ceil(level.length / HASH_BYTES / 2) * HASH_BYTES);
  for (let at = 0; at < parents.length; at += HASH_BYTES) {
    const left = level.subarray(2 * at, 2 * at + HASH_BYTES);
    const right = level.subarray(2 * at + HASH_BYTES, 2 * at + 2 * HASH_BYTES);
    parents.set(right.length === 0 ? left : hashNode(left, right), at);
  }
  return parents;
}

/** `bytesToHex` appends a pair at a time, which takes gigabytes on a level of a million hashes. */
function levelToHex(level: Uint8Array): string {
  const digits = '0123456789abcdef';
  const text = new Uint8Array(level.length * 2);
  level.forEach((byte, at) => {
    text[2 * at] = digits.charCodeAt(byte >> 4);
    text[2 * at + 1] = digits.charCodeAt(byte & 15);
  });
  return new TextDecoder().decode(text);
}
