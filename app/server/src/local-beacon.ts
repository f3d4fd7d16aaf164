import { bn254 } from '@noble/curves/bn254.js';
import { bytesToHex, bytesToNumberBE, concatBytes, numberToBytesBE } from '@noble/curves/utils.js';
import {
  type Beacon,
  beaconOf,
  encodePoint,
  hashRound,
  LOCAL_BEACON_GENESIS,
  roundAt,
  sourceOf,
} from '@trine/sdk';
import { Hono } from 'hono';
import { cors } from 'hono/cors';

import { drandRoutes } from './drand-api';
import { listen, type Listening } from './listen';

export interface LocalBeaconOptions {
  /** The local chain's Unix time. The beacon follows it, so skipping time publishes rounds. */
  readonly clock: () => Promise<bigint>;
  readonly port?: number;
}

export interface LocalBeacon extends Listening {
  readonly beacon: Beacon;
}

const PERIOD_SECS = 3;

/**
 * Serves drand's HTTP API on loopback, under a key that is made now and never leaves memory.
 * Whoever runs it knows every future round, so its genesis time marks it as local, on chain too.
 */
export async function startLocalBeacon({ clock, port }: LocalBeaconOptions): Promise<LocalBeacon> {
  const secret = bytesToNumberBE(bn254.utils.randomSecretKey());
  const { x, y } = bn254.G2.Point.BASE.multiplyUnsafe(secret).toAffine();
  const publicKey = concatBytes(...[x.c1, x.c0, y.c1, y.c0].map((it) => numberToBytesBE(it, 32)));
  const beacon = beaconOf(
    sourceOf({
      publicKey: bytesToHex(publicKey),
      genesisTime: LOCAL_BEACON_GENESIS,
      period: PERIOD_SECS,
    }),
  );

  const routes = drandRoutes({
    beacons: () => Promise.resolve([beacon]),
    async round(_, wanted) {
      const latest = roundAt(beacon, await clock());
      const round = wanted === 'latest' ? latest : wanted;
      if (round > latest) return undefined;
      return { round, signature: encodePoint(hashRound(round).multiplyUnsafe(secret)) };
    },
  });
  const app = new Hono().use(cors()).route('/', routes);
  app.onError((_, c) => c.json({ error: "The local chain's clock cannot be read." }, 503));
  return { ...(await listen(app, port)), beacon };
}
