import { type Camera, type Point, panned, zoomed } from './geometry';

/** A press that strays less than this many pixels is a tap. */
const TAP_SLOP = 6;

interface Handlers {
  move: (change: (camera: Camera) => Camera) => void;
  tap: (pixel: Point) => void;
}

/** Drag pans, the wheel and a pinch zoom, and a tap selects. Listens until `signal` aborts. */
export function listenForGestures(
  canvas: HTMLCanvasElement,
  { move, tap }: Handlers,
  signal: AbortSignal,
): void {
  const pointers = new Map<number, Point>();
  let tapStart: Point | undefined;
  const pixelOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });
  const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
    tapStart = pointers.size === 1 ? pixelOf(event) : undefined;
  };

  const drag = (event: PointerEvent): void => {
    const from = pointers.get(event.pointerId);
    const to = pixelOf(event);
    if (!from || (tapStart && distance(tapStart, to) < TAP_SLOP)) return;
    tapStart = undefined;
    pointers.set(event.pointerId, to);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return move((camera) => panned(camera, to.x - from.x, to.y - from.y));

    const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    const spread = Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1);
    move((camera) =>
      zoomed(panned(camera, (to.x - from.x) / 2, (to.y - from.y) / 2), spread, middle),
    );
  };

  const release = (event: PointerEvent): void => {
    if (pointers.delete(event.pointerId) && tapStart && event.type === 'pointerup') tap(tapStart);
    tapStart = undefined;
  };

  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels =
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    move((camera) => zoomed(camera, Math.exp(-pixels / 500), pixelOf(event)));
  };

  canvas.addEventListener('pointerdown', press, { signal });
  canvas.addEventListener('pointermove', drag, { signal });
  canvas.addEventListener('pointerup', release, { signal });
  canvas.addEventListener('pointercancel', release, { signal });
  canvas.addEventListener('wheel', wheel, { signal, passive: false });
}
