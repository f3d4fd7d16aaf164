import { type Page, expect } from '@playwright/test';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Drawing the pictures is slow with no GPU, so they are saved only for someone who names a folder. */
const FOLDER = process.env.TRINE_SCREENSHOTS;

export const OUTPUT_DIR = FOLDER ?? join(tmpdir(), 'trine-screenshots');

const SIZES = [
  { width: 390, height: 844 },
  { width: 1280, height: 800 },
];

const LEAST_TARGET = 44;

/**
 * Fails if the page or a dialog is wider than the screen, or if a control is too small for a finger
 * on the phone. With TRINE_SCREENSHOTS, it saves NAME-390.png and NAME-1280.png.
 */
export async function shoot(page: Page, name: string): Promise<void> {
  await expect(page.getByText('Loading…')).toHaveCount(0);
  const fullPage = (await page.getByRole('dialog').count()) === 0;
  for (const size of SIZES) {
    await page.setViewportSize(size);
    if (FOLDER) {
      await page.screenshot({
        path: join(FOLDER, `${name}-${size.width}.png`),
        fullPage,
        animations: 'disabled',
        style: '.toasts { display: none }',
      });
    }
    const overflow = await page.evaluate(async () => {
      // A canvas follows its box a frame or two later.
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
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
