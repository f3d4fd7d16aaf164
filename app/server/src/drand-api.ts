import { bytesToHex } from '@noble/curves/utils.js';
import { type Beacon, beaconName, randomnessOf, type SignedRound } from '@trine/sdk';
import { type Context, Hono } from 'hono';

export interface RoundSource {
  beacons(): Promise<readonly Beacon[]>;
  /** `undefined` for a round that is not published yet. */
  round(beacon: Beacon, round: bigint | 'latest'): Promise<SignedRound | undefined>;
}

/** drand's HTTP API, which the local beacon and the beacon proxy both speak. */
export function drandRoutes(source: RoundSource): Hono {
  const find = async (c: Context): Promise<Beacon | undefined> =>
    (await source.beacons()).find(({ chainHash }) => chainHash === c.req.param('chain'));
  const unknown = (c: Context): Response =>
    c.json({ error: 'No beacon here has that chain hash.' }, 404);

  return new Hono()
    .get('/chains', async (c) => c.json((await source.beacons()).map((it) => it.chainHash)))
    .get('/:chain/info', async (c) => {
      const beacon = await find(c);
      if (!beacon) return unknown(c);
      return c.json({
        public_key: beacon.publicKey,
        period: beacon.period,
        genesis_time: beacon.genesisTime,
        hash: beacon.chainHash,
        schemeID: 'bls-bn254-unchained-on-g1',
        metadata: { beaconID: beaconName(beacon) },
      });
    })
    .get('/:chain/public/:round', async (c) => {
      const beacon = await find(c);
      if (!beacon) return unknown(c);
      const text = c.req.param('round');
      if (!/^(latest|\d{1,18})$/.test(text)) {
        return c.json({ error: 'A round is a whole number, or "latest".' }, 400);
      }
      const wanted = /^(latest|0+)$/.test(text) ? 'latest' : BigInt(text);
      const signed = await source.round(beacon, wanted);
      const settled = signed && wanted !== 'latest';
      c.header('cache-control', settled ? 'public, max-age=604800, immutable' : 'no-store');
      if (!signed) return c.json({ error: 'That round is not published yet.' }, 425);
      const signature = Uint8Array.from(signed.signature);
      return c.json({
        round: Number(signed.round),
        randomness: bytesToHex(randomnessOf(signature)),
        signature: bytesToHex(signature),
      });
    });
}
