import { type Locator, type Page, expect, test as base } from '@playwright/test';
import { createKeyPairSignerFromPrivateKeyBytes } from '@solana/kit';
import { type Stack, type StackOptions, startStack } from '@trine/demo';
import { isGame } from '@trine/sdk';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Plugin, build } from 'vite';
import { allowCuttingStream } from './rpc';
import { TEST_WALLET, type TestWallet, installWallet } from './wallet';

/** All of them, unless TRINE_GAMES names some, as in `zodiac,stargrid`. */
const games = process.env.TRINE_GAMES?.split(',').filter(isGame);

const onlyChosenGames: Plugin = {
  name: 'only-chosen-games',
  load(id) {
    const game = /\/games\/(\w+)\/index\.tsx$/.exec(id)?.[1];
    return games && isGame(game) && !games.includes(game) ? 'export default () => null;' : null;
  },
};

async function post<Answer>(url: string, body: object): Promise<Answer> {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  return (await response.json()) as Answer;
}

interface Fixtures {
  wallet: TestWallet;
  deploy: (options: StackOptions) => Promise<Stack>;
}

export const test = base.extend<Fixtures, { stack: Stack; webRoot: string }>({
  /** One build of the app for every spec. */
  webRoot: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const webRoot = await mkdtemp(join(tmpdir(), 'trine-web-'));
      await build({
        root: join(import.meta.dirname, '../..'),
        logLevel: 'error',
        plugins: [onlyChosenGames],
        build: { outDir: webRoot },
      });
      await use(webRoot);
      await rm(webRoot, { recursive: true });
    },
    { scope: 'worker', timeout: 600_000 },
  ],

  /** One chain, keeper and server for every spec. */
  stack: [
    async ({ webRoot }, use) => {
      const stack = await startStack({
        webRoot,
        games,
        claimants: 300,
        index: true,
        sponsor: true,
        log: (level, message) => void (level !== 'info' && console.warn(message)),
      });
      await use(stack);
      await stack.stop();
    },
    { scope: 'worker', timeout: 600_000 },
  ],

  /** Starts a stack for this test alone, by default with no keeper. */
  deploy: async ({ webRoot }, use) => {
    const stacks: Stack[] = [];
    await use(async (options) => {
      stacks.push(await startStack({ webRoot, claimants: 3, keeper: false, ...options }));
      return stacks.at(-1)!;
    });
    for (const stack of stacks) await stack.stop();
  },

  baseURL: ({ stack }, use) => use(stack.url),

  page: async ({ page }, use) => {
    const crashes: Error[] = [];
    page.on('pageerror', (error) => crashes.push(error));
    await allowCuttingStream(page);
    await use(page);
    expect(crashes, 'uncaught errors in the page').toEqual([]);
  },

  /** A funded Wallet Standard wallet with an airdrop to claim, connected on the home page. */
  wallet: async ({ page, stack }, use) => {
    const { seed } = await post<{ seed: string }>(`${stack.url}/api/practice-wallet`, {});
    const signer = await createKeyPairSignerFromPrivateKeyBytes(
      Uint8Array.from(Buffer.from(seed, 'hex')),
    );
    await post(`${stack.url}/api/faucet`, { wallet: signer.address });
    const wallet = await installWallet(page, signer);
    await page.goto('/');
    await click(page, 'Connect wallet');
    await click(page, TEST_WALLET);
    await expect(page.getByRole('button', { name: /^Wallet / })).toBeVisible();
    await use(wallet);
  },
});

/** The button with this name, in the topmost dialog if one is open. */
export function button(page: Page, name: string | RegExp): Locator {
  const scope = page.locator('body:not(:has(dialog[open])), dialog[open]').last();
  return scope.getByRole('button', { name, exact: true }).first();
}

export async function click(page: Page, name: string | RegExp): Promise<void> {
  await button(page, name).click();
}

/** Clicks an action's button, and returns its dialog once that shows the cost. */
export async function review(page: Page, name: string | RegExp): Promise<Locator> {
  await click(page, name);
  const flow = page.locator('dialog:has([data-step])');
  await expect(flow.locator('[data-step]')).toHaveAttribute('data-step', /review|failed/);
  expect(await flow.getByRole('alert').allInnerTexts(), 'the refusal').toEqual([]);
  return flow;
}

/** Signs the action whose cost is showing, and waits until it is confirmed. */
export async function sign(page: Page): Promise<void> {
  const flow = page.locator('dialog:has([data-step])');
  const step = flow.locator('[data-step]');
  await expect(step).toHaveAttribute('data-step', /review|failed/);
  expect(await flow.getByRole('alert').allInnerTexts(), 'the refusal').toEqual([]);
  const signing = await step.elementHandle();
  await click(page, 'Sign and send');
  await page.waitForFunction(
    (it) => !it.isConnected || /failed|partial/.test(it.getAttribute('data-step')!),
    signing,
  );
  expect(
    await signing.evaluate((it) => (it.isConnected ? it.textContent : '')),
    'the failure',
  ).toBe('');
}

/** Clicks an action's button and signs it. */
export async function act(page: Page, name: string | RegExp): Promise<void> {
  await click(page, name);
  await sign(page);
}

/** A game's own tab, where the header has a link of the same name. */
export async function openTab(page: Page, name: string): Promise<void> {
  await page.getByRole('navigation').getByRole('link', { name, exact: true }).last().click();
}
