import { hash_to_field } from '@noble/curves/abstract/hash-to-curve.js';
import { FpIsSquare } from '@noble/curves/abstract/modular.js';
import { bn254 } from '@noble/curves/bn254.js';
import { bytesToNumberBE, concatBytes, numberToBytesBE } from '@noble/curves/utils.js';
import { keccak_256 } from '@noble/hashes/sha3.js';
import type { ReadonlyUint8Array } from '@solana/kit';

const { Fp, Fp12 } = bn254.fields;
const G1 = bn254.G1.Point;
const G2 = bn254.G2.Point;

export type G1Point = InstanceType<typeof G1>;

/** The candidate x-coordinates that the program checks instead of dividing. */
export interface RoundHints {
  readonly x1: Uint8Array[];
  readonly x3: Uint8Array[];
}

const DOMAIN = 'BLS_SIG_BN254G1_XMD:KECCAK-256_SVDW_RO_NUL_';
/** The even square root of −12. */
const ROOT = 8815841940592487685674414971303048083897117035520822607866n;

function fieldElements(round: bigint): bigint[] {
  const message = keccak_256(numberToBytesBE(round, 8));
  const options = {
    DST: DOMAIN,
    expand: 'xmd',
    hash: keccak_256,
    p: Fp.ORDER,
    m: 1,
    k: 128,
  } as const;
  return hash_to_field(message, 2, options).flat();
}

/** The Shallue-van de Woestijne candidates of RFC 9380, section 6.6.1, with Z = 1 and g(Z) = 4. */
function candidates(u: bigint): [x1: bigint, x2: bigint, x3: bigint] {
  const scaled = Fp.mul(Fp.sqr(u), 4n);
  const [minus, plus] = [Fp.sub(1n, scaled), Fp.add(1n, scaled)];
  const product = Fp.mul(minus, plus);
  const inverse = Fp.is0(product) ? 0n : Fp.inv(product);
  const offset = Fp.mul(Fp.mul(u, minus), Fp.mul(inverse, ROOT));
  const middle = Fp.neg(Fp.inv(2n));
  const tail = Fp.mul(Fp.div(16n, 3n), Fp.sqr(Fp.mul(Fp.sqr(plus), inverse)));
  return [Fp.sub(middle, offset), Fp.add(middle, offset), Fp.sub(1n, tail)];
}

function mapToCurve(u: bigint): G1Point {
  const ySquared = (x: bigint): bigint => Fp.add(Fp.pow(x, 3n), 3n);
  const [x1, x2, x3] = candidates(u);
  const x = [x1, x2].find((it) => FpIsSquare(Fp, ySquared(it))) ?? x3;
  const y = Fp.sqrt(ySquared(x));
  return G1.fromAffine({ x, y: y % 2n === u % 2n ? y : Fp.neg(y) });
}

/** The point that a beacon signs for `round`. */
export function hashRound(round: bigint): G1Point {
  return fieldElements(round)
    .map(mapToCurve)
    .reduce((sum, point) => sum.add(point));
}

export function roundHints(round: bigint): RoundHints {
  const all = fieldElements(round).map(candidates);
  return { x1: all.map(([x1]) => word(x1)), x3: all.map(([, , x3]) => word(x3)) };
}

/** A point as the program reads a signature: x‖y, big-endian. */
export function encodePoint(point: G1Point): Uint8Array {
  const { x, y } = point.toAffine();
  return concatBytes(word(x), word(y));
}

/** Whether `signature` is the one signature of `round` under `publicKey`. */
export function isSigned(
  publicKey: ReadonlyUint8Array,
  round: bigint,
  signature: ReadonlyUint8Array,
): boolean {
  if (publicKey.length !== 128 || signature.length !== 64) return false;
  if (round < 1n || round >= 2n ** 64n) return false;
  const [x = 0n, y = 0n] = words(signature);
  const [x1 = 0n, x0 = 0n, y1 = 0n, y0 = 0n] = words(publicKey);
  // A coordinate past the modulus would be a second spelling, and so a second random value.
  if ([x, y, x0, x1, y0, y1].some((value) => value >= Fp.ORDER)) return false;
  try {
    // The pairing checks that each point is in its group and is not infinity.
    const product = bn254.pairingBatch([
      { g1: G1.fromAffine({ x, y }).negate(), g2: G2.BASE },
      { g1: hashRound(round), g2: G2.fromAffine({ x: { c0: x0, c1: x1 }, y: { c0: y0, c1: y1 } }) },
    ]);
    return Fp12.eql(product, Fp12.ONE);
  } catch {
    return false;
  }
}

function word(value: bigint): Uint8Array {
  return numberToBytesBE(value, 32);
}

function words(bytes: ReadonlyUint8Array): bigint[] {
  return Array.from({ length: bytes.length / 32 }, (_, index) =>
    bytesToNumberBE(bytes.slice(index * 32, index * 32 + 32)),
  );
}
