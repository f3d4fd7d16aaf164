import type { Page } from '@playwright/test';
import { createDefaultRpcTransport, createSolanaRpcFromTransport } from '@solana/kit';
import type { Stack } from '@trine/demo';
import * as sdk from '@trine/sdk';
import { Element } from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import { arrive } from '../../demo/src/games/stargrid/newcomer';
import { openTab as openSimulatedTab, type Screen, SCREENS } from '../../demo/src/tabs';
import { act, cutStream, expect, openTab, refocus, shoot, test, withSlowRpc } from './support';
import { send } from './support/collector';
import { MST } from './support/zodiac';

function requestsOf(page: Page) {
  const urls: URL[] = [];
  page.on('request', (request) => {
    const url = new URL(request.url());
    if (/^\/(rpc|api)/.test(url.pathname)) urls.push(url);
  });
  return urls;
}

function summaryOf(body: string) {
  const { method, params } = JSON.parse(body) as { method: string; params: unknown[] };
  return `${method} ${JSON.stringify(params.slice(0, -1))}`;
}

/** Until the page has asked for nothing in a while. */
async function settled(page: Page, requests: URL[]) {
  await expect(page.getByText('Loading…')).toHaveCount(0);
  for (let seen = -1; seen !== requests.length; await page.waitForTimeout(500)) {
    seen = requests.length;
  }
}

/** Opens the auctions, and gives a rival's bid on a lot there. */
async function watchLot(page: Page, stack: Stack) {
  const { trine } = stack;
  const signer = await stack.newWallet();
  const { number } = (await zodiac.findLots(trine)).find(
    ({ data }) => !zodiac.lotLeader(data),
  )!.data;
  await page.goto('/zodiac/auctions');
  const lot = page.getByRole('article', { name: `Lot ${number}`, exact: true });
  await expect(lot).toBeVisible();
  const bid = (whole: bigint) =>
    send(zodiac.placeBid(trine, { signer, number, amount: whole * MST }));
  return { lot, bid };
}

test("an idle page asks for nothing, and shows another player's action with no call to the RPC", async ({
  page,
  stack,
  wallet,
}) => {
  await stack.stopKeeper();
  const requests = requestsOf(page);
  await page.clock.install();
  const { lot, bid } = await watchLot(page, stack);
  await settled(page, requests);
  requests.length = 0;
  // The screen's slowest poll, that of the studio's notices, would come within this time.
  await page.clock.runFor(25_000);
  await page.waitForTimeout(1_000);
  expect(requests.map(String)).toEqual([]);

  await bid(777n);
  const confirmedAt = performance.now();
  await expect(lot).toContainText('777 MST');
  console.log(`A rival's bid showed after ${Math.round(performance.now() - confirmedAt)} ms.`);
  expect(requests.filter(({ pathname }) => pathname === '/rpc')).toEqual([]);

  await test.step('tokens that arrive from outside the games show on coming back', async () => {
    const token = sdk.tokenBySymbol(stack.trine, 'MST');
    const gift = { signer: stack.authority, token, to: wallet.signer.address, amount: 5n * MST };
    await send(sdk.mintTokens(stack.trine, gift));
    await expect(async () => {
      await refocus(page);
      const balances = page.getByRole('list', { name: 'Balances' });
      await expect(balances).toContainText('100,005 MST', { timeout: 1_000 });
    }).toPass();
  });
  await stack.startKeeper();
});

test('the page says when the index lags, and polls while its stream is lost', async ({
  page,
  stack,
}) => {
  const { lot, bid } = await watchLot(page, stack);
  const notice = page.getByText('The server is behind the chain');
  await expect(notice).toBeHidden();
  const { index } = stack.index!;
  const status = index.status.bind(index);
  index.status = () => ({ ...status(), state: 'lagging' });
  try {
    await expect(notice).toBeVisible();
    await shoot(page, 'lagging');
  } finally {
    index.status = status;
  }
  await expect(notice).toBeHidden();

  await page.route('/api/index/stream', (route) => route.abort());
  await cutStream(page);
  await bid(888n);
  await expect(lot).toContainText('888 MST');

  await page.route('/api/index/**', (route) => route.abort());
  await bid(999n);
  await expect(lot).toContainText('999 MST');
});

test("no screen shows a state from before the player's own transaction, even after a reload", async ({
  page,
  wallet: _,
}) => {
  await openTab(page, 'Today');
  await expect(page.getByText('Nothing is due')).toBeVisible();
  await openTab(page, 'Zodiac');
  await act(page, 'Claim your egg');
  await withSlowRpc(page, async () => {
    await openTab(page, 'Today');
    await expect(page.getByRole('main')).toHaveText('Loading…');
  });
  const waiting = page.getByText('An egg waits for an incubator');
  await expect(waiting).toBeVisible();

  const requests = requestsOf(page);
  await page.reload();
  await expect(waiting).toBeVisible();
  const scans = requests.filter(({ pathname }) => pathname === '/api/index/scan');
  expect(new Set(scans.map(({ searchParams }) => searchParams.has('minSlot')))).toEqual(
    new Set([true]),
  );
});

test("bench-load's tabs make the real screens' requests, and no screen polls", async ({
  page,
  stack,
  wallet,
}) => {
  const { url, deployment } = stack;
  /** Accounts are batched as they happen to be needed, and may come from a scan instead. */
  const lists = (urls: URL[]) =>
    [...new Set(urls.map(({ pathname, search }) => pathname + search))]
      .filter((it) => it.startsWith('/api/index/') && !/^\/api\/index\/accounts|since=/.test(it))
      .sort();
  const requests = requestsOf(page);
  const calls: string[] = [];
  page.on('request', (request) => {
    if (request.url().endsWith('/rpc')) calls.push(request.postData()!);
  });
  /** The page reads the clock once, for its countdowns. */
  const reads = (bodies: string[]) =>
    [...new Set(bodies.filter((body) => !body.includes('SysvarC1ock')).map(summaryOf))].sort();
  const hex = { q: -70, s: 70 };
  await arrive(stack.trine, send, {
    signer: wallet.signer,
    element: Element.Water,
    counters: 1,
    hex,
  });
  await stack.stopKeeper();
  await page.clock.install();

  for (const screen of Object.keys(SCREENS) as Screen[]) {
    await page.goto('about:blank');
    requests.length = calls.length = 0;
    await page.goto(screen);
    await expect(page.getByRole('link', { name: /^Inbox/ })).toBeVisible();
    await settled(page, requests);
    const [loaded, simulated, simulatedCalls] = [requests.length, [] as URL[], [] as string[]];
    await page.clock.fastForward(25_000);
    const transport = createDefaultRpcTransport({ url: `${url}/rpc` });
    const noting: typeof transport = (call) => (
      simulatedCalls.push(JSON.stringify(call.payload)),
      transport(call)
    );
    const tab = await openSimulatedTab({
      ...{ url, deployment, screen, wallet: wallet.signer.address },
      rpc: createSolanaRpcFromTransport(noting),
      fetch: (to, init) => (simulated.push(new URL(to as string)), fetch(to, init)),
    });
    tab.close();
    expect(tab.failures).toEqual([]);
    expect.soft(lists(simulated), screen).toEqual(lists(requests));
    expect.soft(reads(simulatedCalls), screen).toEqual(reads(calls));
    expect.soft(requests.slice(loaded).map(String), `polls of ${screen}`).toEqual([]);
  }
  await stack.startKeeper();
});
