import * as stargrid from '@trine/sdk/stargrid';
import type { Stack } from '../../stack';
import { arrive, type Send } from './newcomer';

const { Water, Earth } = stargrid.Element;

const HOMES = [
  { element: Water, hex: { q: -2, s: 0 } },
  { element: Earth, hex: { q: 2, s: -1 } },
  { element: Water, hex: { q: 0, s: 2 } },
  { element: Earth, hex: { q: 1, s: -3 } },
];

/** Neighbours around the centre, each standing beside a first planet that a newcomer can mark. */
export async function populate(stack: Stack): Promise<void> {
  const { trine } = stack;
  const send: Send = async (action) => (await action).send();
  const bots = await Promise.all(
    HOMES.map(async (home) => {
      const signer = await stack.newWallet();
      await arrive(trine, send, { ...home, signer, counters: 1 });
      return { signer, path: [{ q: home.hex.q + 1, s: home.hex.s }] };
    }),
  );
  await stack.skipTime((await stargrid.fetchWorld(trine)).moment.settings.actionSecs);
  await Promise.all(bots.map((bot) => send(stargrid.foundPlanet(trine, bot))));
}
