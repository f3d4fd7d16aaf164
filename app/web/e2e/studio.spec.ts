import type { Page } from '@playwright/test';
import {
  GAMES,
  GAME_TITLES,
  type Game,
  announceSettings,
  fetchConfig,
  setPaused,
} from '@trine/sdk';
import { join } from 'node:path';
import { act, button, click, expect, openTab, shoot, test } from './support';
import { send } from './support/collector';
import { hatchCard, trader } from './support/market';

const SITE = '<i>Moon</i> & "Co" $&</title>';
const GAME = '<img src=x onerror=alert(1)>';
const LINK = { label: '<b>Help</b>', url: 'https://example.com/help?a="1"&b=2' };
const REASON = '<script>alert(1)</script> Back at noon.';

// These specs have chains of their own, so the shared one need not start.
test.use({ baseURL: undefined });

/** Everything that a player can read or hear. */
async function wordsOn(page: Page): Promise<string> {
  await expect(page.getByText('Loading…')).toHaveCount(0);
  await expect(page.getByText('This could not be loaded')).toHaveCount(0);
  return page.evaluate(() => {
    const labelled = document.querySelectorAll('[alt], [title], [aria-label], meta[content]');
    const labels = [...labelled].flatMap((it) =>
      ['alt', 'title', 'aria-label', 'content'].map((name) => it.getAttribute(name) ?? ''),
    );
    return [document.title, document.body.textContent, ...labels].join('\n');
  });
}

/** Follows every link from the home page, with a wallet connected. Returns each screen's words by its path. */
async function tour(page: Page, url: string): Promise<Map<string, string>> {
  const words = new Map<string, string>();
  await page.goto(url);
  await expect(button(page, 'Connect wallet')).toBeVisible();
  if (await button(page, 'Play now').isVisible()) {
    await click(page, 'Play now');
    words.set('Play now', await wordsOn(page));
    await click(page, 'Close');
  }
  await click(page, 'Connect wallet');
  await click(page, 'Use a practice wallet');
  await expect(button(page, /^Wallet /)).toBeVisible();
  for (const name of [/^Wallet /, 'Skip time']) {
    await click(page, name);
    words.set(String(name), await wordsOn(page));
    await click(page, 'Close');
  }
  const paths = new Set(['/']);
  for (const path of paths) {
    await page.evaluate((to) => history.pushState(null, '', to), path);
    words.set(path, await wordsOn(page));
    const links = await page
      .locator('a[href^="/"]:not([href^="/item"], [download])')
      .evaluateAll((all) => all.map((link) => link.getAttribute('href')!));
    for (const link of links) paths.add(link);
  }
  return words;
}

function mentions(words: Map<string, string>, names: readonly string[]): string[] {
  const pattern = new RegExp(`.{0,30}(${names.join('|')}).{0,30}`, 'g');
  return [...words].flatMap(([path, text]) =>
    (text.match(pattern) ?? []).map((found) => `${path}: ${found}`),
  );
}

function others(game: Game): string[] {
  return GAMES.filter((it) => it !== game).flatMap((it) => [GAME_TITLES[it], it]);
}

test("a studio's names, logo, colours, links and notices show as it wrote them", async ({
  page,
  deploy,
}) => {
  page.on('dialog', (alert) => expect(alert.message(), 'markup ran').toBeUndefined());
  const colours = { accent: '#7df0ff', background: '#04161c', surface: '#0c2a33' };
  const logo = join(import.meta.dirname, 'support/logo.svg');
  const {
    url,
    trine,
    authority: signer,
  } = await deploy({
    games: ['modragon'],
    index: true,
    settings: { site: { name: SITE, logo, colours, links: [LINK] }, modragon: { name: GAME } },
  });

  await test.step('before any script runs', async () => {
    await page.route('**/assets/*.js', (route) => route.abort());
    await page.goto(`${url}/modragon/sale`);
    await expect(page).toHaveTitle(SITE);
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(4, 22, 28)');
    const icon = await fetch(url + (await page.locator('link[rel=icon]').getAttribute('href'))!);
    const png = Buffer.from(await icon.arrayBuffer()).toString('base64');
    expect(`data:${icon.headers.get('content-type')};base64,${png}`).toBe(
      trine.deployment.site!.logo,
    );
    await page.unrouteAll();
  });

  const words = await tour(page, url);
  expect([...words.keys()]).toEqual(
    expect.arrayContaining([
      'Play now',
      '/modragon/handbook',
      '/market/egg',
      '/today',
      '/exit',
      '/check',
    ]),
  );
  expect(mentions(words, ['Trine', 'MODragon', ...others('modragon')])).toEqual([]);

  const header = page.getByRole('banner');
  await header.getByRole('link', { name: SITE }).click();
  await expect(header.locator('img')).toHaveAttribute('src', trine.deployment.site!.logo!);
  await expect(page.getByRole('link', { name: LINK.label })).toHaveAttribute('href', LINK.url);
  await expect(page.getByText('Own it.')).toHaveCSS('color', 'rgb(125, 240, 255)');
  await shoot(page, 'studio-home');

  const game = 'modragon';
  const { settings } = (await fetchConfig(trine, game)).data;
  const levelCostStones = settings.levelCostStones + 1;
  await send(announceSettings(trine, { game, signer, settings: { ...settings, levelCostStones } }));
  await send(setPaused(trine, { game, signer, paused: true, reason: REASON }));
  await openTab(page, GAME);
  await expect(page).toHaveTitle(`Dragons · ${GAME} · ${SITE}`);
  await expect(page.getByRole('region', { name: 'Pause' })).toContainText(REASON);
  await expect(
    page.getByRole('region', { name: 'Announced change' }).getByRole('listitem'),
  ).toHaveText([
    `The base cost of a level will change from ${settings.levelCostStones} stones to ${levelCostStones} stones.`,
  ]);
  await shoot(page, 'studio-notices');
  await page.setViewportSize({ width: 390, height: 844 });
  expect((await header.boundingBox())!.height, "the phone's header").toBeLessThanOrEqual(104);
});

test('Zodiac alone, with no index, pass or market program, still trades its cards', async ({
  page,
  deploy,
}) => {
  const stack = await deploy({
    games: ['zodiac'],
    services: [],
    keeper: true,
    settings: { zodiac: { name: 'Twelve' } },
  });
  const { url } = stack;
  const { seller, card } = await hatchCard(stack);
  await (await trader(stack, seller, 'card')).list(card, 700);
  const words = await tour(page, url);
  expect([...words.keys()]).toEqual(expect.arrayContaining(['/zodiac/market', '/market']));
  expect(mentions(words, ['Trine', 'Zodiac', ...others('zodiac')])).toEqual([]);

  await page.goto(`${url}/zodiac/market`);
  await click(page, card.name);
  await expect(button(page, 'Buy this card')).toBeEnabled();
  await expect(page.getByRole('button', { name: 'Make an offer' })).toHaveCount(0);
  await act(page, 'Buy this card');
  await page.getByRole('radio', { name: 'Sales' }).check();
  const sales = page.getByRole('table', { name: 'Recent sales' });
  await expect(sales).toContainText('700 MST');
  await sales.getByRole('link', { name: card.name }).click();
  await expect(page.getByRole('main')).toContainText('OwnerYou');
  await expect(page.getByRole('region', { name: 'History' }).getByRole('listitem')).toContainText([
    /700 MST/,
    /700 MST/,
    /hatched/,
  ]);
  await shoot(page, 'nft-no-index');
});

test('StarGrid alone, with no market program and planets not for sale', async ({
  page,
  deploy,
}) => {
  const { url } = await deploy({
    games: ['stargrid'],
    services: [],
    settings: { stargrid: { planet_sales: false } },
  });
  const words = await tour(page, url);
  expect(words.get('/')).toMatch(/^StarGrid\n/);
  expect(words.get('/market')).toContain('The studio has not opened the sale of planets.');
  expect(mentions(words, ['Trine', ...others('stargrid')])).toEqual([]);
});
