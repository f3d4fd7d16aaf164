import { type Page, expect } from '@playwright/test';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const OUTPUT_DIR = process.env.TRINE_SCREENSHOTS ?? join(tmpdir(), 'trine-screenshots');

const SIZES = [
  { width: 390, height: 844 },
  { width: 1280, height: 800 },
];

const LEAST_TARGET = 44;

/**
 * Saves NAME-390.png and NAME-1280.png. Fails if the page or a dialog is wider than the screen, or
 * if a control is too small for a finger on the phone.
 */
export async function shoot(page: Page, name: string): Promise<void> {
  await expect(page.getByText('Loading…')).toHaveCount(0);
  const fullPage = (await page.getByRole('dialog').count()) === 0;
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await page.screenshot({
      path: join(OUTPUT_DIR, `${name}-${size.width}.png`),
      fullPage,
      animations: 'disabled',
      style: '.toasts { display: none }',
    });
    const overflow = await page.evaluate(() => {
      const spill = (element: Element) => element.getBoundingClientRect().right - innerWidth;
      const inDialogs = document.querySelectorAll('dialog :is(button, input, dd)');
      return Math.max(
        document.documentElement.scrollWidth - innerWidth,
        ...[...inDialogs].map(spill),
      );
    });
    expect(overflow, `pixels by which ${name} overflows at ${size.width}`).toBeLessThanOrEqual(0);
    if (size !== SIZES[0]) continue;
    const small = await page
      .locator('.button, .chip, .checkbox, nav a, footer a, summary, select')
      .evaluateAll(
        (controls: HTMLElement[], least) =>
          controls
            .filter(
              (it) => it.offsetHeight > 0 && Math.min(it.offsetHeight, it.offsetWidth) < least,
            )
            .map((it) => it.textContent),
        LEAST_TARGET,
      );
    expect.soft(small, `controls under ${LEAST_TARGET} px in ${name}`).toEqual([]);
  }
}
