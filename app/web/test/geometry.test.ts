import { describe, expect, it } from 'vitest';
import {
  type Camera,
  hexAt,
  neighbourToward,
  regionInView,
  showing,
  toScreen,
  zoomed,
} from '../src/games/stargrid/map/geometry';

const camera: Camera = { x: 113_000.3, y: -98_000.7, scale: 20, width: 390, height: 500 };
const NEIGHBOURS = ['1,-1', '1,0', '0,1', '-1,1', '-1,0', '0,-1'];

function* pixels() {
  for (let x = 0; x <= camera.width; x += 13)
    for (let y = 0; y <= camera.height; y += 10) yield { x, y };
}

describe('the hex map', () => {
  it('picks the cell whose centre is nearest', () => {
    for (const pixel of pixels()) {
      const hex = hexAt(camera, pixel);
      const distance = (dq = 0, ds = 0) => {
        const { x, y } = toScreen(camera, { q: hex.q + dq, s: hex.s + ds });
        return Math.hypot(x - pixel.x, y - pixel.y);
      };
      const nearestOther = Math.min(
        ...NEIGHBOURS.map((step) => distance(...step.split(',').map(Number))),
      );
      expect(distance()).toBeLessThanOrEqual(nearestOther + 1e-6);
    }
  });

  it('reports a region that holds every cell in view', () => {
    const { minQ, maxQ, minS, maxS } = regionInView(camera);
    const outside = [...pixels()]
      .map((pixel) => hexAt(camera, pixel))
      .filter(({ q, s }) => q < minQ || q > maxQ || s < minS || s > maxS);
    expect(outside).toEqual([]);
  });

  it('zooms about the pointer, also at the limit', () => {
    const pointer = { x: 31, y: 402 };
    for (const factor of [0.001, 0.7, 1.5, 1_000]) {
      expect(hexAt(zoomed(camera, factor, pointer), pointer)).toEqual(hexAt(camera, pointer));
    }
  });

  it('moves up and down by neighbours without drifting sideways', () => {
    for (const dy of [-1, 1]) {
      let hex = { q: 3, s: -5 * dy };
      const start = toScreen(camera, hex).x;
      for (let step = 0; step < 10; step++) {
        const next = neighbourToward(hex, 0, dy);
        expect(NEIGHBOURS).toContain(`${next.q - hex.q},${next.s - hex.s}`);
        hex = next;
      }
      expect(toScreen(camera, hex).x).toBeCloseTo(start);
    }
  });

  it('brings a far cell into view', () => {
    const { x, y } = toScreen(showing(camera, { q: 0, s: 0 }), { q: 0, s: 0 });
    expect([Math.round(x), Math.round(y)]).toEqual([30, 470]);
  });
});
