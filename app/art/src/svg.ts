/** The outline that every creature and object shares. */
export const INK = '#1d1226';

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** Makes any text safe in SVG. Characters that XML forbids become U+FFFD. */
export function escapeText(text: string): string {
  return text
    .replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character)
    .replace(/[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd');
}

/** An address for an `<img>` or a canvas image. */
export function dataUri(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export function picture(width: number, height: number, title: string, ...parts: string[]): string {
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" ` +
    `width="${width * 2}" height="${height * 2}" role="img">` +
    `<title>${escapeText(title)}</title>${parts.join('')}</svg>`
  );
}

export function shape(outline: string, fill: string): string {
  return `<path d="${outline}" fill="${fill}"/>`;
}

export function disc(x: number, y: number, radius: number, fill: string): string {
  return `<circle cx="${round(x)}" cy="${round(y)}" r="${round(radius)}" fill="${fill}"/>`;
}

export function oval(x: number, y: number, rx: number, ry: number, fill: string): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;
}

export function box(x: number, y: number, w: number, h: number, rx: number, fill: string): string {
  return `<rect x="${x}" y="${y}" width="${w}" height="${h}" rx="${rx}" fill="${fill}"/>`;
}

export function line(outline: string, colour: string = INK, width: number = 3): string {
  return (
    `<path d="${outline}" fill="none" stroke="${colour}" stroke-width="${width}" ` +
    `stroke-linecap="round" stroke-linejoin="round"/>`
  );
}

/** A thick line with an outline of its own: a tail, a horn, a coil. */
export function tube(outline: string, colour: string, width: number): string {
  return line(outline, INK, width + 6) + line(outline, colour, width);
}

export function stroked(colour: string, width: number, ...parts: string[]): string {
  return `<g stroke="${colour}" stroke-width="${width}" stroke-linejoin="round">${parts.join('')}</g>`;
}

export function inked(...parts: string[]): string {
  return stroked(INK, 3, ...parts);
}

/** Leaves the outline off markings inside an inked figure. */
export function flat(...parts: string[]): string {
  return `<g stroke="none">${parts.join('')}</g>`;
}

export function faded(opacity: number, ...parts: string[]): string {
  return `<g opacity="${round(opacity)}">${parts.join('')}</g>`;
}

/** Draws the parts, and their reflection in the vertical axis. */
export function mirror(...parts: string[]): string {
  const half = parts.join('');
  return `${half}<g transform="scale(-1 1)">${half}</g>`;
}

export function at(x: number, y: number, scale: number, ...parts: string[]): string {
  return `<g transform="translate(${round(x)} ${round(y)}) scale(${round(scale)})">${parts.join('')}</g>`;
}

export function turned(degrees: number, ...parts: string[]): string {
  return `<g transform="rotate(${round(degrees)})">${parts.join('')}</g>`;
}

/** Repeats the parts evenly around the origin. */
export function around(count: number, ...parts: string[]): string {
  return Array.from({ length: count }, (_, i) => turned((360 * i) / count, ...parts)).join('');
}

export function clipped(id: string, mask: string, ...parts: string[]): string {
  return `<clipPath id="${id}">${mask}</clipPath><g clip-path="url(#${id})">${parts.join('')}</g>`;
}

function stops(colours: readonly string[]): string {
  return colours
    .map(
      (colour, i) => `<stop offset="${round(i / (colours.length - 1))}" stop-color="${colour}"/>`,
    )
    .join('');
}

export function linear(id: string, colours: readonly string[], slant: number = 0): string {
  return `<linearGradient id="${id}" x1="0" y1="0" x2="${slant}" y2="1">${stops(colours)}</linearGradient>`;
}

export function radial(id: string, colours: readonly string[], x = 0.5, y = 0.45): string {
  return `<radialGradient id="${id}" cx="${x}" cy="${y}" r=".75">${stops(colours)}</radialGradient>`;
}

export function glow(id: string, x: number, y: number, radius: number, colour: string): string {
  return (
    `<radialGradient id="${id}"><stop stop-color="${colour}" stop-opacity=".7"/>` +
    `<stop offset="1" stop-color="${colour}" stop-opacity="0"/></radialGradient>` +
    disc(x, y, radius, `url(#${id})`)
  );
}

export function label(
  text: string,
  x: number,
  y: number,
  size: number,
  fill: string,
  anchor: 'start' | 'middle' | 'end' = 'middle',
): string {
  return (
    `<text x="${x}" y="${y}" font-size="${size}" fill="${fill}" stroke="none" text-anchor="${anchor}" ` +
    `font-family="'Trebuchet MS',Verdana,sans-serif" font-weight="700">${escapeText(text)}</text>`
  );
}

export function sparkle(x: number, y: number, size: number, fill: string): string {
  return at(x, y, size / 10, flat(shape('M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z', fill)));
}

export function eye(x: number, y: number, radius: number = 7): string {
  return flat(
    disc(x, y, radius, INK),
    disc(x - radius * 0.3, y - radius * 0.35, radius * 0.36, '#fff'),
  );
}

/** Points spread evenly but not in rows (the R2 sequence), the same on every call. */
export function scatter(
  count: number,
  width: number,
  height: number,
  draw: (x: number, y: number, index: number) => string,
): string {
  return Array.from({ length: count }, (_, i) =>
    draw(((0.5 + i * 0.7548777) % 1) * width, ((0.1 + i * 0.5698403) % 1) * height, i),
  ).join('');
}

export function stars(count: number, width: number, height: number): string {
  return scatter(count, width, height, (x, y, i) =>
    faded(
      0.25 + (i % 4) * 0.17,
      disc(x + ((i * i) % 17), y + ((i * i * i) % 13), 0.7 + (i % 3) * 0.45, '#fff'),
    ),
  );
}

export const EGG_OUTLINE =
  'M0-80C36-80 62-22 62 18C62 56 36 80 0 80C-36 80-62 56-62 18C-62-22-36-80 0-80Z';

/** An egg at the origin, with `pattern` painted on its shell. */
export function eggShell(colours: readonly string[], ...pattern: string[]): string {
  return (
    radial('shell', colours, 0.35, 0.3) +
    clipped('egg', shape(EGG_OUTLINE, '#000'), shape(EGG_OUTLINE, 'url(#shell)'), ...pattern) +
    faded(0.55, line('M-38-22Q-32-48-16-60', '#fff', 7)) +
    line(EGG_OUTLINE)
  );
}

export function capitalise(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** Looks a trait up, and names it if a caller without types passed an unknown one. */
export function pick<Key extends string, Value>(
  table: Record<Key, Value>,
  key: Key,
  trait: string,
): Value {
  if (!Object.hasOwn(table, key)) {
    throw new RangeError(
      `Unknown ${trait} "${key}". Use one of: ${Object.keys(table).join(', ')}.`,
    );
  }
  return table[key];
}

export function wholeNumber(value: number, trait: string): number {
  if (!Number.isSafeInteger(value) || value < 0) {
    throw new RangeError(`The ${trait} must be a whole number from 0, not ${String(value)}.`);
  }
  return value;
}

function round(value: number): number {
  return Math.round(value * 100) / 100;
}
