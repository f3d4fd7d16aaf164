import type { Address } from '@solana/kit';
import { LOCAL_GAMES, type Stack } from '@trine/demo';
import { formatTokens, tokenBalance, tokenBySymbol } from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import { act, button, click, expect, openTab, review, shoot, sign, test } from './support';
import { MST, hatched, joinWillful, openFreshLot, startFirstHatch } from './support/zodiac';

const HOUR = 3_600;

function balance({ trine }: Stack, wallet: Address, symbol = 'MST') {
  return tokenBalance(trine, wallet, tokenBySymbol(trine, symbol));
}

test('a player hatches, wins an auction, trains, fights, trades, mines and recycles', async ({
  page,
  stack,
  wallet,
}) => {
  test.setTimeout(600_000);
  await LOCAL_GAMES.zodiac.populate!(stack);
  const { trine } = stack;
  const me = wallet.signer.address;
  const rival = await stack.newWallet();
  const credit = page.getByRole('region', { name: 'Credit' });
  const myCards = () => zodiac.ownedCards(trine, me);

  await test.step('hatch', async () => {
    await page.goto('/zodiac');
    await startFirstHatch(page);
    await expect(page.getByRole('button', { name: 'Use a cradle' })).toHaveCount(0);
    await hatched(page);
  });

  await test.step('bid, be outbid and win', async () => {
    const { lot, number } = await openFreshLot(page, stack);
    await page.getByLabel('Your bid').fill('199');
    await expect(page.getByText('Enter at least 200 MST.')).toBeVisible();
    await page.getByLabel('Your bid').fill('200,5');
    await shoot(page, 'zodiac-bid');
    await act(page, 'Place the bid');
    await expect(lot).toContainText('You lead');
    await click(page, 'Raise');
    await expect(await review(page, 'Place the bid')).toContainText('takes its whole amount');
    await click(page, 'Close');
    await click(page, 'Close');

    await (await zodiac.placeBid(trine, { signer: rival, number, amount: 300n * MST })).send();
    await expect(credit).toContainText('200.5 MST');
    await lot.getByRole('button', { name: 'Outbid' }).click();
    await expect(page.getByLabel('Your bid')).toHaveValue('310');
    await review(page, 'Place the bid');
    await (await zodiac.placeBid(trine, { signer: rival, number, amount: 400n * MST })).send();
    await click(page, 'Sign and send');
    await click(page, 'Try again');
    await expect(page.getByText('Enter at least 410 MST.')).toBeVisible();
    await expect(page.getByLabel('Your bid')).toHaveValue('310');
    await click(page, 'Use the least bid');
    await act(page, 'Place the bid');
    await shoot(page, 'zodiac-auctions');
    const before = await balance(stack, me);
    await act(page, 'Claim credit');
    expect((await balance(stack, me)) - before).toBe(200_500_000n);

    await click(page, 'Skip the wait');
    await page.getByRole('link', { name: 'Go to your nest' }).click();
    await click(page, 'Hatch');
    await click(page, 'Super incubator');
    await page.getByRole('radio', { name: 'Wait 2d' }).check();
    await shoot(page, 'zodiac-odds');
    await act(page, 'Start hatching');
    await click(page, 'Use a cradle');
    await shoot(page, 'zodiac-cradle');
    await act(page, 'Rock the cradle');
    await hatched(page);
  });

  const [champion, spare] = (await myCards()).sort((a, b) =>
    Number(b.data.state.stats.attackMilli - a.data.state.stats.attackMilli),
  );
  const stats = async () => (await zodiac.fetchCard(trine, champion!.mint)).data.state.stats;

  await test.step('drink and upgrade', async () => {
    const { attackMilli } = await stats();
    await openTab(page, 'Cards');
    await click(page, zodiac.cardName(await stats()));
    await expect(page.getByText('It has not fought lately.')).toBeVisible();
    await shoot(page, 'zodiac-training');
    await click(page, 'Drink');
    await act(page, 'Give it a drink');
    await expect(page.getByText('Next drink in')).toBeVisible();
    await act(page, 'Upgrade');
    expect(await stats()).toMatchObject({ level: 2, attackMilli: (attackMilli * 101n) / 100n });
    await click(page, 'Close');
  });

  await test.step('fight and check the result', async () => {
    await joinWillful(page, 'zodiac-join');
    const before = (await stats()).attackMilli;
    await act(page, 'Challenge');
    await stack.skipTime(60);
    const result = page.getByRole('dialog', { name: 'The result is in' });
    const own = result.getByRole('figure', { name: 'Challenger' });
    await expect(own).toBeVisible();
    const after = (await stats()).attackMilli;
    await expect(own).toContainText(
      `${zodiac.formatAttack(before)} → ${zodiac.formatAttack(after)}`,
    );
    await expect(result.getByRole('heading', { level: 3 })).toHaveText(
      after > before ? 'Victory' : 'Defeat',
    );
    await shoot(page, 'zodiac-fight');
    await click(page, 'Continue');

    await expect(page.getByText('Ready again in')).toBeVisible();
    await click(page, 'Shield');
    await act(page, 'Raise the shield');
    await expect(page.getByRole('article').filter({ hasText: 'Shielded' })).toHaveCount(1);
    const fight = page
      .getByRole('list', { name: 'Past fights' })
      .getByRole('listitem')
      .filter({ hasText: 'You' });
    await expect(fight).toBeVisible();
    await shoot(page, 'zodiac-arena');
    await fight.getByRole('button', { name: 'Check this result' }).click();
    await expect(page.getByText('This result is genuine.')).toBeVisible();
    await expect(page.getByRole('row', { name: /^Winner/ })).toContainText(
      after > before ? '✓ challenger' : '✓ opponent',
    );
    await shoot(page, 'zodiac-fight-check');
    await click(page, 'Close');
  });

  await test.step('list, reprice, delist and sell', async () => {
    const list = async (picture?: string) => {
      await click(page, 'Sell a card');
      await page.getByRole('textbox', { name: 'Price' }).fill('0.000001');
      await expect(button(page, 'List it')).toHaveAccessibleDescription(/leave you nothing/);
      await page.getByRole('textbox', { name: 'Price' }).fill('1 000');
      await expect(page.getByRole('dialog')).toContainText('950 MST');
      if (picture) await shoot(page, picture);
      await act(page, 'List it');
    };
    await openTab(page, 'Market');
    await list('zodiac-sell');
    await act(page, 'Delist');
    expect(await zodiac.walletCards(trine, me)).toHaveLength(1);
    await list();
    await click(page, 'Reprice');
    await page.getByRole('textbox', { name: 'Price' }).fill('2000');
    await act(page, 'Set the price');
    await shoot(page, 'zodiac-market');

    await openTab(page, 'Cards');
    for (const hasText of ['Willful field', 'For sale']) {
      await expect(page.getByRole('article').filter({ hasText })).toHaveCount(1);
    }
    await shoot(page, 'zodiac-escrow');
    await (await zodiac.buyCard(trine, { signer: rival, mint: spare!.mint })).send();
    await expect(credit).toContainText('1,900 MST');
    await act(page, 'Claim credit');
  });

  await test.step('a listing changes while it is open', async () => {
    const offer = { signer: rival, mint: spare!.mint };
    await (await zodiac.listCard(trine, { ...offer, price: 11n * MST })).send();
    await openTab(page, 'Market');
    await page
      .getByRole('article')
      .filter({ has: page.getByText('11 MST', { exact: true }) })
      .getByRole('button')
      .click();
    const flow = await review(page, 'Buy this card');
    await (await zodiac.repriceCard(trine, { ...offer, price: 990n * MST })).send();
    await click(page, 'Sign and send');
    await click(page, 'Try again');
    await expect(flow).toContainText('The price has changed from 11 MST to 990 MST.');
    await shoot(page, 'zodiac-repriced');

    await (await zodiac.delistCard(trine, offer)).send();
    await click(page, 'Sign and send');
    await click(page, 'Try again');
    await expect(button(page, 'Buy this card')).toHaveAccessibleDescription(
      'This card is no longer for sale.',
    );
    await click(page, 'Close');
  });

  const bought = await test.step('buy with USDT', async () => {
    const listings = await zodiac.findListings(trine);
    const offer = listings.find(({ minUsdtProceeds }) => minUsdtProceeds !== null)!;
    const { cost } = zodiac.quotePurchase(
      await zodiac.fetchState(trine),
      offer.data,
      zodiac.Currency.Usdt,
    );
    const { grade, attackMilli } = offer.data.state.stats;
    await openTab(page, 'Market');
    await page.getByRole('radio', { name: 'USDT' }).check();
    await expect(page.getByText('The seller takes MST only.')).toBeVisible();
    await page.getByLabel('Grade').selectOption({ label: zodiac.Grade[grade] });
    await expect(page.getByRole('article')).toHaveCount(
      listings.filter(({ data }) => data.state.stats.grade === grade).length,
    );
    await page
      .getByRole('article')
      .filter({ hasText: `${zodiac.formatAttack(attackMilli)} attack` })
      .filter({ hasText: formatTokens(cost, tokenBySymbol(trine, 'USDT')) })
      .getByRole('button')
      .click();
    await shoot(page, 'zodiac-buy');
    const before = await balance(stack, me, 'USDT');
    await act(page, 'Buy this card');
    expect(before - (await balance(stack, me, 'USDT'))).toBe(cost);
    expect((await zodiac.walletCards(trine, me)).map(({ mint }) => mint)).toEqual([offer.mint]);
    return offer.mint;
  });

  await test.step('claim mining', async () => {
    await stack.skipTime(2 * HOUR);
    await openTab(page, 'Mining');
    await expect(page.getByText('Unclaimed from cards sold or recycled')).toBeVisible();
    await shoot(page, 'zodiac-mining');
    const [before, state] = [await balance(stack, me), await zodiac.fetchState(trine)];
    const mined = (await myCards()).reduce(
      (sum, { data }) => sum + zodiac.quoteMining(state, data).unclaimed,
      0n,
    );
    await act(page, 'Claim all');
    expect((await balance(stack, me)) - before).toBeGreaterThan(mined);
    await expect(page.getByText('Unclaimed from cards sold or recycled')).toBeHidden();
  });

  await test.step('recycle', async () => {
    const quote = async () =>
      zodiac.quoteRecycling(
        await zodiac.fetchState(trine),
        (await zodiac.fetchCard(trine, bought)).data,
      ).mst;
    const first = await quote();
    await openTab(page, 'Recycling');
    await expect(page.getByRole('article')).toHaveCount(1);
    await shoot(page, 'zodiac-recycling');
    const flow = await review(page, 'Recycle');
    wallet.beforeNextSignature = async () => {
      await (
        await zodiac.buyProps(trine, { signer: rival, prop: zodiac.Prop.Cradle, count: 99 })
      ).send();
      throw new Error('User rejected the request.');
    };
    await click(page, 'Sign and send');
    await click(page, 'Try again');
    const mst = await quote();
    expect(mst).toBeGreaterThan(first);
    await expect(
      flow.getByTitle(formatTokens(mst, tokenBySymbol(trine, 'MST')), { exact: true }),
    ).toBeVisible();
    await sign(page);
    await expect(credit).toBeVisible();
    expect((await zodiac.fetchPlayer(trine, me))!.data.purse.creditMst).toBe(mst);
    expect((await myCards()).map(({ mint }) => mint)).toEqual([champion!.mint]);
  });

  await test.step('leave the field, and see the leaders', async () => {
    await openTab(page, 'Arena');
    await click(page, 'Leave');
    await act(page, 'Leave the field');
    expect(await zodiac.walletCards(trine, me)).toHaveLength(1);
    await openTab(page, 'Leaders');
    await expect(page.getByRole('table', { name: 'Top players' })).toContainText('You');
    await shoot(page, 'zodiac-leaders');
  });
});

test('a visitor browses by keyboard, and is asked for a wallet only to act', async ({ page }) => {
  await page.goto('/zodiac/arena');
  await page.getByRole('button', { name: /^Intermediate/ }).press('Enter');
  await expect(page.getByRole('heading', { name: 'In the Intermediate field' })).toBeVisible();
  await shoot(page, 'zodiac-visitor');
  for (const name of ['Market', 'Leaders', 'Auctions']) {
    await page.getByRole('link', { name, exact: true }).last().press('Enter');
    await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
  }
  await page.getByRole('button', { name: 'Bid', exact: true }).first().press('Enter');
  await page.getByRole('button', { name: 'Place the bid' }).press('Enter');
  await expect(page.getByRole('dialog').last()).toContainText(/practice wallet/i);
});
