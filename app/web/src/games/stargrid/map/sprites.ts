import { dataUri } from '@trine/art';

const MOST_BITMAPS = 400;

/** Rasterises each SVG once a size, because drawing an SVG every frame is far too slow. */
export class Sprites {
  private readonly images = new Map<string, HTMLImageElement>();
  private readonly bitmaps = new Map<string, HTMLCanvasElement>();

  constructor(private readonly onLoad: () => void) {}

  /** Undefined until the picture has loaded. */
  get(name: string, pixels: number, svg: () => string): HTMLCanvasElement | undefined {
    const key = `${name} ${pixels}`;
    const cached = this.bitmaps.get(key);
    if (cached) return cached;

    let image = this.images.get(name);
    if (!image) {
      image = new Image();
      image.onload = this.onLoad;
      image.src = dataUri(svg());
      this.images.set(name, image);
    }
    if (!image.complete || image.naturalWidth === 0) return undefined;

    const bitmap = document.createElement('canvas');
    bitmap.width = bitmap.height = pixels;
    bitmap.getContext('2d')?.drawImage(image, 0, 0, pixels, pixels);
    if (this.bitmaps.size >= MOST_BITMAPS) this.bitmaps.clear();
    this.bitmaps.set(key, bitmap);
    return bitmap;
  }
}
