import { STAR_ELEMENTS, counterToken, planet as planetArt } from '@trine/art';
import { type Camera, type Hex, type Point, ROOT_3, regionInView, toScreen } from './geometry';
import { type MapCounter, type MapPath, type MapPlanet, RELATIONS, type Scene } from './scene';
import type { Sprites } from './sprites';

/** Below this many pixels a cell radius, planets are dots. */
const DETAIL_SCALE = 13;
const GRID_SCALE = 17;
/** The art stops changing above this level, so higher levels share a sprite. */
const TOP_ART_LEVEL = 8;
const DOTS = { water: '#4cc3f7', earth: '#f0a548' };
const SIDES = { mine: '#ffd257', ally: '#74e6a0', stranger: '#ff6b7d' };
const CORNERS = [
  [0, -1],
  [ROOT_3 / 2, -0.5],
  [ROOT_3 / 2, 0.5],
  [0, 1],
  [-ROOT_3 / 2, 0.5],
  [-ROOT_3 / 2, -0.5],
] as const;

interface Brush {
  context: CanvasRenderingContext2D;
  camera: Camera;
  sprites: Sprites;
  pixelRatio: number;
}

export function paint(brush: Brush, scene: Scene): void {
  const { context, camera, pixelRatio } = brush;
  context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
  context.fillStyle = '#070c20';
  context.fillRect(0, 0, camera.width, camera.height);
  paintStars(brush);
  if (camera.scale >= GRID_SCALE) paintGrid(brush);

  context.fillStyle = 'rgb(111 220 255 / 14%)';
  for (const [, at] of inView(camera, scene.highlighted ?? [])) {
    traceCell(brush, at, 0.94);
    context.fill();
  }
  paintPlanets(brush, inView(camera, scene.planets));
  if (scene.path) paintPath(brush, scene.path);
  for (const [counter, at] of inView(camera, scene.counters ?? []))
    paintCounter(brush, counter, at);
  if (scene.selected) {
    traceCell(brush, toScreen(camera, scene.selected), 1);
    stroke(context, '#fff', 3);
  }
  if (scene.path) paintPathLabel(brush, scene.path);
}

function inView<Cell extends Hex>(camera: Camera, cells: readonly Cell[]): [Cell, Point][] {
  const margin = camera.scale;
  const found: [Cell, Point][] = [];
  for (const cell of cells) {
    const at = toScreen(camera, cell);
    if (
      at.x > -margin &&
      at.y > -margin &&
      at.x < camera.width + margin &&
      at.y < camera.height + margin
    ) {
      found.push([cell, at]);
    }
  }
  return found;
}

function traceCell({ context, camera }: Brush, { x, y }: Point, size: number): void {
  const radius = Math.max(camera.scale * size, 4);
  context.beginPath();
  for (const [dx, dy] of CORNERS) context.lineTo(x + dx * radius, y + dy * radius);
  context.closePath();
}

function stroke(
  context: CanvasRenderingContext2D,
  colour: string,
  width: number,
  dashes: readonly number[] = [],
): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.setLineDash(dashes);
  context.stroke();
}

function paintStars({ context, camera }: Brush): void {
  const wrap = (value: number, size: number): number => ((value % size) + size) % size;
  context.fillStyle = '#5d6c9e';
  for (let i = 0; i < 110; i++) {
    const depth = 1 + (i % 3);
    const x = wrap(i * i * 37.7 - camera.x * depth, camera.width);
    const y = wrap(i * i * i * 11.3 - camera.y * depth, camera.height);
    context.fillRect(x, y, depth * 0.6, depth * 0.6);
  }
}

/** A zigzag and its uprights a row: far fewer segments than a hexagon a cell. */
function paintGrid({ context, camera }: Brush): void {
  const { minQ, minS, maxS } = regionInView(camera);
  const { scale, width } = camera;
  const step = ROOT_3 * scale;
  for (let s = minS; s <= maxS; s++) {
    const start = toScreen(camera, { q: minQ, s });
    context.beginPath();
    for (let x = (start.x % step) - step; x < width + step; x += step) {
      context.moveTo(x - step / 2, start.y + scale / 2);
      context.lineTo(x - step / 2, start.y - scale / 2);
      context.lineTo(x, start.y - scale);
      context.lineTo(x + step / 2, start.y - scale / 2);
    }
    stroke(context, '#1c2a55', 1);
  }
}

function paintSprite(
  { context, sprites, pixelRatio }: Brush,
  name: string,
  svg: () => string,
  at: Point,
  size: number,
): void {
  // Sizes go in steps, so that a zoom reuses bitmaps; whole pixels make each draw a plain copy.
  const pixels = Math.round(1.1 ** Math.round(Math.log(size * pixelRatio) / Math.log(1.1)));
  const bitmap = sprites.get(name, pixels, svg);
  if (!bitmap) return;
  const snap = (middle: number): number =>
    Math.round(middle * pixelRatio - pixels / 2) / pixelRatio;
  context.drawImage(bitmap, snap(at.x), snap(at.y), pixels / pixelRatio, pixels / pixelRatio);
}

function paintPlanets(brush: Brush, planets: readonly [MapPlanet, Point][]): void {
  const { context, camera } = brush;
  if (camera.scale < DETAIL_SCALE) {
    const size = Math.round(camera.scale * 0.8);
    for (const element of STAR_ELEMENTS) {
      context.fillStyle = DOTS[element];
      for (const [planet, { x, y }] of planets) {
        if (planet.element === element)
          context.fillRect(Math.round(x - size / 2), Math.round(y - size / 2), size, size);
      }
    }
  } else {
    for (const [{ element, level: fullLevel }, at] of planets) {
      const level = Math.min(fullLevel, TOP_ART_LEVEL);
      paintSprite(
        brush,
        `planet ${element} ${level}`,
        () => planetArt({ element, level }),
        at,
        camera.scale * 1.7,
      );
    }
  }
  for (const [{ relation }, at] of planets) {
    if (!relation) continue;
    traceCell(brush, at, 0.9);
    stroke(context, RELATIONS[relation].colour, 2, RELATIONS[relation].dashes);
  }
}

function paintCounter(brush: Brush, counter: MapCounter, at: Point): void {
  const { context, camera } = brush;
  const radius = Math.max(camera.scale * 0.62, 5);
  context.beginPath();
  context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
  context.fillStyle = camera.scale < DETAIL_SCALE ? SIDES[counter.side] : 'rgb(7 12 32 / 62%)';
  context.fill();
  if (camera.scale < DETAIL_SCALE) return;

  context.beginPath();
  context.arc(at.x, at.y, radius, -Math.PI / 2, 2 * Math.PI * (counter.health ?? 1) - Math.PI / 2);
  stroke(context, SIDES[counter.side], 3);
  const traits = {
    element: counter.element,
    raider: counter.raider,
    level: Math.min(counter.level, TOP_ART_LEVEL),
  };
  paintSprite(
    brush,
    `counter ${traits.element} ${traits.raider} ${traits.level}`,
    () => counterToken(traits),
    at,
    radius * 1.9,
  );
}

function pathColour(path: MapPath): string {
  return path.refused ? '#ff8f9c' : '#fff3b0';
}

function paintPath({ context, camera }: Brush, path: MapPath): void {
  const points = path.cells.map((cell) => toScreen(camera, cell));
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  stroke(context, '#070c20', 7);
  stroke(context, pathColour(path), 3, path.refused ? [6, 6] : []);
  context.fillStyle = pathColour(path);
  for (const { x, y } of points.slice(1)) {
    context.beginPath();
    context.arc(x, y, 5, 0, 2 * Math.PI);
    context.fill();
  }
}

function paintPathLabel({ context, camera }: Brush, path: MapPath): void {
  const end = path.cells.at(-1);
  if (!end || !path.label) return;
  const { x, y } = toScreen(camera, end);
  context.font = "700 14px 'Outfit Variable', sans-serif";
  context.textAlign = 'center';
  const width = context.measureText(path.label).width + 20;
  const top = y - camera.scale - 28;
  context.fillStyle = pathColour(path);
  context.beginPath();
  context.roundRect(x - width / 2, top, width, 24, 12);
  context.fill();
  context.fillStyle = '#070c20';
  context.fillText(path.label, x, top + 17);
}
