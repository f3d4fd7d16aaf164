import * as stargrid from '@trine/sdk/stargrid';
import type { Stack } from '../../stack';
import type { Bot } from '../bot';
import { errands } from './errands';
import { arrive, type Send } from './newcomer';

const { Water, Earth } = stargrid.Element;

const HOMES = [
  { element: Water, hex: { q: -2, s: 0 } },
  { element: Earth, hex: { q: 2, s: -1 } },
  { element: Water, hex: { q: 0, s: 2 } },
  { element: Earth, hex: { q: 1, s: -3 } },
];

/** Neighbours around the centre, each standing beside a first planet that a newcomer can mark. */
export async function populate(stack: Stack): Promise<Bot[]> {
  const { trine } = stack;
  const send: Send = async (action) => (await action).send();
  const bots = await Promise.all(
    HOMES.map(async (home) => {
      const signer = await stack.newWallet();
      await arrive(trine, send, { ...home, signer, counters: 1 });
      return { ...home, signer };
    }),
  );
  await stack.skipTime((await stargrid.fetchWorld(trine)).moment.settings.actionSecs);
  await Promise.all(
    bots.map(({ signer, hex }) =>
      send(stargrid.foundPlanet(trine, { signer, path: [{ q: hex.q + 1, s: hex.s }] })),
    ),
  );
  const wallets = new Set(bots.map(({ signer }) => signer.address));
  return bots.map((bot) => ({
    game: 'stargrid',
    signer: bot.signer,
    errands: errands(trine, bot, wallets),
  }));
}
