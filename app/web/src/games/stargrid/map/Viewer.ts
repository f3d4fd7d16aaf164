import { type Camera, type Hex, type Region, hexAt, regionInView } from './geometry';
import { listenForGestures } from './gestures';
import { paint } from './paint';
import type { Scene } from './scene';
import { Sprites } from './sprites';

/** How long the view rests before its region is reported. */
const REST_MS = 200;

interface ViewerEvents {
  select: (hex: Hex) => void;
  rest: (region: Region) => void;
}

/** Owns the camera and the canvas outside React, so that a drag renders no component. */
export class Viewer {
  private camera: Camera = { x: 0, y: 0, scale: 36, width: 1, height: 1 };
  private scene: Scene = { planets: [] };
  private frame: number | undefined;
  private restTimer: number | undefined;
  private readonly sprites = new Sprites(() => this.repaint());
  private readonly listening = new AbortController();
  private readonly resizes: ResizeObserver;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly events: ViewerEvents,
  ) {
    const measure = (): void =>
      this.move((camera) => ({
        ...camera,
        width: canvas.clientWidth,
        height: canvas.clientHeight,
      }));
    measure();
    this.resizes = new ResizeObserver(measure);
    this.resizes.observe(canvas);
    listenForGestures(
      canvas,
      {
        move: (change) => this.move(change),
        tap: (pixel) => events.select(hexAt(this.camera, pixel)),
      },
      this.listening.signal,
    );
  }

  get middle(): Hex {
    return hexAt(this.camera, { x: this.camera.width / 2, y: this.camera.height / 2 });
  }

  show(scene: Scene): void {
    this.scene = scene;
    this.repaint();
  }

  move(change: (camera: Camera) => Camera): void {
    this.camera = change(this.camera);
    this.repaint();
    clearTimeout(this.restTimer);
    this.restTimer = window.setTimeout(() => this.events.rest(regionInView(this.camera)), REST_MS);
  }

  close(): void {
    this.listening.abort();
    this.resizes.disconnect();
    clearTimeout(this.restTimer);
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
  }

  private repaint(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      const { canvas, camera, sprites } = this;
      const pixelRatio = Math.min(devicePixelRatio, 2);
      const [width, height] = [
        Math.round(camera.width * pixelRatio),
        Math.round(camera.height * pixelRatio),
      ];
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
      const context = canvas.getContext('2d', { alpha: false });
      if (context) paint({ context, camera, sprites, pixelRatio }, this.scene);
    });
  }
}
