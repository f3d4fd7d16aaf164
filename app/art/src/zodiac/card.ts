import {
  INK,
  around,
  at,
  box,
  capitalise,
  clipped,
  disc,
  faded,
  glow,
  inked,
  label,
  line,
  linear,
  mirror,
  pick,
  picture,
  radial,
  shape,
  sparkle,
  stroked,
  wholeNumber,
} from '../svg';
import * as animals from './animals';

/** In rank order: `SIGNS[rank - 1]`. */
export const SIGNS = [
  'rat',
  'rabbit',
  'chicken',
  'pig',
  'sheep',
  'dog',
  'monkey',
  'horse',
  'ox',
  'snake',
  'tiger',
  'dragon',
] as const;
export type Sign = (typeof SIGNS)[number];

/** From the lowest to the highest. */
export const GRADES = ['bronze', 'silver', 'platinum', 'gold'] as const;
export type Grade = (typeof GRADES)[number];

export interface CardTraits {
  sign: Sign;
  grade: Grade;
  level?: number;
  /** Already formatted, since the art knows no units. */
  attack?: string;
}

const SKIES: Record<Sign, readonly [string, string]> = {
  rat: ['#6f7fd8', '#232556'],
  rabbit: ['#e07fb4', '#54204f'],
  chicken: ['#4fb7d8', '#143a5c'],
  pig: ['#55bfa5', '#12423f'],
  sheep: ['#7cbf62', '#1d4429'],
  dog: ['#5b9be8', '#182f62'],
  monkey: ['#e8a04a', '#66281c'],
  horse: ['#9fc7d9', '#27405a'],
  ox: ['#e8705a', '#571726'],
  snake: ['#a06fe0', '#2c1657'],
  tiger: ['#2fa58a', '#0b3236'],
  dragon: ['#f0b94f', '#5c1420'],
};

interface Frame {
  metal: readonly [string, string, string, string];
  letter: string;
  rays: number;
  sparkles: number;
}

const FRAMES: Record<Grade, Frame> = {
  bronze: {
    metal: ['#e2a674', '#8a4d26', '#c9834d', '#6d3a1c'],
    letter: 'B',
    rays: 0,
    sparkles: 0,
  },
  silver: {
    metal: ['#f1f3f7', '#8d95a5', '#d5dae3', '#6b7383'],
    letter: 'A',
    rays: 8,
    sparkles: 0,
  },
  platinum: {
    metal: ['#d9fffb', '#58c4e8', '#e3d0ff', '#6c8cf0'],
    letter: 'S',
    rays: 14,
    sparkles: 3,
  },
  gold: {
    metal: ['#fff3b0', '#e09b12', '#ffe066', '#b56f08'],
    letter: 'SS',
    rays: 22,
    sparkles: 6,
  },
};

const SPARKLES = [
  [52, 104, 9],
  [250, 236, 11],
  [244, 96, 7],
  [48, 240, 8],
  [214, 58, 8],
  [262, 168, 6],
] as const;

/** One animal at the origin, about 200 units across. */
export function animal(sign: Sign): string {
  return pick(animals, sign, 'sign')();
}

/** The animal alone on a round badge, for tables and lists. */
export function zodiacSign(sign: Sign): string {
  return picture(
    220,
    220,
    capitalise(sign),
    radial('sky', pick(SKIES, sign, 'sign')),
    disc(110, 110, 110, 'url(#sky)'),
    at(110, 112, 0.92, animal(sign)),
  );
}

export function zodiacCard({ sign, grade, level, attack }: CardTraits): string {
  const frame = pick(FRAMES, grade, 'grade');
  const [bright] = frame.metal;
  const facts = [
    level === undefined ? '' : `LV ${wholeNumber(level, 'level')}`,
    attack === undefined ? '' : `ATK ${attack}`,
  ].filter(Boolean);
  return picture(
    300,
    420,
    `${capitalise(grade)} ${capitalise(sign)}`,
    linear('metal', frame.metal, 1),
    radial('sky', pick(SKIES, sign, 'sign'), 0.5, 0.4),
    box(0, 0, 300, 420, 22, 'url(#metal)'),
    clipped(
      'window',
      box(11, 11, 278, 398, 14, '#000'),
      box(0, 0, 300, 420, 0, 'url(#sky)'),
      faded(0.13, at(150, 172, 1, around(frame.rays, shape('M0 0L-18-300H18Z', '#fff')))),
      glow('halo', 150, 172, 140, bright),
      faded(
        0.6,
        stroked(bright, 1.5, disc(150, 172, 116, 'none')),
        at(150, 172, 1, around(12, disc(0, -116, 3.5, bright))),
      ),
      at(150, 176, 1.14, animal(sign)),
      ...SPARKLES.slice(0, frame.sparkles).map(([x, y, size]) => sparkle(x, y, size, '#fff')),
      faded(0.88, shape('M0 322Q150 296 300 322V420H0Z', INK)),
      line('M0 322Q150 296 300 322', bright, 2.5),
    ),
    at(150, 0, 1, mirror(corners(frame))),
    grade === 'gold'
      ? inked(shape('M104 3H196L184 22L168 16L150 34L132 16L116 22Z', 'url(#metal)'))
      : '',
    inked(at(44, 46, 1, shape('M0-25L22-13V13L0 25L-22 13V-13Z', 'url(#metal)'))),
    label(frame.letter, 44, 53, 20, INK),
    label(sign.toUpperCase(), 150, 357, 31, '#fff'),
    label(facts.length > 0 ? facts.join('  ·  ') : grade.toUpperCase(), 150, 386, 16, bright),
  );
}

/** Higher grades carry more ornament, so that they differ by more than colour. */
function corners({ metal: [bright], rays, sparkles }: Frame): string {
  return [
    line('M130 376v18q0 6-6 6h-18', bright, 2),
    rays > 0 ? line('M130 58V26q0-6-6-6H92', bright, 2) : '',
    sparkles > 0 ? inked(shape('M143 190l7 20-7 20-9-20z', 'url(#metal)')) : '',
  ].join('');
}

export function zodiacCardBack(): string {
  return picture(
    300,
    420,
    'A face-down card',
    linear('metal', FRAMES.gold.metal, 1),
    radial('sky', ['#a82236', '#3a0b1c']),
    box(0, 0, 300, 420, 22, 'url(#metal)'),
    box(11, 11, 278, 398, 14, 'url(#sky)'),
    stroked('#f3c55b', 2, disc(150, 210, 104, 'none'), disc(150, 210, 68, 'none')),
    at(150, 210, 1, around(12, line('M0-68V-104', '#f3c55b', 2))),
    sparkle(150, 210, 48, '#ffe9a3'),
  );
}
