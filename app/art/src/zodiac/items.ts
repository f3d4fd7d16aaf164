import {
  INK,
  around,
  at,
  box,
  disc,
  eggShell,
  faded,
  flat,
  glow,
  inked,
  line,
  linear,
  mirror,
  oval,
  pick,
  picture,
  shape,
  sparkle,
  tube,
} from '../svg';

export const PROPS = [
  'generalIncubator',
  'advancedIncubator',
  'superIncubator',
  'cradle',
  'warFreeCard',
  'happyWater',
] as const;
export type Prop = (typeof PROPS)[number];

export const INCUBATORS = ['general', 'advanced', 'super'] as const;
export type Incubator = (typeof INCUBATORS)[number];

const GOLD = '#ffd257';

const METALS: Record<
  Incubator,
  { metal: readonly [string, string]; light: string; lamps: number }
> = {
  general: { metal: ['#e2a674', '#8a4d26'], light: '#ffb36b', lamps: 1 },
  advanced: { metal: ['#e6f6ff', '#5f9fd0'], light: '#7fe3ff', lamps: 2 },
  super: { metal: ['#fff3b0', '#d98f0c'], light: '#ffe066', lamps: 3 },
};

function egg(): string {
  return eggShell(
    ['#ff7a66', '#d3263c', '#7c1029'],
    line('M-70 50q11-16 23 0q12-16 24 0q11-16 23 0q12-16 23 0q12-16 24 0q11-16 23 0', GOLD, 4),
    line('M-70 64q11-16 23 0q12-16 24 0q11-16 23 0q12-16 23 0q12-16 24 0q11-16 23 0', GOLD, 2),
    line('M-60-52Q0-36 60-52', GOLD, 3),
    at(0, 0, 1, around(12, disc(0, -27, 3, GOLD))),
    sparkle(0, 0, 18, GOLD),
  );
}

function incubator(kind: Incubator, contents: string): string {
  const { metal, light, lamps } = pick(METALS, kind, 'incubator');
  const dome = 'M-66 52V-14C-66-100 66-100 66-14V52Z';
  return [
    linear('metal', metal),
    glow('warmth', 0, 0, 112, light),
    lamps > 2
      ? inked(mirror(shape('M66 40Q104 22 102-30Q90-14 82-14Q84-2 66 2Z', 'url(#metal)')))
      : '',
    contents,
    faded(0.2, shape(dome, light)),
    line(dome),
    faded(0.7, line('M-52-8Q-54-50-22-64', '#fff', 5)),
    inked(
      lamps > 1
        ? shape('M-22-76L-26-98L-11-89L0-105L11-89L26-98L22-76Z', 'url(#metal)')
        : disc(0, -86, 9, 'url(#metal)'),
      shape('M-74 48H74L82 86H-82Z', 'url(#metal)'),
      ...Array.from({ length: lamps }, (_, i) =>
        disc((i - (lamps - 1) / 2) * 26, 67, 8, '#ff5468'),
      ),
    ),
  ].join('');
}

function cradle(): string {
  return [
    glow('warmth', 0, 0, 112, '#ffb36b'),
    at(6, -14, 0.62, egg()),
    inked(
      tube('M-34 50L-44 78M34 50L44 78', '#a8622f', 7),
      tube('M-78 68Q0 100 78 68', '#c9834d', 8),
      shape('M-78 4C-84-50-52-78-12-76L-36 4Z', '#2fb7a4'),
      shape('M-80 2H80C76 46 44 60 0 60C-44 60-76 46-80 2Z', '#e2a95c'),
      line('M-70 24H70M-54 43H54M-44 4l6 48M-15 4l2 55M15 4l-2 55M44 4l-6 48', '#a8622f', 2.5),
      tube('M-80 2H80', '#fff3df', 8),
    ),
    sparkle(66, -52, 14, GOLD),
  ].join('');
}

function warFreeCard(): string {
  return [
    glow('calm', 0, 0, 112, '#7fe3ff'),
    inked(
      box(-62, -88, 124, 176, 14, '#fff3df'),
      box(-52, -78, 104, 156, 8, '#23508f'),
      shape('M0-54Q20-40 40-42C42 6 30 38 0 56C-30 38-42 6-40-42Q-20-40 0-54Z', '#8fe0ff'),
      flat(shape('M0-51Q20-38 38-40C40 6 28 36 0 54Z', '#55b4ee')),
      line('M-17 0L-4 15L19-17', '#fff', 8),
    ),
  ].join('');
}

function happyWater(): string {
  return [
    glow('fizz', 0, 10, 108, '#ff7ab8'),
    inked(
      box(-15, -94, 30, 24, 5, '#c9834d'),
      shape('M-18-68H18V-36C80-10 72 86 0 86C-72 86-80-10-18-36Z', '#e8f7ff'),
      flat(
        shape('M-50 8Q-24-6 0 6T50 4C62 44 42 79 0 79C-42 79-60 46-50 8Z', '#ff6aa9'),
        disc(12, -14, 6, '#ff9cc7'),
        disc(-6, -30, 4, '#ff9cc7'),
      ),
      box(-25, -75, 50, 12, 6, '#e8f7ff'),
      line('M-28 36q7-10 14 0M14 36q7-10 14 0M-13 50q13 15 26 0', INK, 3.5),
    ),
    sparkle(66, -48, 13, '#fff'),
  ].join('');
}

const PROP_ART: Record<Prop, readonly [string, () => string]> = {
  generalIncubator: [
    'General incubator',
    (): string => incubator('general', sparkle(0, 0, 26, '#ffe9c9')),
  ],
  advancedIncubator: [
    'Advanced incubator',
    (): string => incubator('advanced', sparkle(0, 0, 32, '#e6fbff')),
  ],
  superIncubator: [
    'Super incubator',
    (): string => incubator('super', sparkle(0, 0, 38, '#fff8d6')),
  ],
  cradle: ['Zodiac cradle', cradle],
  warFreeCard: ['War-free card', warFreeCard],
  happyWater: ['Happy water', happyWater],
};

export function zodiacProp(prop: Prop): string {
  const [title, draw] = pick(PROP_ART, prop, 'prop');
  return picture(240, 240, title, at(120, 124, 1, draw()));
}

/** An egg on its cushion, or under the glass of the incubator that warms it. */
export function zodiacEgg({ incubator: kind }: { incubator?: Incubator | undefined } = {}): string {
  const figure = kind
    ? incubator(kind, at(0, -4, 0.68, egg()))
    : glow('warmth', 0, 0, 115, '#ff7a66') +
      inked(oval(0, 74, 70, 18, '#6d2a86')) +
      at(0, -6, 1, egg());
  return picture(
    240,
    240,
    kind ? 'An incubating zodiac egg' : 'A zodiac egg',
    at(120, 124, 1, figure),
  );
}
