import { createKeyPairSignerFromPrivateKeyBytes } from '@solana/kit';
import { chainTime, type Trine } from '@trine/sdk';
import { Hono } from 'hono';

import { HttpError, readBody } from './request';

/** What only the local chain can offer. */
export interface LocalControls {
  readonly skipTime?: (seconds: number) => Promise<unknown>;
  /** The keys of throwaway wallets that are in the local airdrop. */
  readonly practiceSeeds?: readonly Uint8Array[];
}

const MAX_SKIP_SECS = 366 * 86_400;

export function localRoutes(trine: Trine, { skipTime, practiceSeeds }: LocalControls): Hono {
  const app = new Hono();
  // Any page that the developer has open can post to loopback.
  app.on('POST', ['/skip-time', '/practice-wallet'], async (c, next) => {
    if (c.req.header('sec-fetch-site') === 'cross-site') {
      throw new HttpError(403, 'Only the game page may use this.');
    }
    await next();
  });

  if (skipTime) {
    // A skip reads the clock and then sets it, so two at once would lose one.
    let previous: Promise<unknown> = Promise.resolve();
    app.post('/skip-time', async (c) => {
      const { seconds } = await readBody(c);
      if (
        typeof seconds !== 'number' ||
        !Number.isInteger(seconds) ||
        seconds < 1 ||
        seconds > MAX_SKIP_SECS
      ) {
        throw new HttpError(400, `seconds must be a whole number from 1 to ${MAX_SKIP_SECS}.`);
      }
      const skip = (): Promise<unknown> => skipTime(seconds);
      await (previous = previous.then(skip, skip));
      return c.json({ now: Number(await chainTime(trine)) });
    });
  }

  if (practiceSeeds) {
    const unused = [...practiceSeeds];
    app.post('/practice-wallet', async (c) => {
      const seed = unused.shift();
      if (!seed) throw new HttpError(410, 'Every practice wallet with an egg has been handed out.');
      const { address } = await createKeyPairSignerFromPrivateKeyBytes(seed);
      return c.json({ address, seed: Buffer.from(seed).toString('hex') });
    });
  }
  return app;
}
