import type { Locator, Page } from '@playwright/test';
import { type Address, address, generateKeyPairSigner } from '@solana/kit';
import { type Stack, startStack } from '@trine/demo';
import { type Deployment, mintTokens, solBalance, tokenBalance, tokenBySymbol } from '@trine/sdk';
import * as market from '@trine/sdk/market';
import * as modragon from '@trine/sdk/modragon';
import { fetchPass, readRecoveryFile, transferAllSol } from '@trine/sdk/pass';
import { fetchSponsorSpending } from '@trine/sdk/sponsor';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import { readFile } from 'node:fs/promises';
import { act, button, click, expect, review, shoot, sign, test } from './support';
import { installAuthenticator, passOf, tap } from './support/passkeys';
import { TEST_WALLET, installWallet } from './support/wallet';
import { hatched, openFreshLot } from './support/zodiac';

const DAY = 86_400;
const SOL = 1_000_000_000n;
const PER_PASS = 200_000_000n;

// A chain of its own: the other specs count on an empty star map.
let stack: Stack;
const site = () => stack.url.replace('127.0.0.1', 'localhost');
test.use({
  // Playwright reads this before any hook runs, so the chain starts here.
  baseURL: async ({ webRoot }, use) => {
    stack ??= await startStack({ webRoot, claimants: 3, sponsor: { playerLamports: PER_PASS } });
    await use(site());
  },
});
test.afterAll(() => stack.stop());

const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const row = (page: Page, name: string | RegExp) => page.getByRole('listitem', { name });
const press = (scope: Locator, name: string) =>
  scope.getByRole('button', { name, exact: true }).click();
const gem = (owner: Address) => tokenBalance(stack.trine, owner, tokenBySymbol(stack.trine, 'GEM'));
const stateOf = async (pass: Address) => (await fetchPass(stack.trine, pass))!;

async function playNow(page: Page): Promise<void> {
  await page.goto('/');
  await click(page, 'Play now');
}

async function playWithWallet(page: Page): Promise<void> {
  await playNow(page);
  await click(page, 'Use a wallet as owner');
  await click(page, TEST_WALLET);
  await click(page, `Play with ${TEST_WALLET} as owner`);
}

async function openSignIn(page: Page): Promise<void> {
  await playNow(page);
  await page.getByText('I have a pass already').click();
}

test('a player with nothing plays a day in all three games, and looks after the pass', async ({
  page,
  browser,
}) => {
  test.setTimeout(600_000);
  const { trine } = stack;
  const device = await installAuthenticator(page);
  const prompted = async <T>(count: number, play: () => Promise<T>) => {
    const before = device.prompts;
    const result = await play();
    expect(device.prompts - before, 'passkey prompts').toBe(count);
    return result;
  };
  const step = <T>(title: string, prompts: number, play: () => Promise<T>) =>
    test.step(title, () => prompted(prompts, play));

  await step('a first egg', 2, async () => {
    await playNow(page);
    const terms = page.getByRole('group', { name: 'Session terms' });
    await expect(terms).toContainText('Plays Zodiac, StarGrid and MODragon for 1 day');
    await shoot(page, 'pass-play-now');
    await page.getByText('Change these terms').click();
    await page.getByText('30 days', { exact: true }).click();
    await page.getByLabel('Most GEM').fill('x');
    await expect(button(page, 'Play with a passkey')).toBeDisabled();
    await page.getByLabel('Most GEM').fill('100');
    await expect(terms).toContainText(/for 30 days.*at most 0.25 SOL.* 100 GEM/s);
    await shoot(page, 'pass-terms');
    await click(page, 'Play with a passkey');
    await tap(page, 'Buy Common');
    await expect(page.getByText(/Confirmed: Buy Common. Your pass pays 10 GEM/)).toBeVisible();
    await expect(page.getByRole('heading', { name: 'Your dragons' })).toBeVisible();
    await expect(page.getByText('Hatches in')).toBeVisible();
  });
  const pass = await passOf(page);
  expect(await solBalance(trine, pass)).toBeLessThan(1_000_000n);
  await expect(panel(page, 'Your pass')).toContainText('If you lose your passkey');
  await shoot(page, 'pass-second-owner');
  await click(page, 'Later');

  await test.step("the session's key cannot be read", async () => {
    const outcome = await page.evaluate(async (name) => {
      const done = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const keys = (await done(indexedDB.open('trine'))).transaction('session-keys');
      const { privateKey } = (await done(
        keys.objectStore('session-keys').get(name),
      )) as CryptoKeyPair;
      return crypto.subtle.exportKey('pkcs8', privateKey).then(
        () => 'read',
        (error: Error) => error.name,
      );
    }, pass);
    expect(outcome).toBe('InvalidAccessError');
  });

  await step('MODragon', 0, async () => {
    await click(page, 'Skip the wait');
    await click(page, 'Continue');
    await tap(page, 'Station');
  });
  let card = '';
  await step('Zodiac', 0, async () => {
    await page.goto('/zodiac');
    await openFreshLot(page, stack);
    await tap(page, 'Place the bid');
    await click(page, 'Skip the wait');
    await page.getByRole('link', { name: 'Go to your nest' }).click();
    await click(page, 'Hatch');
    await tap(page, 'Start hatching');
    card = await hatched(page);
  });
  await step("StarGrid, where the exchange's two trades ask the owner", 2, async () => {
    await page.goto('/stargrid/map');
    await tap(page, 'Create my Driver');
    await click(page, 'Get a Counter');
    await expect(await review(page, 'Stake')).toContainText('This asks an owner of your pass');
    await shoot(page, 'pass-owner-review');
    await sign(page);
    await click(page, 'Found a planet and land');
    await act(page, 'Buy the missing EARTH');
    await expect(page.getByText('You need')).toHaveCount(0);
    await tap(page, 'Log in');
    await expect(page.getByRole('heading', { name: 'WATER planet (0, 0)' })).toBeVisible();
  });
  await step('the next day', 0, async () => {
    await stack.skipTime(2 * DAY);
    await page.goto('/today');
    await expect(page.getByRole('checkbox', { name: /^Withdraw .* WATER/ })).toBeChecked();
    await tap(page, 'Do all that is ticked');
    const water = stargrid.elementTokens(trine, stargrid.Element.Water).produced;
    expect(await tokenBalance(trine, pass, water)).toBeGreaterThan(0n);
  });

  await step('a purchase over the cap, and a sale on the market, ask the owner', 2, async () => {
    await page.goto('/modragon/sale');
    await act(page, 'Buy Rare');
    await page
      .getByRole('article', { name: 'Rare egg' })
      .getByRole('button', { name: 'Sell' })
      .click();
    await page.getByRole('textbox', { name: 'Price' }).fill('500');
    await act(page, 'List it');
    expect((await market.findListings(trine, 'egg')).map(({ seller }) => seller)).toEqual([pass]);
  });

  const friend = (await generateKeyPairSigner()).address;
  await step('moving a token and an NFT out', 2, async () => {
    await click(page, /^Pass /);
    await click(page, 'Assets, owners and sessions');
    await expect(row(page, 'Driver')).toContainText('Cannot move');
    await expect(panel(page, 'Assets')).toContainText(/cannot move in or out.*Driver.*eggs/);
    await expect(page.getByRole('article', { name: 'This browser' })).toContainText(
      '10 GEM of 100 GEM',
    );
    await shoot(page, 'pass');
    await press(row(page, 'GEM'), 'Move out');
    await page.getByLabel('Amount').fill('12.5');
    await page.getByLabel('To the wallet').fill(tokenBySymbol(trine, 'GEM').address);
    await click(page, 'Send');
    await expect(page.getByRole('alert')).toContainText('is not a wallet or a pass');
    await click(page, 'Close');
    await page.getByLabel('To the wallet').fill(friend);
    await shoot(page, 'pass-move-out');
    await act(page, 'Send');
    await press(row(page, card), 'Move out');
    await page.getByLabel('To the wallet').fill(friend);
    await act(page, 'Send');
    expect(await gem(friend)).toBe(12_500_000n);
    expect(await zodiac.walletCards(trine, friend)).toHaveLength(1);
  });

  let file = '';
  await step('a recovery key', 1, async () => {
    await click(page, 'Add a recovery key');
    await expect(button(page, 'Make it an owner')).toBeDisabled();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      click(page, 'Download the file'),
    ]);
    file = await download.path();
    await page.getByLabel('I have put the file somewhere safe').check();
    await shoot(page, 'pass-recovery-key');
    await act(page, 'Make it an owner');
    const { signer } = await readRecoveryFile(await readFile(file, 'utf8'));
    expect((await stateOf(pass)).owners.at(-1)).toMatchObject({
      kind: 'recovery',
      id: signer.address,
    });
    await expect(page.getByText('A passkey works on this site only')).toHaveCount(0);
  });

  const phones = await step('a second device', 2, async () => {
    const passkey = await device.onAnother(async () => {
      await click(page, 'Add a device');
      await click(page, 'Make a passkey');
      await expect(button(page, 'Sign and send')).toBeVisible();
    });
    await sign(page);
    await expect(row(page, /^Passkey /)).toHaveCount(2);
    return passkey;
  });

  const other = await (await browser.newContext({ baseURL: site() })).newPage();
  await test.step('signing in there, and revoking that session here', async () => {
    const its = await installAuthenticator(other);
    await its.receive(phones);
    await openSignIn(other);
    await click(other, 'Sign in with a passkey');
    expect(await passOf(other)).toBe(pass);
    expect([its.prompts, (await stateOf(pass)).sessions.length]).toEqual([2, 2]);

    await page.reload();
    await press(page.getByRole('article', { name: /^Another browser/ }), 'Revoke');
    await prompted(1, () => sign(page));
    await other.reload();
    await expect(panel(other, 'Your pass')).toContainText('This browser has no session');
  });

  await step('removing that device ends every session, and a new one opens', 2, async () => {
    await press(row(page, /^Passkey /).last(), 'Remove');
    await sign(page);
    await click(page, 'Open a session');
    await act(page, 'Approve the session');
    await expect(page.getByRole('article', { name: 'This browser' })).toContainText(
      /spent none of its 0.25 SOL.* 200 GEM/,
    );
    await other.reload();
    await expect(panel(other, 'Your pass')).toContainText('has been removed from this pass');
    await click(other, 'Forget this pass');
  });

  await step('signing out, and in with the recovery file', 0, async () => {
    await click(page, 'Sign out');
    await click(page, 'Sign out of this browser');
    await expect(button(page, 'Play now')).toBeVisible();
    expect((await stateOf(pass)).sessions).toEqual([]);
    await openSignIn(other);
    const input = other.getByLabel('Recovery file');
    await input.setInputFiles({
      name: 'x.json',
      mimeType: 'text/plain',
      buffer: Buffer.from('[1]'),
    });
    await expect(other.getByText("This is not a pass's recovery file")).toBeVisible();
    const asNotepadSaves = Buffer.from(`\uFEFF${await readFile(file, 'utf8')}`, 'utf16le');
    await input.setInputFiles({ name: 'pass.txt', mimeType: 'text/plain', buffer: asNotepadSaves });
    expect(await passOf(other)).toBe(pass);
    expect((await stateOf(pass)).sessions).toHaveLength(1);
  });
  await other.context().close();
});

test('a wallet owns a pass, moves things in, and pays once the budget is gone', async ({
  page,
}) => {
  test.setTimeout(300_000);
  const { trine } = stack;
  const wallet = await installWallet(page, await stack.newWallet(100n));
  const me = wallet.signer.address;
  const purchase = await modragon.buyEgg(trine, { signer: wallet.signer, sale: 1 });
  await purchase.send();

  await playWithWallet(page);
  const pass = await passOf(page);
  await tap(page, 'Buy Common');
  expect(wallet.prompts).toBe(1);

  await page.goto('/pass');
  await click(page, 'Move in from my wallet');
  const inWallet = page.getByRole('list', { name: 'In your wallet' });
  await press(inWallet.getByRole('listitem', { name: 'Uncommon egg' }), 'Move in');
  await act(page, 'Move into the pass');
  await shoot(page, 'pass-move-in');
  await press(inWallet.getByRole('listitem', { name: 'GEM' }), 'Move in');
  await click(page, 'Max');
  await act(page, 'Move into the pass');
  await click(page, 'Close');
  expect([await gem(me), (await modragon.fetchCreatures(trine, pass)).length]).toEqual([0n, 2]);

  const db = await stack.index!.index.database();
  await db
    .updateTable('sponsor_spending')
    .set({ lamports: PER_PASS })
    .where('key', '=', pass)
    .execute();
  const { spentLamports } = (await fetchSponsorSpending(stack.url))!;
  await page.goto('/modragon/sale');
  await click(page, 'Buy Common');
  const flow = page.locator('dialog:has([data-step])');
  await expect(flow).toContainText('The studio has paid all that it pays for one player in a day');
  await expect(flow.getByLabel("The pass's address", { exact: true })).toHaveText(pass);
  await expect(flow).toContainText(/(Your pass|pays the fee, \w+,) does not have enough SOL/);
  await shoot(page, 'pass-budget-gone');
  await stack.chain.giveSol(pass, SOL);
  await click(page, 'Try again');
  await expect(flow).toContainText('Pay for yourself');
  await sign(page);
  expect(await modragon.fetchCreatures(trine, pass)).toHaveLength(3);
  expect((await fetchSponsorSpending(stack.url))!.spentLamports).toBe(spentLamports);
});

async function withRealMintsAndNoSponsor(page: Page): Promise<void> {
  await page.route('/api/deployment', async (route) => {
    const json = (await (await route.fetch()).json()) as Deployment & { features: object };
    const mints = Object.entries(json.mints).map(
      ([symbol, it]) => [symbol, { ...it, test: false }] as const,
    );
    const features = { ...json.features, sponsor: false, faucet: false };
    await route.fulfill({ json: { ...json, features, mints: Object.fromEntries(mints) } });
  });
}

test('with no sponsor, a wallet opens and funds a pass in one prompt', async ({ page }) => {
  await withRealMintsAndNoSponsor(page);
  const wallet = await installWallet(page, await stack.newWallet(0n));
  await playWithWallet(page);
  await click(page, 'Open my pass');
  const pass = await passOf(page);
  const { sessions } = await stateOf(pass);
  expect([wallet.prompts, await solBalance(stack.trine, sessions[0]!.key)]).toEqual([
    1,
    5_000_000n,
  ]);
  expect(await solBalance(stack.trine, pass)).toBeGreaterThan(80_000_000n);
});

test('with real mints and no sponsor, the page shows how to fund the pass', async ({ page }) => {
  const { trine } = stack;
  await withRealMintsAndNoSponsor(page);
  const device = await installAuthenticator(page);
  await playNow(page);
  await click(page, 'Play with a passkey');
  const key = address(await page.getByLabel("This browser's key", { exact: true }).innerText());
  await expect(button(page, 'Open my pass')).toBeDisabled();
  await shoot(page, 'pass-first-funding');
  await stack.chain.giveSol(key, SOL / 10n);
  await click(page, 'Open my pass');
  const pass = await passOf(page);
  await expect(panel(page, 'Fund the pass')).toContainText(
    new RegExp(`Send SOL, .*GEM.*${pass}`, 's'),
  );
  await expect(panel(page, 'Owners')).toContainText('before the pass holds much');
  await shoot(page, 'pass-funding');

  const token = tokenBySymbol(trine, 'GEM');
  await (
    await mintTokens(trine, { signer: stack.authority, token, to: pass, amount: 10_000_000n })
  ).send();
  await page.goto('/modragon/sale');
  await tap(page, 'Buy Common');
  expect([device.prompts, await gem(pass)]).toEqual([2, 0n]);

  await page.goto('/pass');
  await click(page, 'Sign out');
  await click(page, 'Sign out of this browser');
  await expect(button(page, 'Play now')).toBeVisible();
  expect(await solBalance(trine, key)).toBe(0n);
});

test('an airdropped wallet with no SOL claims and incubates', async ({ page }) => {
  const { signer } = await stack.newClaimant();
  await (await transferAllSol(stack.trine, { signer, to: stack.authority.address })).send();
  await installWallet(page, signer);
  await page.goto('/zodiac');
  await click(page, 'Choose a wallet');
  await click(page, TEST_WALLET);
  await expect(await review(page, 'Claim your egg')).toContainText('The studio pays');
  await shoot(page, 'pass-sponsored-wallet');
  await sign(page);
  await click(page, 'Hatch');
  await act(page, 'Start hatching');
  await expect(page.getByText('Hatches in')).toBeVisible();
});

test('at an IP address, the page says where a passkey works', async ({ page }) => {
  await page.goto(stack.url);
  await click(page, 'Play now');
  await expect(button(page, 'Play with a passkey')).toHaveAccessibleDescription(/IP address/);
  await page.getByRole('link', { name: 'Open this page at localhost' }).click();
  await expect(page).toHaveURL(`${site()}/`);
});
