import type { Page } from '@playwright/test';
import {
  type Receipt,
  chainTime,
  fetchRound,
  findPostedRounds,
  parseEvents,
  pendingDraws,
  postRound,
} from '@trine/sdk';
import {
  act,
  click,
  expect,
  methodOf,
  refocus,
  review,
  shoot,
  showAccounts,
  sign,
  test,
  withSlowRpc,
} from './support';
import { revealedCard, startFirstHatch } from './support/zodiac';

function eggButtons(page: Page) {
  return page.getByRole('button', { name: 'Hatch', exact: true });
}

test.beforeEach(async ({ page, wallet: _ }) => {
  await page.goto('/zodiac');
});

test('a rejected signature can be tried again', async ({ page, wallet }) => {
  wallet.beforeNextSignature = () => Promise.reject(new Error('User rejected the request.'));
  await click(page, 'Claim your egg');
  await click(page, 'Sign and send');
  await expect(page.getByRole('alert')).toContainText('Nothing was sent.');
  await expect(page.getByRole('alert')).toContainText('User rejected the request.');
  await shoot(page, 'rejected');

  await click(page, 'Try again');
  await sign(page);
  await expect(eggButtons(page)).toHaveCount(1);
});

test('an expired blockhash is explained, and signed afresh', async ({ page, stack, wallet }) => {
  await page.route('/rpc', async (route) => {
    if (methodOf(route) !== 'getLatestBlockhash' || wallet.signed > 0) return route.continue();
    const json = await (await route.fetch()).json();
    // Only just, since a node cannot vouch for a transaction that expired before its history starts.
    const { blockHeight } = await stack.trine.rpc.getEpochInfo({ commitment: 'confirmed' }).send();
    const lastValidBlockHeight = Number(blockHeight) - 1;
    json.result.value = { blockhash: wallet.signer.address, lastValidBlockHeight };
    await route.fulfill({ json });
  });
  await click(page, 'Claim your egg');
  await click(page, 'Sign and send');
  await expect(page.getByRole('alert')).toContainText('expired before the network took it');

  await click(page, 'Try again');
  await sign(page);
  await expect(eggButtons(page)).toHaveCount(1);
  expect(wallet.signed).toBe(2);
});

test('a lost RPC keeps the screen, and the page picks up when it returns', async ({ page }) => {
  await expect(page.getByRole('button', { name: 'Claim your egg' })).toBeVisible();
  await page.route('/rpc', (route) => route.abort());
  // An idle page makes no call, so it finds out at its next one.
  await refocus(page);
  const warning = page.getByText('The connection to the chain is lost');
  await expect(warning).toBeVisible();
  await shoot(page, 'offline');
  await click(page, /^Wallet /);
  await expect(page.getByRole('button', { name: 'Disconnect' })).toBeVisible();
  await click(page, 'Close');
  await click(page, 'Claim your egg');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('cannot be reached');

  await page.unroute('/rpc');
  await expect(warning).toBeHidden();
  await click(page, 'Try again');
  await sign(page);
  await expect(eggButtons(page)).toHaveCount(1);
});

test('a purchase that is pending at a reload is shown, followed up, and not sent twice', async ({
  page,
  wallet,
}) => {
  const cradle = page.getByRole('article', { name: 'Cradle' });
  const order = async () => {
    await page.goto('/zodiac/shop');
    await cradle.getByRole('button', { name: 'Buy' }).click();
    return review(page, 'Buy 1');
  };
  await page.route('/rpc', (route) =>
    methodOf(route) === 'getSignatureStatuses' ? route.abort() : route.continue(),
  );
  await order();
  const sent = page.waitForResponse(
    (response) => response.request().postData()?.includes('sendTransaction') ?? false,
  );
  await click(page, 'Sign and send');
  await sent;
  await expect(page.getByText('Pending.')).toBeVisible();

  await expect(await order()).toContainText('An earlier “Buy 1 × Cradle” has no verdict yet');
  await click(page, 'Close');
  await click(page, 'Close');
  const pending = page.getByRole('region', { name: 'Pending actions' });
  await expect(pending).toContainText('Buy 1 × Cradle');
  await shoot(page, 'pending');

  await page.unroute('/rpc');
  await expect(page.getByText('Confirmed: Buy 1 × Cradle')).toBeVisible();
  await expect(pending).toBeHidden();
  await expect(cradle).toContainText('You have 1');
  expect(wallet.signed).toBe(1);
});

test('a draw survives a reload, and one settled in the meantime is revealed once', async ({
  page,
  stack,
}) => {
  await startFirstHatch(page);
  await page.reload();
  await expect(page.getByText('Hatches in')).toBeVisible();

  await page.goto('about:blank');
  await stack.skipTime(400);
  const due = async () => {
    const now = await chainTime(stack.trine);
    return (await pendingDraws(stack.trine, 'zodiac')).filter(({ draw }) => draw.readyAt <= now);
  };
  await expect.poll(due).toEqual([]);
  await page.goto('/zodiac');
  await revealedCard(page);
  await click(page, 'Continue');
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('draws'))),
  ).toEqual([]);
});

test('the player settles when the keeper is down', async ({ page, stack, wallet }) => {
  await startFirstHatch(page);
  await stack.stopKeeper();
  try {
    await click(page, 'Skip the wait');
    await expect(page.getByText('The keeper has not settled this yet.')).toBeVisible();
    await expect(page.getByText(/this draw can expire in (29d 23h|30d)/)).toBeVisible();
    await shoot(page, 'keeper-down');
    await click(page, 'Settle it yourself');
    await sign(page);
    await revealedCard(page);
    expect(wallet.signed).toBe(3);
  } finally {
    await stack.startKeeper();
  }
});

test('the rent of a round that the player posted comes back', async ({ page, stack, wallet }) => {
  const { trine, beacon } = stack;
  const { signer } = wallet;
  const round = await fetchRound({ relays: [beacon.url], beacon: beacon.beacon, round: 'latest' });
  await (await postRound(trine, { game: 'zodiac', signer, ...round })).send();
  expect(await findPostedRounds(trine, 'zodiac', signer.address)).toHaveLength(1);

  await click(page, /^Wallet /);
  await act(page, 'Take back my round rent');
  expect(await findPostedRounds(trine, 'zodiac', signer.address)).toEqual([]);
});

test('a result with a forged beacon signature fails its check', async ({ page, stack }) => {
  await startFirstHatch(page);
  await click(page, 'Skip the wait');
  await revealedCard(page);
  await page.route('/rpc', async (route) => {
    if (methodOf(route) !== 'getTransaction') return route.continue();
    const json = await (await route.fetch()).json();
    const logs = json.result.meta.logMessages as string[];
    const evidence = parseEvents(stack.trine, logs)
      .map(({ data }) => (data as { receipt?: Receipt }).receipt?.evidence)
      .find(Boolean);
    if (evidence?.__kind !== 'Drand') return route.fulfill({ json });
    json.result.meta.logMessages = logs.map((line) => {
      const bytes = Buffer.from(line.replace('Program data: ', ''), 'base64');
      const at = bytes.indexOf(Buffer.from(evidence.signature));
      if (at < 0) return line;
      bytes[at + 63]! ^= 1;
      return `Program data: ${bytes.toString('base64')}`;
    });
    await route.fulfill({ json });
  });
  await click(page, 'Check this result');
  await expect(page.getByRole('alert')).toContainText('does not check out');
});

test("locking the wallet closes its screens, unlocking reconnects, and another account never shows the last one's money", async ({
  page,
  stack,
  wallet,
}) => {
  await click(page, 'Claim your egg');
  await expect(page.getByRole('group', { name: 'Cost' })).toBeVisible();
  await showAccounts(page);
  await expect(page.getByRole('heading', { name: 'Connect a wallet to play' })).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await shoot(page, 'no-wallet');

  await showAccounts(page, wallet.signer.address);
  const balances = page.getByRole('list', { name: 'Balances', includeHidden: true });
  await expect(balances).toContainText('100,000 MST');

  const { address } = await stack.newWallet(7n);
  await withSlowRpc(page, async () => {
    await showAccounts(page, address);
    await expect(page.getByRole('button', { name: /^Wallet / })).toContainText(address.slice(0, 4));
    expect(await balances.textContent()).toBe('');
  });
  await expect(balances).toContainText('7 MST');
});
