import { expect, test } from '@playwright/test';
import { servePage } from './support/pages';

const url = servePage('amount');

test('an amount is read as people type it, or refused with the reason', async ({ page }) => {
  await page.goto(url());
  const field = page.getByLabel('Price');
  const amount = page.locator('output');

  for (const typed of ['1000.5', ' 1,000.5 ', '1 000,5', '1.000,5']) {
    await field.fill('');
    await expect(amount).toHaveText('none');
    await field.fill(typed);
    await expect(amount).toHaveText('1000500000');
  }

  const refusals = {
    '1,000': /could mean 1000 or 1\b/,
    '0': /more than 0/,
    '-3': /negative/,
    '0.0000001': /at most 6 decimal places/,
    '2501': /at most 2,500.125 MST/,
  };
  for (const [typed, reason] of Object.entries(refusals)) {
    await field.fill(typed);
    await expect(field).toHaveAccessibleDescription(reason);
    await expect(amount).toHaveText('none');
  }

  await page.getByRole('button', { name: 'Max' }).click();
  await expect(amount).toHaveText('2500125000');
});
