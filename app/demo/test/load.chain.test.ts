import { expect, test } from 'vitest';

import { measureLoad } from '../src/load/load';
import { SCREENS } from '../src/tabs';

// The bench judges the figures. This only keeps it working, with every screen and kind of action.
test('the load bench runs in a small world', async () => {
  const tabs = 3 * Object.keys(SCREENS).length;
  const small = { assets: 100, tabs, idleSecs: 0.1, warmUpSecs: 0, crowdSecs: 5, slotMs: 100 };
  const figures = await measureLoad(small, () => {});
  expect(figures.crowdCallsPerSecond).toBeGreaterThan(0);
  expect(figures.tabBytesPerMinute).toBeGreaterThan(0);
  expect(figures.serverMegabytes).toBeGreaterThan(0);
}, 300_000);
