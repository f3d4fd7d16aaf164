import { type Page, expect, test } from '@playwright/test';
import type { Region } from '../src/games/stargrid/map/geometry';
import { servePage } from './support/pages';
import { shoot } from './support/screenshots';

/** A cell's width at the opening zoom. */
const CELL_PIXELS = 36 * Math.sqrt(3);

const url = servePage('map');

test.use({ hasTouch: true });

async function openMap(page: Page) {
  await page.goto(url());
  const map = page.getByRole('application', { name: 'Star map' });
  const box = (await map.boundingBox())!;
  await expect(page.getByTestId('region')).not.toBeEmpty();
  const rows = async () => {
    const { minS, maxS } = JSON.parse(await page.getByTestId('region').innerText()) as Region;
    return maxS - minS;
  };
  return { map, rows, x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test('a click selects a cell, a drag pans and the wheel zooms', async ({ page }) => {
  const { x, y, rows } = await openMap(page);
  await page.mouse.click(x + 2 * CELL_PIXELS, y);
  await expect(page.getByText('Cell 2, 0.')).toBeAttached();

  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 3 * CELL_PIXELS, y, { steps: 4 });
  await page.mouse.up();
  await expect(page.getByText('Cell 2, 0.')).toBeAttached();
  await page.mouse.click(x, y);
  await expect(page.getByText('Cell -3, 0.')).toBeAttached();

  const before = await rows();
  await page.mouse.wheel(0, 600);
  await expect.poll(rows).toBeGreaterThan(2 * before);
});

test('a tap selects a cell and a pinch zooms', async ({ page }) => {
  const { x, y, rows } = await openMap(page);
  await page.touchscreen.tap(x - CELL_PIXELS, y);
  await expect(page.getByText('Cell -1, 0.')).toBeAttached();

  const before = await rows();
  const session = await page.context().newCDPSession(page);
  const fingers = (gap: number) => [
    { id: 0, x: x - gap, y },
    { id: 1, x: x + gap, y },
  ];
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(160) });
  await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(40) });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(rows).toBeGreaterThan(2 * before);
  await expect(page.getByText('Cell -1, 0.')).toBeAttached();
});

test('the keyboard selects, pans, zooms and returns home', async ({ page }) => {
  const { map, rows } = await openMap(page);
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowDown']) await map.press(key);
  await expect(page.getByText('Cell 0, 2.')).toBeAttached();
  await shoot(page, 'map');

  for (const key of ['Home', 'Shift+ArrowRight', 'Enter']) await map.press(key);
  await expect(page.getByText('Cell 2, 0.')).toBeAttached();

  for (const key of ['-', '-', '-']) await map.press(key);
  await expect.poll(rows).toBeGreaterThan(20);
});

test('it pans smoothly over 5,000 planets at every zoom', async ({ page }) => {
  const { map } = await openMap(page);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const cpuMs = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1_000 * metrics.find(({ name }) => name === 'TaskDuration')!.value;
  };
  // The opening view, the widest one with pictures, and one that holds every planet.
  for (const [view, zoomsOut] of [
    ['close', 0],
    ['wide', 3],
    ['whole', 3],
  ] as const) {
    for (let i = 0; i < zoomsOut; i++) await map.press('-');
    const cpuBefore = await cpuMs();
    const frames = await map.evaluate(async (canvas) => {
      const times: number[] = [];
      for (let frame = 0; frame <= 120; frame++) {
        const key = frame % 2 ? 'ArrowLeft' : 'ArrowRight';
        canvas.dispatchEvent(new KeyboardEvent('keydown', { key, shiftKey: true, bubbles: true }));
        times.push(await new Promise<number>(requestAnimationFrame));
      }
      return times
        .slice(1)
        .map((time, i) => time - times[i]!)
        .sort((a, b) => a - b);
    });
    const cpu = ((await cpuMs()) - cpuBefore) / frames.length;
    console.log(
      `${view} view: ${cpu.toFixed(1)} ms of CPU a frame, median frame ${frames[60]!.toFixed(1)} ms`,
    );
    // CPU time, unlike the time between frames, does not depend on what else the machine is doing.
    expect(cpu).toBeLessThan(1_000 / 30);
  }
});
