import { createRequire } from 'node:module';

import { renderAsync } from '@resvg/resvg-js';
import { LRUCache } from 'lru-cache';

import { HttpError } from './request';

const WIDTH = 640;
const CACHE_BYTES = 32 * 2 ** 20;
const MOST_WAITING = 64;

/** The server's own font, so that a picture is the same on a machine with none. */
const FONT = {
  loadSystemFonts: false,
  fontFiles: [createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf')],
  sansSerifFamily: 'DejaVu Sans',
};

/** Draws SVGs as PNGs, and keeps the latest. One is drawn at a time, off the main thread. */
export class PngCache {
  readonly #kept: LRUCache<string, Buffer>;
  readonly #waiting = new Map<string, Promise<Buffer>>();
  #last: Promise<unknown> = Promise.resolve();

  constructor(maxBytes = CACHE_BYTES) {
    this.#kept = new LRUCache({ maxSize: maxBytes, sizeCalculation: (png) => png.length });
  }

  /** `key` must differ wherever `svg` does. */
  async get(key: string, svg: string): Promise<Buffer> {
    const known = this.#kept.get(key) ?? this.#waiting.get(key);
    if (known) return known;
    if (this.#waiting.size >= MOST_WAITING) {
      throw new HttpError(429, 'The server is drawing many pictures. Try again in a moment.', 1);
    }
    const drawing = this.#last.then(() => this.#draw(key, svg));
    this.#waiting.set(key, drawing);
    this.#last = drawing.catch(() => undefined);
    return drawing;
  }

  async #draw(key: string, svg: string): Promise<Buffer> {
    try {
      const image = await renderAsync(svg, { font: FONT, fitTo: { mode: 'width', value: WIDTH } });
      const png = image.asPng();
      this.#kept.set(key, png);
      return png;
    } finally {
      this.#waiting.delete(key);
    }
  }
}
