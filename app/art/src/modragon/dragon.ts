import {
  INK,
  around,
  at,
  box,
  capitalise,
  disc,
  eggShell,
  eye,
  faded,
  flat,
  glow,
  inked,
  line,
  mirror,
  oval,
  pick,
  picture,
  radial,
  scatter,
  shape,
  sparkle,
  stroked,
  tube,
  wholeNumber,
} from '../svg';
import {
  type Element,
  type Palette,
  type Quality,
  QUALITIES,
  QUALITY_COLOURS,
  badgeRow,
  glyph,
  palette,
} from './elements';

export interface DragonTraits {
  quality: Quality;
  /** In order: the first is the main element. */
  elements: readonly Element[];
  /** From 0. */
  variant: number;
}

export interface DragonEggTraits {
  quality: Quality;
  /** The pool that the dragon's elements will be drawn from. */
  elements: readonly Element[];
}

const HORNS: Record<Element, string> = {
  fire: 'M18-72C14-92 30-96 28-118C42-106 40-98 42-92L50-104C58-84 50-68 40-58Z',
  water: 'M22-72Q40-104 72-98Q62-90 72-80Q60-76 66-62Q54-62 44-52Z',
  wood: 'M20-72L26-94L18-110L27-113L34-99L46-116L53-110L39-88L56-90L57-81L38-76L36-62Z',
  earth: 'M18-72L30-98L56-100L68-80L56-58L52-78L42-78L40-58Z',
  light: 'M18-72L38-120L42-88L62-96L42-58Z',
  dark: 'M22-72C48-76 54-94 42-118C76-100 72-66 42-54Z',
};

const WINGS: Record<Element, string> = {
  fire: 'M0 0C10-40 40-66 84-72Q72-56 92-44Q72-38 86-16Q64-18 68 8Q44-2 36 24Z',
  water: 'M0 0C8-44 50-70 88-54Q94-34 76-28Q86-8 62-4Q64 18 30 22Z',
  wood: 'M0 0C0-46 44-70 88-66C86-44 72-30 56-24Q74-22 84-10C64 18 30 26 0 12Z',
  earth: 'M0 0L26-52L70-64L90-30L68-28L74 2L48-2L36 24Z',
  light: 'M0 0C10-44 50-62 92-74Q92-52 72-42L88-42Q82-22 62-18L76-14Q64 4 46 2L54 10Q26 26 0 12Z',
  dark: 'M0 0L34-62L32-76L46-64Q84-54 94-14Q76-28 66-2Q50-16 38 18Q22 2 6 20Z',
};

function requireElements(elements: readonly Element[]): [Element, ...Element[]] {
  const [main, ...rest] = elements;
  if (main === undefined) throw new RangeError('A dragon or an egg needs at least one element.');
  return [main, ...rest];
}

function backdrop(quality: Quality, tint: Palette): string {
  const rank = QUALITIES.indexOf(quality);
  const colour = pick(QUALITY_COLOURS, quality, 'quality');
  return [
    radial('sky', [tint.deep, '#100d1f']),
    box(0, 0, 320, 320, 0, 'url(#sky)'),
    rank >= 3
      ? faded(0.12, at(160, 150, 1, around(rank * 4, shape('M0 0L-18-260H18Z', colour))))
      : '',
    glow('aura', 160, 150, 150, tint.main),
    scatter(rank * 3, 290, 230, (x, y, i) => sparkle(x + 15, y + 15, 4 + (i % 3) * 2, colour)),
    faded(0.4, oval(160, 254, 84, 12, INK)),
    stroked(colour, 4, box(6, 6, 308, 308, 16, 'none')),
  ].join('');
}

function face(variant: number, skin: Palette): string {
  const open = flat(oval(22, -40, 12, 13, '#fff')) + eye(21, -39, 8.5);
  switch (variant % 3) {
    case 0:
      return mirror(open) + line('M-14-8Q0 3 14-8', INK, 2.5);
    case 1:
      return (
        mirror(
          open,
          flat(shape('M7-44L36-56L7-58Z', skin.main)),
          line('M9-45L35-55'),
          stroked(INK, 2, shape('M8-6l4 10 5-12z', '#fff')),
        ) +
        line('M-19-9Q0-2 19-9', INK, 2.5) +
        flat(mirror(shape('M50-40l-12 5 12 4zM49-27l-11 2 9 6z', skin.deep)))
      );
    default:
      return (
        mirror(line('M12-37q10-14 20 0', INK, 4)) +
        shape('M-12-10H12Q10 3 0 3Q-10 3-12-10Z', '#c2384f') +
        flat(
          disc(-14, -62, 5, skin.light),
          disc(2, -68, 4, skin.light),
          disc(14, -59, 3.5, skin.light),
        )
      );
  }
}

/**
 * A dragon at the origin. Its elements, in order, give the body and horns, the wings, the belly,
 * the tail and the brow gem, so that no two forms look alike.
 */
export function dragonFigure({ quality, elements, variant }: DragonTraits): string {
  const [main, wings = main, belly = main, tail = main, gem] = requireElements(elements);
  const rank = QUALITIES.indexOf(quality);
  const skin = palette(main);
  const wing = palette(wings);
  // Variants differ in shade too, so that they can be told apart when small or grey.
  const shade = (['main', 'deep', 'light'] as const)[wholeNumber(variant, 'variant') % 3] ?? 'main';
  return inked(
    mirror(
      at(
        26,
        22,
        0.72 + rank * 0.11,
        shape(WINGS[wings], wing[shade]),
        faded(
          0.7,
          line('M6 2L66-48M8 4L62-18M10 8L42 2', shade === 'light' ? wing.deep : wing.light, 2.5),
        ),
      ),
    ),
    tube('M24 78Q78 96 88 58', skin.main, 13),
    at(90, 46, 1.7, stroked(INK, 1.6, glyph(tail, palette(tail).main))),
    shape('M-26-4C-52 34-54 92 0 92C54 92 52 34 26-4Z', skin.main),
    oval(0, 52, 26, 35, belly === main ? skin.light : palette(belly).main),
    belly === main
      ? faded(0.4, line('M-20 38H20M-23 52H23M-20 66H20', skin.deep, 2))
      : at(0, 56, 1.3, flat(glyph(belly, '#fff'))),
    mirror(
      oval(36, 86, 19, 12, skin.main),
      line('M36 90v7M45 89v6', INK, 2),
      shape('M38 22Q44 44 26 48Q16 44 24 28', skin.main),
      shape(HORNS[main], shade === 'deep' ? skin.deep : skin.light),
      shape('M46-46L68-42L56-30L64-18L44-16Z', wing.main),
    ),
    shape('M-11-76L0-98L11-76Z', skin.deep),
    shape('M0-80C34-80 52-58 52-32C52-4 28 8 0 8C-28 8-52-4-52-32C-52-58-34-80 0-80Z', skin.main),
    flat(oval(0, -12, 30, 17, skin.light), mirror(oval(8, -19, 2.5, 2, INK))),
    face(variant, skin),
    gem
      ? shape('M0-78l11 13-11 14-11-14z', palette(gem).main) +
          tube('M-30-116Q0-132 30-116', '#ffe98a', 3)
      : '',
  );
}

export function dragon(traits: DragonTraits): string {
  const elements = requireElements(traits.elements);
  const scale = 0.9 + QUALITIES.indexOf(traits.quality) * 0.03;
  return picture(
    320,
    320,
    `${capitalise(traits.quality)} ${elements.map(capitalise).join('-')} dragon`,
    backdrop(traits.quality, palette(elements[0])),
    at(160, 252 - 98 * scale, scale, dragonFigure(traits)),
    at(160, 289, 0.92, badgeRow(elements, true)),
  );
}

const SPOTS = [
  [-26, -26, 13],
  [28, 2, 16],
  [-22, 36, 15],
  [16, -48, 10],
  [26, 52, 12],
  [-56, 4, 11],
] as const;

export function dragonEgg({ quality, elements }: DragonEggTraits): string {
  const pool = requireElements(elements);
  const colour = pick(QUALITY_COLOURS, quality, 'quality');
  const spots = SPOTS.map(([x, y, radius], i) =>
    disc(x, y, radius, palette(pool[i % pool.length] ?? pool[0]).main),
  );
  return picture(
    320,
    320,
    `${capitalise(quality)} dragon egg`,
    backdrop(quality, { light: colour, main: colour, deep: '#2c2750' }),
    at(
      160,
      148,
      1.15,
      eggShell(['#ffffff', colour, colour], stroked('#fff', 2.5, ...spots)),
      inked(
        shape('M-76 54Q0 84 76 54Q70 96 0 96Q-70 96-76 54Z', '#a9713a'),
        line('M-60 70l34 14M-34 72l44 16M4 76l36 8M62 68L30 88M20 75L-16 90', '#6b421f', 2.5),
      ),
    ),
    at(160, 289, 0.92, badgeRow(pool, false)),
  );
}
