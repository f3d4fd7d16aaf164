import type { Page } from '@playwright/test';
import type { KeyPairSigner } from '@solana/kit';
import { until } from '@trine/demo';
import * as sdk from '@trine/sdk';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import { readFile } from 'node:fs/promises';
import { arrive } from '../../demo/src/games/stargrid/newcomer';
import { click, expect, shoot, test } from './support';
import { send } from './support/collector';
import { TEST_WALLET, installWallet } from './support/wallet';
import { MST } from './support/zodiac';

const DAY = 86_400;
const { Water } = stargrid.Element;

test('a player learns who outbid, defeated and evicted them, and the studio sees the day', async ({
  page,
  browser,
  deploy,
}) => {
  const stack = await deploy({
    index: true,
    keeper: true,
    games: ['zodiac', 'stargrid'],
    settings: { stargrid: { tuning: { raider_bps: 10_000, base_damage: 50 } } },
  });
  const { trine } = stack;
  const [loser, raider] = [await stack.newWallet(), await stack.newWallet()];
  const short = `${raider.address.slice(0, 4)}…${raider.address.slice(-4)}`;
  async function connect(device: Page, signer: KeyPairSigner) {
    await installWallet(device, signer);
    await device.goto(stack.url);
    await click(device, 'Connect wallet');
    await click(device, TEST_WALLET);
  }
  const entries = (device: Page) =>
    device.getByRole('list', { name: 'Inbox' }).getByRole('listitem');

  await arrive(trine, send, { signer: loser, element: Water, counters: 1, hex: { q: 0, s: 0 } });
  const hex = { q: 1, s: 0 };
  const counter = await arrive(trine, send, { signer: raider, element: Water, counters: 1, hex });
  await connect(page, loser);
  await expect(page.getByRole('link', { name: 'Inbox', exact: true })).toBeVisible();

  const { number } = (await until('a lot', async () => (await zodiac.findLots(trine))[0])).data;
  await send(zodiac.placeBid(trine, { signer: loser, number, amount: 300n * MST }));
  await send(zodiac.placeBid(trine, { signer: raider, number, amount: 450n * MST }));
  await expect(page.getByRole('link', { name: 'Inbox, 1 unread' })).toBeVisible();

  await stack.skipTime(6 * DAY);
  const role = async () => (await stargrid.fetchCounter(trine, counter)).data.state.role;
  await until('a role to be drawn', async () => (await role()) !== stargrid.Role.Blank);
  await stack.skipTime(60);
  await until('a raider', async () => (await role()) === stargrid.Role.Raider);
  const earnings = async () => {
    const { earned, maturing } = (await stargrid.fetchPlayer(trine, loser.address))!.data.state;
    return earned.water + maturing.water;
  };
  const attribute = stargrid.Attribute.Attack;
  await send(stargrid.improveCounter(trine, { signer: raider, counter, attribute }));
  await send(stargrid.startAttack(trine, { signer: raider, target: loser.address }));
  await stack.skipTime(3_600);
  await page.getByRole('link', { name: 'Inbox, 2 unread' }).click();

  // The winner's hold has exactly what the loser lost, which is a fifth of what they had earned.
  const lost = (await stargrid.fetchPlayer(trine, raider.address))!.data.state.onHold.water;
  expect(lost).toBeGreaterThan(0n);
  expect(lost).toBe((lost + (await earnings())) / 5n);
  const [defeat, outbid] = [entries(page).nth(0), entries(page).nth(1)];
  await expect(defeat).toContainText(`Defeatedby ${short}StarGridNew`);
  await expect(defeat).toContainText(`${short} defeated your Counter`);
  await expect(defeat).toContainText(`You lost`);
  await expect(defeat.locator('strong', { hasText: 'WATER' })).toHaveText(
    sdk.formatTokens(lost, sdk.tokenBySymbol(trine, 'WATER')),
  );
  await expect(outbid).toContainText(`${short} outbid you with 450 MST for lot ${number}.`);
  await expect(outbid).toContainText('Back as credit300 MST');
  await expect(page.getByRole('link', { name: 'Inbox', exact: true })).toBeVisible();
  await shoot(page, 'inbox');
  await click(page, 'Check this result');
  await expect(page.getByText('This result is genuine')).toBeVisible();

  await test.step('another device has the same inbox', async () => {
    const phone = await browser.newPage();
    await connect(phone, loser);
    await phone.getByRole('link', { name: 'Inbox, 2 unread' }).click();
    const words = (device: Page) => entries(device).locator('p').allTextContents();
    await expect(entries(phone)).toHaveCount(2);
    expect(await words(phone)).toEqual(await words(page));
    await phone.close();
  });

  await test.step('a pilot whose prepayment ran out is told of the eviction', async () => {
    await stack.skipTime(5 * DAY);
    const desk = await browser.newPage();
    await connect(desk, raider);
    await desk.getByRole('link', { name: 'Inbox, 1 unread' }).click();
    await expect(entries(desk)).toContainText([
      /Evicted.*Your Counter .* was evicted.* at \(1, 0\)/,
    ]);
    await desk.close();
  });

  await test.step('the dashboard draws its charts and saves a table', async () => {
    await page.goto(`${stack.url}/dashboard`);
    await expect(page.getByRole('img', { name: 'Daily players' })).toBeVisible();
    await expect(page.getByRole('img', { name: 'Revenue, in MST' })).toBeVisible();
    await expect(page.getByRole('table', { name: 'Mining runway' })).toBeVisible();
    await shoot(page, 'dashboard');
    const saving = page.waitForEvent('download');
    await click(page, 'Download revenue.csv');
    const csv = await readFile(await (await saving).path(), 'utf8');
    expect(csv).toMatch(
      /^\uFEFFDay,Game,Source,Token,Amount\r\n[^]*,Zodiac,egg auctions,MST,450\r\n/,
    );
  });
});
