import { chainTime, formatSol, solBalance, tokenBalance, tokenBySymbol } from '@trine/sdk';
import { act, button, click, expect, openTab, shoot, sign, test } from './support';
import { revealedCard, startFirstHatch } from './support/zodiac';

test('a newcomer with no wallet hatches a card within a minute', async ({ page }) => {
  const opened = Date.now();
  await page.goto('/');
  await click(page, 'Hatch your first card');
  await startFirstHatch(page);
  await click(page, 'Skip the wait');
  await revealedCard(page);
  const seconds = (Date.now() - opened) / 1_000;
  console.log(`first card after ${seconds.toFixed(1)} s`);
  expect(seconds).toBeLessThan(60);

  const wallet = await page.getByRole('button', { name: /^Wallet / }).innerText();
  await page.reload();
  await expect(page.getByRole('button', { name: /^Wallet / })).toHaveText(wallet);
});

test('a Wallet Standard wallet pays what it was shown, hatches and checks the result', async ({
  page,
  stack,
  wallet,
}) => {
  const { trine } = stack;
  const { address } = wallet.signer;
  const mst = tokenBySymbol(trine, 'MST');
  await shoot(page, 'home');
  await openTab(page, 'Zodiac');
  const guide = page.getByRole('complementary', { name: 'First steps' });
  await expect(guide).toContainText('Step 1 of 3');
  await shoot(page, 'zodiac-airdrop');
  await act(page, 'Claim your egg');
  await expect(guide).toContainText('Step 2 of 3');
  await shoot(page, 'zodiac-eggs');

  const before = {
    sol: await solBalance(trine, address),
    mst: await tokenBalance(trine, address, mst),
  };
  await click(page, 'Hatch');
  await click(page, 'Super incubator');
  await shoot(page, 'zodiac-incubate');
  await click(page, 'Start hatching');
  const cost = await page.getByRole('group', { name: 'Cost' }).innerText();
  await shoot(page, 'cost');
  await sign(page);
  expect(cost).toContain('1,100 MST');
  expect(before.mst - (await tokenBalance(trine, address, mst))).toBe(
    1_100n * 10n ** BigInt(mst.decimals),
  );
  expect(cost).toContain(formatSol(before.sol - (await solBalance(trine, address))));

  await shoot(page, 'zodiac-hatching');
  await click(page, 'Skip the wait');
  const name = await revealedCard(page);
  expect(name).toMatch(/^(Platinum|Gold) /);
  await shoot(page, 'zodiac-reveal');
  await click(page, 'Continue');

  await openTab(page, 'Cards');
  await shoot(page, 'zodiac-cards');
  await click(page, name);
  await shoot(page, 'zodiac-card');
  await click(page, 'Check this result');
  await expect(page.getByText('This result is genuine.')).toBeVisible();
  await shoot(page, 'check-result');
  expect(wallet.signed).toBe(2);
});

test('an action works by keyboard alone', async ({ page, wallet }) => {
  await page.goto('/zodiac');
  const claim = page.getByRole('button', { name: 'Claim your egg' });
  await expect(claim).toBeVisible();
  await expect(async () => {
    await page.keyboard.press('Tab');
    await expect(claim).toBeFocused({ timeout: 50 });
  }).toPass({ intervals: [0], timeout: 20_000 });

  await page.keyboard.press('Enter');
  await expect(page.getByRole('group', { name: 'Cost' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(claim).toBeFocused();

  await page.keyboard.press('Enter');
  await expect(page.getByRole('group', { name: 'Cost' })).toBeVisible();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Hatch', exact: true })).toBeVisible();
  expect(wallet.signed).toBe(1);
});

test('a double click leaves a dialog open, and Back closes it and keeps the page', async ({
  page,
}) => {
  await page.goto('/');
  await openTab(page, 'Today');
  const dialog = page.getByRole('dialog', { name: 'Connect a wallet' });
  await button(page, 'Connect wallet').dblclick({ delay: 50 });
  await expect(dialog).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(dialog).toBeHidden();
  await expect(page).toHaveURL('/today');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Today');
  await page.goBack();
  await expect(page).toHaveURL('/');
});

test("on a phone the header leaves three quarters of the screen, and StarGrid's first step is in it", async ({
  page,
  wallet: _,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openTab(page, 'StarGrid');
  const balances = page.getByRole('list', { name: 'Balances' });
  await expect(balances).toContainText('USDT');
  const { y, height } = (await balances.boundingBox())!;
  expect(y + height).toBeLessThan(844 / 4);
  await expect(page.getByRole('complementary', { name: 'First steps' })).toBeVisible();
  await expect(button(page, 'Create my Driver')).toBeInViewport({ ratio: 1 });
});

test('off the local chain there is no practice wallet and no skipping', async ({ page }) => {
  await page.route('/api/deployment', async (route) => {
    const json = (await (await route.fetch()).json()) as object;
    await route.fulfill({ json: { ...json, cluster: 'devnet' } });
  });
  await page.goto('/zodiac');
  await expect(page.getByRole('contentinfo')).toContainText('Solana devnet');
  await click(page, 'Choose a wallet');
  await expect(page.getByText('This browser has no Solana wallet.')).toBeVisible();
  await expect(page.getByText(/practice wallet|Skip time/i)).toHaveCount(0);
});

test('the fairness page names the beacon and refuses what is not a signature', async ({ page }) => {
  await page.goto('/check');
  await expect(page.getByText('This chain runs its own beacon')).toBeVisible();
  await page.getByLabel('Transaction signature').fill('<b>bold</b>');
  await expect(page.getByRole('alert')).toContainText(
    '"<b>bold</b>" is not a transaction signature.',
  );
  await shoot(page, 'fairness');
});

test('the shop sells props into the inventory, and says what is wrong with a count', async ({
  page,
  wallet: _,
}) => {
  await page.goto('/zodiac/shop');
  const cradle = page.getByRole('article', { name: 'Cradle' });
  await cradle.getByRole('button', { name: 'Buy' }).click();
  await page.getByLabel('How many').fill('2.5');
  await expect(page.getByRole('alert')).toHaveText('Type a whole number from 1 to 99.');
  await page.getByLabel('How many').fill('');
  await page.getByLabel('How many').pressSequentially('150');
  await expect(button(page, /^Buy/)).toBeDisabled();
  await page.getByLabel('How many').fill('3');
  await expect(page.getByRole('dialog')).toContainText('300 MST');
  await act(page, 'Buy 3');
  await expect(cradle).toContainText('You have 3');
  await expect(page.getByRole('list', { name: 'Balances' })).toContainText('99,700 MST');
  await shoot(page, 'zodiac-shop');
});

test('the faucet tops a wallet up, and skip-time moves the chain', async ({
  page,
  stack,
  wallet: _,
}) => {
  await click(page, /^Wallet /);
  await click(page, 'Get test tokens');
  await expect(page.getByRole('list', { name: 'Balances' })).toContainText('200,000 MST');
  await shoot(page, 'wallet');
  await click(page, 'Close');

  const before = await chainTime(stack.trine);
  await click(page, 'Skip time');
  await click(page, '10 minutes');
  await expect(page.getByText('Skipped 10 minutes.')).toBeVisible();
  expect(await chainTime(stack.trine)).toBeGreaterThanOrEqual(before + 600n);
  await shoot(page, 'skip-time');
});
