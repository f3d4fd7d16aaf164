import { zodiacCard } from '@trine/art';
import { expect, test } from 'vitest';

import { PngCache } from '../src/http/png';

const svg = (body: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 2">${body}</svg>`;

test('text is drawn, in a font that the server brings', async () => {
  const pngs = new PngCache();
  const card = zodiacCard({ sign: 'rat', grade: 'gold', level: 1, attack: '50' });
  const wordless = card.replace(/<text.*?<\/text>/g, '');
  expect(wordless).not.toBe(card);
  expect((await pngs.get('a', card)).equals(await pngs.get('b', wordless))).toBe(false);
});

test('a picture is drawn once, until newer ones take its room', async () => {
  const { length } = await new PngCache().get('', svg(''));
  const pngs = new PngCache(2 * length);
  const [first, atOnce] = await Promise.all([pngs.get('a', svg('')), pngs.get('a', svg(''))]);
  expect(atOnce).toBe(first);
  expect(await pngs.get('a', svg(''))).toBe(first);
  for (const key of ['b', 'c']) await pngs.get(key, svg(''));
  expect(await pngs.get('a', svg(''))).not.toBe(first);
});

test('a crowd past the queue is refused at once, and a bad picture blocks no other', async () => {
  const pngs = new PngCache();
  const asked = Array.from({ length: 66 }, (_, at) => pngs.get(`${at}`, at ? svg('') : '<svg'));
  const outcomes = await Promise.allSettled(asked);
  const refused = outcomes.flatMap((it, at) => (it.status === 'rejected' ? [at] : []));
  expect(refused).toEqual([0, 64, 65]);
  await expect(asked[64]).rejects.toMatchObject({ status: 429 });
  expect(await pngs.get('65', svg(''))).toBeInstanceOf(Buffer);
});
