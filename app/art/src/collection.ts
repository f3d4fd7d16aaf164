import { dragonFigure } from './modragon/dragon';
import { globe, hexCluster, ship } from './stargrid/index';
import {
  around,
  at,
  box,
  disc,
  faded,
  glow,
  pick,
  picture,
  radial,
  scatter,
  shape,
  sparkle,
  stars,
  stroked,
  turned,
} from './svg';
import { SIGNS, animal } from './zodiac/card';

export type Collection = 'zodiac' | 'stargrid' | 'modragon';

function zodiac(): string {
  const wheel = SIGNS.filter((sign) => sign !== 'dragon').map((sign, i, signs) => {
    const angle = (2 * Math.PI * i) / signs.length;
    const [x, y] = [200 + 148 * Math.sin(angle), 200 - 148 * Math.cos(angle)];
    return stroked('#f3c55b', 2, disc(x, y, 37, '#7d1c33')) + at(x, y, 0.33, animal(sign));
  });
  return [
    radial('sky', ['#b3283a', '#2c0a1a']),
    box(0, 0, 400, 400, 0, 'url(#sky)'),
    faded(0.1, at(200, 200, 1, around(22, shape('M0 0L-20-300H20Z', '#ffe9a3')))),
    glow('halo', 200, 200, 140, '#ffd257'),
    stroked('#f3c55b', 2, disc(200, 200, 148, 'none')),
    ...wheel,
    at(200, 200, 0.95, animal('dragon')),
  ].join('');
}

function stargrid(): string {
  return [
    radial('sky', ['#1b2f7a', '#060a1c']),
    box(0, 0, 400, 400, 0, 'url(#sky)'),
    stars(80, 400, 400),
    faded(0.4, at(200, 200, 0.82, hexCluster('#6fd8ff'))),
    at(129, 77, 0.72, globe({ element: 'earth', level: 1 })),
    at(271, 323, 0.82, globe({ element: 'water', level: 3 })),
    at(342, 200, 0.45, globe({ element: 'earth', level: 0 })),
    at(58, 200, 0.4, globe({ element: 'water', level: 0 })),
    at(200, 196, 0.95, turned(30, ship({ element: 'water', raider: true, level: 4 }))),
  ].join('');
}

function modragon(): string {
  return [
    radial('sky', ['#1f7a62', '#0b1c22']),
    box(0, 0, 400, 400, 0, 'url(#sky)'),
    glow('halo', 200, 190, 190, '#9bf0a8'),
    scatter(16, 380, 280, (x, y, i) => sparkle(x + 10, y + 10, 4 + (i % 3) * 3, '#eaffc7')),
    shape('M0 340Q200 290 400 340V400H0Z', '#0f3a2e'),
    at(
      200,
      196,
      1.25,
      dragonFigure({ quality: 'epic', elements: ['fire', 'dark', 'light', 'water'], variant: 0 }),
    ),
    at(68, 322, 0.58, dragonFigure({ quality: 'common', elements: ['water'], variant: 2 })),
    at(
      330,
      326,
      0.58,
      dragonFigure({ quality: 'uncommon', elements: ['wood', 'light'], variant: 1 }),
    ),
  ].join('');
}

const COLLECTIONS: Record<Collection, readonly [string, () => string]> = {
  zodiac: ['Zodiac', zodiac],
  stargrid: ['StarGrid', stargrid],
  modragon: ['MODragon', modragon],
};

/** `title` is for a studio that has its own name for the game. */
export function collection(game: Collection, title?: string): string {
  const [builtIn, draw] = pick(COLLECTIONS, game, 'collection');
  return picture(400, 400, title ?? builtIn, draw());
}
