import { INK, around, at, disc, inked, line, pick, shape, stroked } from '../svg';

export const ELEMENTS = ['fire', 'water', 'wood', 'earth', 'light', 'dark'] as const;
export type Element = (typeof ELEMENTS)[number];

/** From the lowest to the highest. */
export const QUALITIES = ['common', 'uncommon', 'rare', 'epic', 'legendary'] as const;
export type Quality = (typeof QUALITIES)[number];

export interface Palette {
  light: string;
  main: string;
  deep: string;
}

const PALETTES: Record<Element, Palette> = {
  fire: { light: '#ffc9a1', main: '#f4573b', deep: '#7a1a1c' },
  water: { light: '#c4f0ff', main: '#3aa5f0', deep: '#143d80' },
  wood: { light: '#dcf7b0', main: '#57c155', deep: '#175231' },
  earth: { light: '#f0d9b0', main: '#b9814a', deep: '#51321c' },
  light: { light: '#fffbe3', main: '#ffdb57', deep: '#96691a' },
  dark: { light: '#d9c4ff', main: '#8257d6', deep: '#27164f' },
};

export const QUALITY_COLOURS: Record<Quality, string> = {
  common: '#b9c2cf',
  uncommon: '#62d67e',
  rare: '#55aeff',
  epic: '#c983ff',
  legendary: '#ffc53d',
};

const GLYPHS: Record<Element, (fill: string) => string> = {
  fire: (fill) => shape('M1-12C3-5 9-3 9 4C9 14-9 14-9 4C-9 0-6-2-5-6L-2-2Q-3-8 1-12Z', fill),
  water: (fill) => shape('M0-12C4-5 8-1 8 4C8 14-8 14-8 4C-8-1-4-5 0-12Z', fill),
  wood: (fill) => shape('M10-10C12 6 2 12-6 8L-9 11L-11 9L-8 6C-11-4-2-11 10-10Z', fill),
  earth: (fill) => shape('M-12 8L-3-10L2-1L5-5L12 8Z', fill),
  light: (fill) => disc(0, 0, 5, fill) + around(8, shape('M-2-7L0-12L2-7Z', fill)),
  dark: (fill) => shape('M3-11A11 11 0 1 0 11 4A8.5 8.5 0 0 1 3-11Z', fill),
};

export function palette(element: Element): Palette {
  return pick(PALETTES, element, 'element');
}

/** The element's symbol at the origin, 24 units across. */
export function glyph(element: Element, fill: string): string {
  return pick(GLYPHS, element, 'element')(fill);
}

export function badge(element: Element): string {
  const { main, deep } = palette(element);
  return inked(disc(0, 0, 17, main)) + glyph(element, element === 'light' ? deep : '#fff');
}

/** A row of badges centred on the origin. A main element is larger and wears a crown. */
export function badgeRow(elements: readonly Element[], markMain: boolean): string {
  return elements
    .map((element, i) => {
      const x = (i - (elements.length - 1) / 2) * 36;
      if (i > 0 || !markMain) return at(x, 0, 0.82, badge(element));
      const crown = stroked(
        INK,
        2,
        shape('M-10-15L-12-27L-5-22L0-30L5-22L12-27L10-15Z', '#ffd257'),
      );
      return at(x, 0, 1, crown, badge(element), line('M0-17A17 17 0 1 0 .1-17', '#ffd257', 2));
    })
    .join('');
}
