import {
  at,
  box,
  capitalise,
  disc,
  faded,
  flat,
  glow,
  inked,
  line,
  linear,
  pick,
  picture,
  shape,
  sparkle,
  stars,
} from '../svg';
import { type Element, badge, glyph, palette } from './elements';

/** Light and Dark dragons share the last one. */
export const HABITATS = ['fire', 'water', 'wood', 'earth', 'lightDark'] as const;
export type Habitat = (typeof HABITATS)[number];

function tree(x: number, y: number, scale: number, fill: string): string {
  return at(
    x,
    y,
    scale,
    box(-5, -10, 10, 30, 0, '#3b2616'),
    shape('M0-90L24-50H13L34-18H20L42 6H-42L-20-18H-34L-13-50H-24Z', fill),
  );
}

interface Place {
  name: string;
  element: Element;
  sky: readonly string[];
  scene: () => string;
}

const PLACES: Record<Habitat, Place> = {
  fire: {
    name: 'Fire',
    element: 'fire',
    sky: ['#2b0d1c', '#a82c22', '#ff9a45'],
    scene: () =>
      glow('heat', 200, 70, 110, '#ffcf5c') +
      shape('M0 170L60 110L120 160L300 150L350 104L400 150V220H0Z', '#5a1a1e') +
      shape('M70 220L172 76H228L330 220Z', '#33121a') +
      shape('M172 76H228L244 104L226 98L222 140L206 106L194 164L184 104L158 106Z', '#ff7a2e') +
      disc(186, 50, 5, '#ffd257') +
      disc(214, 36, 4, '#ff9a45') +
      disc(226, 58, 3, '#ffd257') +
      shape('M0 204Q100 186 200 204T400 200V220H0Z', '#f4573b'),
  },
  water: {
    name: 'Water',
    element: 'water',
    sky: ['#12306b', '#3a8fe0', '#c4f0ff'],
    scene: () =>
      disc(310, 62, 26, '#f0fbff') +
      shape('M60 160L84 70L130 56L176 84L196 160Z', '#1c4572') +
      shape('M116 60L140 62L148 160H112Z', '#d9f6ff') +
      shape('M0 150Q50 134 100 150T200 150T300 150T400 150V220H0Z', '#2b86d6') +
      shape('M0 184Q50 204 100 184T200 184T300 184T400 184V220H0Z', '#17549f') +
      line('M230 168q14-8 28 0M40 172q14-8 28 0M320 204q14-8 28 0', '#c4f0ff', 3),
  },
  wood: {
    name: 'Wood',
    element: 'wood',
    sky: ['#0f3a34', '#3f9a62', '#e2f7a8'],
    scene: () =>
      glow('sun', 210, 90, 110, '#f7ffc4') +
      shape('M0 160Q100 120 220 156T400 140V220H0Z', '#3a8f4b') +
      tree(140, 146, 0.7, '#2c7a45') +
      tree(268, 156, 0.8, '#2c7a45') +
      shape('M0 196Q140 170 400 200V220H0Z', '#1c5a34') +
      tree(56, 184, 1.5, '#14472e') +
      tree(348, 188, 1.35, '#14472e') +
      sparkle(200, 140, 5, '#f7ffc4') +
      sparkle(110, 70, 4, '#f7ffc4'),
  },
  earth: {
    name: 'Earth',
    element: 'earth',
    sky: ['#4a2a3a', '#cf8447', '#ffe0a1'],
    scene: () =>
      disc(210, 120, 42, '#fff0c7') +
      shape(
        'M10 190L40 84H112L128 130H152L170 190ZM250 190L272 106H304L310 66H356L390 190Z',
        '#8f522b',
      ) +
      line('M38 108H112M30 146H148M274 126H366M262 158H376', '#b9814a', 5) +
      shape('M0 180Q120 164 220 184T400 176V220H0Z', '#5f371d'),
  },
  lightDark: {
    name: 'Light and Dark',
    element: 'dark',
    sky: ['#120b2e', '#4a2c96', '#f2c46b'],
    scene: () =>
      stars(30, 400, 140) +
      glow('corona', 200, 78, 90, '#ffe98a') +
      disc(200, 78, 38, '#fff3b8') +
      disc(209, 74, 35, '#1c1142') +
      shape(
        'M0 220V176L44 110L70 170L104 136L140 190H260L300 126L326 168L362 100L400 172V220Z',
        '#22144a',
      ) +
      shape('M186 204L192 152L200 140L208 152L214 204Z', '#ffe98a'),
  },
};

export function habitat(name: Habitat): string {
  const place = pick(PLACES, name, 'habitat');
  return picture(
    400,
    220,
    `${place.name} habitat`,
    linear('sky', place.sky),
    box(0, 0, 400, 220, 0, 'url(#sky)'),
    place.scene(),
  );
}

export function stone(name: Habitat): string {
  const place = pick(PLACES, name, 'habitat');
  const { light, main, deep } = palette(place.element);
  return picture(
    120,
    120,
    `${place.name} stone`,
    at(
      60,
      60,
      1,
      inked(shape('M0-52L44-26V26L0 52L-44 26V-26Z', main)),
      faded(
        0.7,
        shape('M0-50L-42-25V25L-28 16V-16L0-33Z', name === 'lightDark' ? '#ffdb57' : light),
        shape('M0 50L42 25V-25L28-16V16L0 33Z', deep),
      ),
      at(0, 0, 1.6, flat(glyph(place.element, '#fff'))),
    ),
  );
}

export function elementBadge(element: Element): string {
  return picture(40, 40, capitalise(element), at(20, 20, 1, badge(element)));
}
