import type { Page } from '@playwright/test';
import { announceSettings, applySettings } from '@trine/sdk';
import * as stargrid from '@trine/sdk/stargrid';
import { arrive } from '../../demo/src/games/stargrid/newcomer';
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

const HOUR = 3_600;
const DAY = 24 * HOUR;

/** Moves the map's selection from the Counter's cell, or from the centre, by keyboard. */
async function select(page: Page, key: string, heading: RegExp) {
  await page.reload();
  await page.locator('canvas').focus();
  await page.keyboard.press(key);
  await expect(page.getByRole('heading', { name: heading })).toBeVisible();
}

test('a pilot stakes, lands, produces, levels up, raids, marks and takes the stake back', async ({
  page,
  stack,
  wallet,
}) => {
  test.setTimeout(600_000);
  const { trine, authority } = stack;
  const rival = await stack.newWallet();
  await arrive(trine, async (action) => (await action).send(), {
    signer: rival,
    element: stargrid.Element.Water,
    counters: 1,
    hex: { q: 1, s: 0 },
  });
  const settings = { raiderBps: 10_000, baseDamage: 50 };
  await (await announceSettings(trine, { game: 'stargrid', signer: authority, settings })).send();

  await page.goto('/stargrid/map');
  await expect(page.getByText('Every pilot starts with a Driver')).toBeVisible();
  await shoot(page, 'stargrid-start');
  await act(page, 'Create my Driver');
  await click(page, 'Get a Counter');
  await expect(page.getByText('You pay')).toBeVisible();
  await shoot(page, 'stargrid-stake');
  await page.getByLabel('Counters').pressSequentially('999');
  await expect(button(page, 'Stake')).toBeDisabled();
  await page.getByLabel('Counters').fill('1');
  await act(page, 'Stake');

  await click(page, 'Found a planet and land');
  await act(page, 'Buy the missing EARTH');
  await expect(page.getByText('You need')).toHaveCount(0);
  await expect(page.getByText('0.894 EN(P)')).toBeVisible();
  await shoot(page, 'stargrid-login');
  await act(page, 'Log in');
  await expect(page.getByRole('heading', { name: 'WATER planet (0, 0)' })).toBeVisible();

  await stack.skipTime(DAY);
  await (await applySettings(trine, { game: 'stargrid', signer: authority })).send();
  await stack.stopKeeper();
  await stack.skipTime(5 * DAY);
  await openTab(page, 'Production');
  await act(page, 'Settle now');
  await stack.startKeeper();
  await shoot(page, 'stargrid-production');
  await stack.skipTime(60);
  await expect(page.getByText('Your Counter is a raider')).toBeVisible();
  await click(page, 'Continue');
  await act(page, 'Withdraw');
  await act(page, 'Buy the missing EARTH');
  await act(page, 'Prepay');
  const periods = page.getByRole('textbox', { name: 'Periods' });
  await periods.fill('');
  await periods.pressSequentially('14');
  await expect(button(page, 'Prepay')).toBeDisabled();
  await periods.fill('2');
  await expect(await review(page, 'Prepay')).toContainText(
    /cancels 5 of the 7 periods.*never be withdrawn/,
  );
  await shoot(page, 'stargrid-shorter-plan');
  await click(page, 'Close');

  await openTab(page, 'Hangar');
  await shoot(page, 'stargrid-hangar');
  await act(page, '+1 Attack');

  await openTab(page, 'Map');
  await select(page, 'ArrowRight', /WATER planet \(1, 0\)/);
  await withSlowRpc(page, async () => {
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('heading', { name: 'Cell (2, 0)' })).toBeVisible();
    await expect(page.getByText('Empty space')).toHaveCount(0);
  });
  await expect(page.getByRole('heading', { name: 'Empty space (2, 0)' })).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await act(page, 'Approve this pilot');
  await shoot(page, 'stargrid-map');
  await act(page, 'Attack');
  await expect(page.getByText('Your blow lands in')).toBeVisible();
  await expect(button(page, 'Log out')).toBeDisabled();
  await stack.skipTime(HOUR);
  await expect(page.getByText('Victory')).toBeVisible();
  await shoot(page, 'stargrid-victory');
  await click(page, 'Check this result');
  await expect(
    page.getByRole('cell', { name: 'Damage' }).or(page.getByRole('rowheader', { name: 'Damage' })),
  ).toBeVisible();
  await page.keyboard.press('Escape');
  await click(page, 'Continue');

  await click(page, 'Mark this planet');
  await expect(page.getByText('1 of your Move of 1')).toBeVisible();
  await expect(page.getByRole('dialog')).toContainText(/WATER land next period6\.\d+ → 7\.\d+/);
  await shoot(page, 'stargrid-mark');
  await page.keyboard.press('Escape');
  await act(page, 'Mark this planet');
  expect((await stargrid.fetchCell(trine, { q: 1, s: 0 }))?.marker).toBe(wallet.signer.address);

  await openTab(page, 'Trust');
  await expect(page.getByText('You approve')).toBeVisible();
  await shoot(page, 'stargrid-trust');

  await stack.skipTime(HOUR);
  await openTab(page, 'Map');
  await act(page, 'Log out');
  await openTab(page, 'Hangar');
  await click(page, 'Burn a Counter');
  await expect(button(page, 'Burn it')).toBeDisabled();
  await click(page, /^WATER Counter #/);
  await shoot(page, 'stargrid-burn');
  await expect(await review(page, 'Burn it')).toContainText(
    /Level \d+ raider\) is destroyed for good.*You give up for goodWATER Counter #/,
  );
  await sign(page);
  await expect(page.getByText('No Counters yet')).toBeVisible();

  await openTab(page, 'Exchange');
  await page.getByLabel('You pay').fill('90000');
  await expect(await review(page, 'Swap')).toContainText('This trade is large for the pool');
  await click(page, 'Close');
  await page.getByLabel('You pay').fill('1,5');
  await expect(page.getByText('At least')).toBeVisible();
  await shoot(page, 'stargrid-exchange');
  await act(page, 'Swap');
  await page.getByRole('button', { name: 'Max' }).last().click();
  await act(page, 'Remove liquidity');
  expect(await stargrid.fetchStakes(trine, wallet.signer.address)).toEqual([]);
});
