/** An axial cell. */
export interface Hex {
  q: number;
  s: number;
}

export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are the middle of the view in cell radii; `scale` is pixels a cell radius. */
export interface Camera extends Point {
  scale: number;
  width: number;
  height: number;
}

/** The cells in view lie within these bounds, ends included. */
export interface Region {
  minQ: number;
  maxQ: number;
  minS: number;
  maxS: number;
}

export const ROOT_3 = Math.sqrt(3);
const MIN_SCALE = 3;
const MAX_SCALE = 80;

export function sameHex(a: Hex | undefined, b: Hex | undefined): boolean {
  return a?.q === b?.q && a?.s === b?.s;
}

export function centreOf({ q, s }: Hex): Point {
  return { x: ROOT_3 * (q + s / 2), y: 1.5 * s };
}

export function toScreen(camera: Camera, hex: Hex): Point {
  const { x, y } = centreOf(hex);
  return {
    x: (x - camera.x) * camera.scale + camera.width / 2,
    y: (y - camera.y) * camera.scale + camera.height / 2,
  };
}

function toWorld(camera: Camera, { x, y }: Point): Point {
  return {
    x: camera.x + (x - camera.width / 2) / camera.scale,
    y: camera.y + (y - camera.height / 2) / camera.scale,
  };
}

export function hexAt(camera: Camera, pixel: Point): Hex {
  const { x, y } = toWorld(camera, pixel);
  const exactS = y / 1.5;
  const exactQ = x / ROOT_3 - exactS / 2;
  const exactR = -exactQ - exactS;
  let [q, s] = [Math.round(exactQ), Math.round(exactS)];
  const r = Math.round(exactR);
  // The three cube coordinates sum to 0, so the one that rounded furthest gives way.
  const [offQ, offS, offR] = [Math.abs(q - exactQ), Math.abs(s - exactS), Math.abs(r - exactR)];
  if (offQ > offS && offQ > offR) q = -s - r;
  else if (offS > offR) s = -q - r;
  // Adding 0 turns -0 into 0.
  return { q: q + 0, s: s + 0 };
}

export function panned(camera: Camera, dx: number, dy: number): Camera {
  return { ...camera, x: camera.x - dx / camera.scale, y: camera.y - dy / camera.scale };
}

/** Keeps whatever is under `pixel` in place. */
export function zoomed(
  camera: Camera,
  factor: number,
  pixel: Point = { x: camera.width / 2, y: camera.height / 2 },
): Camera {
  const next = {
    ...camera,
    scale: Math.min(MAX_SCALE, Math.max(MIN_SCALE, camera.scale * factor)),
  };
  const [before, after] = [toWorld(camera, pixel), toWorld(next, pixel)];
  return { ...next, x: camera.x + before.x - after.x, y: camera.y + before.y - after.y };
}

/** Pans as little as it takes to bring a cell wholly into view. */
export function showing(camera: Camera, hex: Hex): Camera {
  const { x, y } = toScreen(camera, hex);
  const margin = Math.min(camera.scale * 1.5, camera.width / 2, camera.height / 2);
  const shift = (at: number, size: number): number =>
    Math.min(size - margin, Math.max(margin, at)) - at;
  return panned(camera, shift(x, camera.width), shift(y, camera.height));
}

export function regionInView(camera: Camera): Region {
  const { width, height } = camera;
  return {
    minQ: hexAt(camera, { x: 0, y: height }).q - 1,
    maxQ: hexAt(camera, { x: width, y: 0 }).q + 1,
    minS: hexAt(camera, { x: 0, y: 0 }).s - 1,
    maxS: hexAt(camera, { x: 0, y: height }).s + 1,
  };
}

/** The neighbour in a direction of the screen. Up and down zigzag, so that they hold a column. */
export function neighbourToward({ q, s }: Hex, dx: number, dy: number): Hex {
  if (dy === 0) return { q: q + dx, s };
  return { q: q + Math.floor(s / 2) - Math.floor((s + dy) / 2), s: s + dy };
}
