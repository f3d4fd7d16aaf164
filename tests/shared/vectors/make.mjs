// Writes rounds.txt and map.txt from @kevincharm/noble-bn254-drand, which shares no code with Trine.
// usage: npm install --no-package-lock && npm run make
import { writeFileSync } from 'node:fs';
import { URL } from 'node:url';
import { bn254, mapToCurveSVDW } from '@kevincharm/noble-bn254-drand/dist/src/bn254.js';
import { hash_to_field } from '@noble/curves/abstract/hash-to-curve';
import { numberToBytesBE } from '@noble/curves/abstract/utils';
import { keccak_256 } from '@noble/hashes/sha3';

const { Fp } = bn254.fields;
const DST = 'BLS_SIG_BN254G1_XMD:KECCAK-256_SVDW_RO_NUL_';
// The library's map throws on the exceptional inputs, where RFC 9380 calls for `inv0`.
const inv0 = (n) => (n === 0n ? 0n : Fp.inv(n));
const mapToCurve = mapToCurveSVDW({ ...Fp, inv: inv0 }, { A: 0n, B: 3n, Z: 1n });

const hex = (...numbers) => numbers.map((n) => n.toString(16).padStart(64, '0')).join('');
const range = (count) => Array.from({ length: count }, (_, i) => BigInt(i));

/** Which of the map's three candidates the library chose for `u`. */
function branch(u) {
  const root = Fp.sqrt(Fp.create(-12n));
  const evenRoot = Fp.isOdd(root) ? Fp.neg(root) : root;
  const isExceptional = Fp.create(4n * u * u) === 1n;
  const offset = isExceptional ? 0n : Fp.div(Fp.mul(u, evenRoot), Fp.create(1n + 4n * u * u));
  const middle = Fp.neg(Fp.inv(2n));
  const { x } = mapToCurve(u);
  if (x === Fp.sub(middle, offset)) return 'x1';
  return x === Fp.add(middle, offset) ? 'x2' : 'x3';
}

function roundLine(round) {
  const message = keccak_256(numberToBytesBE(round, 8));
  const options = { DST, p: Fp.ORDER, m: 1, k: 128, expand: 'xmd', hash: keccak_256 };
  const branches = hash_to_field(message, 2, options).map(([u]) => branch(u));
  const { x, y } = bn254.G1.hashToCurve(message, { DST }).toAffine();
  return `${round} ${branches.join(',')} ${hex(x, y)}`;
}

function mapLine(u) {
  const { x, y } = mapToCurve(u);
  return `${hex(u)} ${branch(u)} ${hex(x, y)}`;
}

function write(name, heading, lines) {
  writeFileSync(new URL(name, import.meta.url), `# ${heading}\n${lines.join('\n')}\n`);
}

const rounds = [
  ...range(1000).map((i) => i + 1n),
  ...range(24).map((i) => (1n << (18n + 2n * i)) - 1n),
];
write('rounds.txt', 'round, the candidates chosen, the point', rounds.map(roundLine));

// No round is known to hash to these. ±1/2 are the map's exceptional inputs.
const inputs = [Fp.inv(2n), ...range(16)].flatMap((u) => [u, Fp.neg(u)]);
write('map.txt', 'u, the candidate chosen, the point', [...new Set(inputs)].map(mapLine));
