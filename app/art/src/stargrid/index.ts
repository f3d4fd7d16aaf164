import {
  INK,
  around,
  at,
  box,
  capitalise,
  clipped,
  disc,
  faded,
  flat,
  glow,
  inked,
  label,
  line,
  linear,
  mirror,
  oval,
  pick,
  picture,
  radial,
  shape,
  stars,
  stroked,
  turned,
  wholeNumber,
} from '../svg';

export const STAR_ELEMENTS = ['water', 'earth'] as const;
export type StarElement = (typeof STAR_ELEMENTS)[number];

export interface CounterTraits {
  element: StarElement;
  raider: boolean;
  level: number;
}

export interface PlanetTraits {
  element: StarElement;
  level: number;
}

const PALETTES: Record<StarElement, { light: string; main: string; deep: string }> = {
  water: { light: '#b8f3ff', main: '#35b6f2', deep: '#14418f' },
  earth: { light: '#ffe3a8', main: '#e8993a', deep: '#6e3517' },
};

const RAIDER_RED = '#ff4d61';
const HEXAGON = 'M0-100L86.6-50V50L0 100L-86.6 50V-50Z';

function space(tint: string): string {
  return (
    radial('space', [tint, '#070b1e']) + box(0, 0, 320, 320, 0, 'url(#space)') + stars(46, 320, 320)
  );
}

function caption(text: string, colour: string): string {
  return (
    stroked(colour, 1.5, box(62, 276, 196, 30, 15, '#0a1029')) + label(text, 160, 296, 14, colour)
  );
}

/** Water ships are swept and Earth ships are armoured. Both gain parts at levels 2, 4 and 8. */
export function ship({ element, raider, level }: CounterTraits): string {
  const { light, main, deep } = pick(PALETTES, element, 'element');
  const water = element === 'water';
  return [
    linear('hull', ['#ffffff', '#9fb0cc']),
    linear('wing', [main, deep]),
    flat(shape('M-14 54Q0 122 14 54Z', main), shape('M-7 54Q0 96 7 54Z', '#fff')),
    inked(
      mirror(
        level >= 8 ? shape('M20-6L82-58L70 6L40 30Z', '#ffd257') : '',
        raider
          ? box(44, -52, 9, 76, 3, '#3a3f58') + shape('M41-48L48.5-78L56-48Z', RAIDER_RED)
          : '',
        level >= 4 ? shape('M12-52L38-30L36-14L14-20Z', 'url(#wing)') : '',
        shape(
          water ? 'M14-26C46-10 82 20 84 66C62 46 42 42 16 46Z' : 'M18-20L58-4L80 24V58L56 44H18Z',
          'url(#wing)',
        ),
        line(water ? 'M34 6Q58 22 68 42' : 'M34 4L52 12L67 31', raider ? RAIDER_RED : light, 4),
        level >= 2
          ? flat(shape('M27 60Q34 96 41 60Z', light)) + box(25, 26, 18, 36, 6, 'url(#hull)')
          : '',
      ),
      shape(
        water
          ? 'M0-84C22-56 30 0 18 58H-18C-30 0-22-56 0-84Z'
          : 'M-11-74H11L26-36V36L17 58H-17L-26 36V-36Z',
        'url(#hull)',
      ),
      shape(
        water ? 'M0-46C14-26 14-6 0-6C-14-6-14-26 0-46Z' : 'M-7-44H7L13-14H-13Z',
        raider ? RAIDER_RED : main,
      ),
      line('M-10 16H10M-10 27H10M-8 38H8', deep, 3),
    ),
  ].join('');
}

export function counter(traits: CounterTraits): string {
  const { light, main, deep } = pick(PALETTES, traits.element, 'element');
  const level = wholeNumber(traits.level, 'level');
  const name = `${capitalise(traits.element)} ${traits.raider ? 'Raider' : 'Counter'}`;
  return picture(
    320,
    320,
    `${name}, level ${level}`,
    space(deep),
    glow('halo', 160, 146, 140, main),
    at(
      160,
      146,
      1.26,
      faded(0.5, shape(HEXAGON, '#0a1029')),
      line(HEXAGON, traits.raider ? RAIDER_RED : light, 2.5),
    ),
    at(160, 142, 1.04, ship(traits)),
    caption(`${name.toUpperCase()} · ${level}`, light),
  );
}

/** The ship alone, without a backdrop, as it stands on the map. */
export function counterToken(traits: CounterTraits): string {
  return picture(200, 200, `${capitalise(traits.element)} Counter`, at(100, 94, 1, ship(traits)));
}

export function driver({ level }: { level: number }): string {
  return picture(
    320,
    320,
    `Driver, level ${wholeNumber(level, 'level')}`,
    space('#3b2a8c'),
    glow('halo', 160, 140, 140, '#8f7bff'),
    linear('suit', ['#ffffff', '#9fb0cc']),
    linear('visor', ['#1a1f55', '#5b3fd1', '#35d6f2'], 0.6),
    at(
      160,
      140,
      1.1,
      inked(
        shape('M-92 170C-96 90-60 70 0 70C60 70 96 90 92 170Z', 'url(#suit)'),
        box(-44, 56, 88, 24, 10, '#4a5078'),
        line('M68-20L78-76', '#cdd7ea', 4),
        disc(79, -80, 6, RAIDER_RED),
        mirror(box(60, -24, 20, 50, 9, '#6f63d9')),
        oval(0, -4, 70, 72, 'url(#suit)'),
        shape('M-52-16C-52-52 52-52 52-16C54 24 30 44 0 44C-30 44-54 24-52-16Z', 'url(#visor)'),
        faded(0.8, line('M-38-14Q-34-30-12-32', '#fff', 5)),
        flat(disc(22, 10, 10, '#ffcf7a'), disc(-6, 18, 2, '#fff'), disc(30, -18, 2, '#fff')),
        ...Array.from({ length: Math.min(5, 1 + Math.floor(level / 2)) }, (_, i) =>
          line(`M${30 + i * 9} 94v14`, '#e0a010', 5),
        ),
      ),
    ),
    caption(`DRIVER · ${level}`, '#d9d2ff'),
  );
}

/** A planet at the origin, 62 units in radius. It gains a moon at level 1, a ring at 3 and a second moon at 6. */
export function globe({ element, level }: PlanetTraits): string {
  const { light, main, deep } = pick(PALETTES, element, 'element');
  const ring = (sweep: number): string =>
    level >= 3 ? turned(-18, line(`M-92 0A92 22 0 0 ${sweep} 92 0`, light, 6)) : '';
  const surface =
    element === 'water'
      ? line(
          'M-70-26q18-14 36 0t36 0t36 0t36 0M-78 6q18-14 36 0t36 0t36 0t36 0M-62 36q18-14 36 0t36 0t36 0',
          light,
          7,
        )
      : shape('M-60-30Q-30-50-14-28T-26 4T-64 6ZM10 14Q34-6 58 12T30 52Q4 44 10 14Z', deep) +
        disc(26, -32, 10, deep) +
        disc(-24, 36, 7, deep);
  return [
    glow(`air-${element}`, 0, 0, 98, main),
    radial(`ground-${element}`, [light, main, deep], 0.32, 0.28),
    ring(1),
    clipped(
      'globe',
      disc(0, 0, 62, '#000'),
      disc(0, 0, 62, `url(#ground-${element})`),
      faded(0.45, surface),
      faded(0.35, shape('M30-62C66 0 20 60-56 40L0 90L90 40Z', INK)),
    ),
    ring(0),
    level >= 1 ? disc(66, -62, 9, '#e3e9f7') : '',
    level >= 6 ? disc(-68, 62, 7, '#ffd257') : '',
  ].join('');
}

export function planet(traits: PlanetTraits): string {
  const title = `${capitalise(traits.element)} planet, level ${wholeNumber(traits.level, 'level')}`;
  return picture(200, 200, title, at(100, 100, 1, globe(traits)));
}

/** The logo of WATER or EARTH. Wallets crop it to a circle. */
export function starToken(element: StarElement): string {
  const { light } = pick(PALETTES, element, 'element');
  return picture(
    200,
    200,
    element.toUpperCase(),
    stroked(light, 6, disc(100, 100, 96, '#0a1029')),
    at(100, 100, 1, globe({ element, level: 0 })),
  );
}

/** Seven cells of the map at the origin. */
export function hexCluster(colour: string): string {
  const cell = line(HEXAGON, colour, 2);
  return cell + around(6, at(173.2, 0, 1, cell));
}
