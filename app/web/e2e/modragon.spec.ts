import type { Page } from '@playwright/test';
import * as modragon from '@trine/sdk/modragon';
import { act, click, expect, openTab, shoot, test } from './support';

const DAY = 86_400;

async function reveal(page: Page, title: RegExp, picture?: string) {
  await expect(page.getByRole('heading', { name: title })).toBeAttached();
  if (picture) await shoot(page, picture);
  const shown = await page.getByRole('dialog').elementHandle();
  await click(page, 'Continue');
  await shown.waitForElementState('hidden');
}

test('a breeder buys, hatches, stations, mines, levels, breeds and gains a handbook tier', async ({
  page,
  stack,
  wallet,
}) => {
  test.setTimeout(600_000);
  await page.goto('/modragon/dragons');
  await expect(page.getByText('Your nest is empty')).toBeVisible();
  for (const quality of ['Rare', 'Uncommon', 'Legendary']) {
    await openTab(page, 'Egg sale');
    await expect(page.getByRole('heading', { name: 'Epic egg' })).toBeVisible();
    if (quality === 'Rare') await shoot(page, 'modragon-sale');
    await act(page, `Buy ${quality}`);
    await expect(page.getByRole('heading', { name: 'Your dragons' })).toBeVisible();
  }
  await expect(page.getByText('Hatches in')).toHaveCount(3);
  await shoot(page, 'modragon-eggs');

  await stack.skipTime(5 * DAY);
  await reveal(page, /^Hatched: Uncommon/);
  await stack.skipTime(4 * DAY);
  await reveal(page, /^Hatched: Rare/);
  await stack.skipTime(17 * DAY);
  await reveal(page, /^Hatched: Legendary/, 'modragon-reveal');
  for (const stationed of [1, 2, 3]) {
    await act(page, 'Station');
    await expect(page.getByRole('button', { name: 'Recall' })).toHaveCount(stationed);
  }

  await stack.skipTime(DAY);
  await openTab(page, 'Habitats');
  await expect(page.getByText('Your power')).toHaveCount(5);
  await shoot(page, 'modragon-habitats');
  await act(page, 'Claim all stones');

  await openTab(page, 'Dragons');
  await click(page, /^Rare /);
  await page.getByLabel('Raise to level').fill('5');
  await act(page, 'Level up');
  await act(page, 'Add a star');
  await expect(page.getByText('2 of 15')).toBeVisible();
  await page.keyboard.press('Escape');

  await openTab(page, 'Breeding');
  await expect(page.getByText('Select two dragons')).toBeVisible();
  await click(page, /^Legendary /);
  await click(page, /^Rare /);
  await expect(page.getByRole('alert')).toHaveText(/A Legendary dragon cannot breed/);
  await click(page, /^Uncommon /);
  await expect(page.getByText('57.6%')).toBeVisible();
  await expect(page.getByText('15.00625 GEM')).toBeVisible();
  await shoot(page, 'modragon-breeding');
  await act(page, 'Breed');
  await expect(page.getByText('The egg is laid in')).toBeVisible();
  await stack.skipTime(DAY + 60);
  await reveal(page, /^Laid: /);
  await openTab(page, 'Dragons');
  await expect(page.getByText('Hatches in')).toBeVisible();
  await stack.skipTime(13 * DAY);
  await reveal(page, /^Hatched: /);
  await shoot(page, 'modragon-dragons');

  await page
    .getByRole('article')
    .filter({ has: page.getByRole('button', { name: 'Station' }) })
    .getByRole('heading')
    .getByRole('button')
    .click();
  await expect(page.getByRole('list', { name: 'Parents' }).getByRole('figure')).toHaveCount(2);
  await shoot(page, 'modragon-family');
  await click(page, 'Check its breeding');
  await expect(page.getByRole('dialog').last().getByText('Elements')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');

  await openTab(page, 'Handbook');
  await expect(page.getByText('+10 power')).toBeVisible();
  await shoot(page, 'modragon-handbook');
  expect((await modragon.fetchHandbook(stack.trine, wallet.signer.address)).bonus).toBe(10);
});
