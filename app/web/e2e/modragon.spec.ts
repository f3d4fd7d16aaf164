import type { Page } from '@playwright/test';
import * as modragon from '@trine/sdk/modragon';
import {
  act,
  button,
  click,
  expect,
  openTab,
  review,
  shoot,
  sign,
  test,
  withSlowRpc,
} from './support';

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
  const guide = page.getByRole('complementary', { name: 'First steps' });
  await expect(guide).toContainText('Step 1 of 3');
  for (const quality of ['Rare', 'Uncommon']) {
    await openTab(page, 'Egg sale');
    await expect(page.getByRole('heading', { name: 'Epic egg' })).toBeVisible();
    if (quality === 'Rare') await shoot(page, 'modragon-sale');
    await act(page, `Buy ${quality}`);
    await expect(page.getByRole('heading', { name: 'Your dragons' })).toBeVisible();
  }
  await test.step('a late confirmation leaves the player where they went', async () => {
    await openTab(page, 'Egg sale');
    await review(page, 'Buy Legendary');
    await withSlowRpc(
      page,
      async () => {
        await click(page, 'Sign and send');
        await expect(page.getByText('Pending.')).toBeVisible();
        await click(page, 'Close');
        await page.getByRole('link', { name: 'Check a result' }).click();
      },
      'getSignatureStatuses',
    );
    await expect(page.getByText('Confirmed: Buy Legendary')).toBeVisible();
    await expect(page).toHaveURL('/check');
    await openTab(page, 'MODragon');
  });
  await expect(page.getByText('Hatches in')).toHaveCount(3);
  await expect(guide).toContainText('Step 2 of 3');
  await shoot(page, 'modragon-eggs');

  await stack.skipTime(5 * DAY);
  await reveal(page, /^Hatched: Uncommon/);
  await stack.skipTime(4 * DAY);
  await reveal(page, /^Hatched: Rare/);
  await stack.skipTime(17 * DAY);
  await reveal(page, /^Hatched: Legendary/, 'modragon-reveal');
  for (const stationed of [1, 2, 3]) {
    const flow = await review(page, 'Station');
    await expect(flow).toContainText(/The game holds for you.*(Uncommon|Rare|Legendary)/);
    await expect(flow).toContainText('is rent or a deposit that comes back');
    if (stationed === 1) await shoot(page, 'cost-held');
    await sign(page);
    await expect(page.getByRole('button', { name: 'Recall' })).toHaveCount(stationed);
  }

  await stack.skipTime(DAY);
  await openTab(page, 'Habitats');
  await expect(page.getByText('Your power')).toHaveCount(5);
  await expect(guide).toContainText('Step 3 of 3');
  await shoot(page, 'modragon-habitats');
  await act(page, 'Claim all stones');

  await openTab(page, 'Dragons');
  await click(page, /^Rare /);
  await page.getByLabel('Raise to level').fill('');
  await page.getByLabel('Raise to level').pressSequentially('49');
  await expect(page.getByRole('alert')).toHaveText('Type a whole number from 2 to 5.');
  await expect(button(page, 'Level up')).toHaveCount(0);
  await page.getByLabel('Raise to level').fill('5');
  await act(page, 'Level up');
  await act(page, 'Add a star');
  await expect(page.getByText('2 of 15')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(guide).toHaveCount(0);
  await click(page, /^Legendary /);
  await expect(page.getByRole('dialog')).toContainText('BreedingsA Legendary cannot breed');
  await page.keyboard.press('Escape');

  await openTab(page, 'Breeding');
  await expect(page.getByText('Select two dragons')).toBeVisible();
  await click(page, /^Legendary /);
  await click(page, /^Rare /);
  await expect(page.getByRole('alert')).toHaveText(/A Legendary dragon cannot breed/);
  await withSlowRpc(page, async () => {
    await click(page, /^Uncommon /);
    await expect(page.getByText('Working out the odds…')).toBeVisible();
    await expect(page.getByText('A Legendary dragon cannot breed')).toHaveCount(0);
  });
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

  await page
    .getByRole('article', { name: /^Legendary / })
    .getByRole('button', { name: 'Recall' })
    .click();
  await expect(page.getByText('handbook bonus falls from +10 to +0 power')).toBeVisible();
  await click(page, 'Close');

  await openTab(page, 'Handbook');
  await expect(page.getByText('+10 power')).toBeVisible();
  await shoot(page, 'modragon-handbook');
  expect((await modragon.fetchHandbook(stack.trine, wallet.signer.address)).bonus).toBe(10);
});
