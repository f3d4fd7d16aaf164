import { gzipSync } from 'node:zlib';
import { expect, openTab, test } from './support';

const BUDGET = 150_000;
/** How every WASM module starts, in base64. */
const WASM = 'AGFzbQEAAAA';

test('the first page needs 150 kB of script at most, and the rules come when a game opens', async ({
  page,
}) => {
  const scripts: Promise<{ text: string; encoding: string | undefined }>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() !== 'script') return;
    const encoding = response.headers()['content-encoding'];
    scripts.push(response.text().then((text) => ({ text, encoding })));
  });
  await page.goto('/');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Own it.');
  await expect(page.getByText('Loading…')).toHaveCount(0);
  const asked = await page.evaluate(async () => {
    await new Promise((resolve) => requestIdleCallback(resolve));
    return performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js'))
      .length;
  });

  const first = await Promise.all(scripts);
  const gzipped = first.reduce((sum, { text }) => sum + gzipSync(text).length, 0);
  console.log(`The first page's script: ${gzipped} bytes gzipped, in ${first.length} files`);
  expect(first).toHaveLength(asked);
  expect(gzipped).toBeLessThanOrEqual(BUDGET);
  expect(new Set(first.map(({ encoding }) => encoding))).toEqual(new Set(['br']));

  await openTab(page, 'Market');
  await expect(page.getByText('Floor')).toBeVisible();
  expect((await Promise.all(scripts)).some(({ text }) => text.includes(WASM))).toBe(true);
});
