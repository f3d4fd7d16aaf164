import type { Page } from '@playwright/test';
import { getBase16Decoder } from '@solana/kit';
import { until } from '@trine/demo';
import { announceSettings, applySettings, fetchRawAccounts } from '@trine/sdk';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import { arrive } from '../../demo/src/games/stargrid/newcomer';
import { act, button, click, expect, openTab, review, shoot, sign, test } from './support';
import { send } from './support/collector';
import { hatched, startFirstHatch } from './support/zodiac';

const DAY = 86_400;
const { Water, Earth } = stargrid.Element;

const guide = (page: Page) => page.getByRole('complementary', { name: 'First steps' });

async function select(page: Page, key: string, heading: string) {
  await page.goto('/stargrid/map');
  await page.locator('canvas').focus();
  await page.keyboard.press(key);
  await expect(page.getByRole('heading', { name: heading })).toBeVisible();
}

test('StarGrid guides a pilot, says what each step adds, and defaults to no loss', async ({
  page,
  stack,
  wallet: { signer },
}) => {
  test.setTimeout(600_000);
  const { trine, authority } = stack;
  const [me, ally] = [signer.address, await stack.newWallet()];
  const studio = { game: 'stargrid', signer: authority } as const;
  await send(announceSettings(trine, { ...studio, settings: { raiderBps: 10_000 } }));
  await arrive(trine, send, { signer: ally, element: Water, counters: 1, hex: { q: 81, s: 0 } });

  await test.step('the guide follows the player', async () => {
    await page.goto('/stargrid/map');
    await expect(guide(page)).toContainText('Step 1 of 3');
    await act(page, 'Create my Driver');
    await expect(guide(page)).toContainText('Step 2 of 3');
    const payWith = 'stable';
    await send(stargrid.stakeLiquidity(trine, { signer, element: Water, counters: 3, payWith }));
    await send(stargrid.stakeLiquidity(trine, { signer, element: Earth, counters: 1, payWith }));
    const counters = await until('the Counters', async () => {
      const minted = await stargrid.fetchCounters(trine, me);
      return minted.length === 4 && minted;
    });
    await page.reload();
    await expect(guide(page)).toContainText('Step 3 of 3');
    for (const element of [Water, Earth])
      await send(stargrid.swap(trine, { signer, element, direction: 'buy', amount: 5_000_000n }));
    const counter = counters.find(({ data }) => data.state.element === Water)!.mint;
    const prepayment = await stargrid.suggestBurn(trine, me, { element: Water, periods: 7 });
    await send(stargrid.logIn(trine, { signer, counter, hex: { q: 80, s: 0 }, prepayment }));
    await expect(guide(page)).toHaveCount(0);
  });

  await test.step('an approval and a planet show what they add', async () => {
    await openTab(page, 'Trust');
    await page.getByLabel('Wallet to approve').fill(ally.address);
    await expect(await review(page, 'Approve')).toContainText(
      /Driver rate next period29\.9% → 30\.4%Next period pays[\d.]+ WATER → [\d.]+ WATER/,
    );
    await shoot(page, 'stargrid-approval');
    await sign(page);
    await expect(page.getByText('30.4% (29.9% + 0.5% for trust)')).toBeVisible();
    await shoot(page, 'stargrid-trust-rate');
    await send(stargrid.setTrust(trine, { signer: ally, other: me, approved: true }));

    await stack.skipTime(DAY);
    await send(applySettings(trine, studio));
    await select(page, 'ArrowLeft', 'Empty space (79, 0)');
    await click(page, 'Found a planet');
    await expect(page.getByRole('dialog')).toContainText(
      /WATER land next period6\.17\d → 12\.26\d.*Your land already holds all/,
    );
    await shoot(page, 'stargrid-founding');
  });

  await test.step('production names the bonus, the growing planet and the last pay', async () => {
    await page.goto('about:blank');
    await stack.skipTime(5 * DAY);
    await until('the role draw', async () => {
      await stack.skipTime(30);
      const { counterMint } = (await stargrid.fetchPlayer(trine, me))!.data;
      const { role } = (await stargrid.fetchCounter(trine, counterMint)).data.state;
      return role === stargrid.Role.Raider;
    });
    const { lastPay } = (await stargrid.fetchPlayer(trine, me))!.data;
    expect(lastPay.period).toBe((await stargrid.fetchWorld(trine)).period - 1);
    await page.goto('/stargrid/production');
    const made = new RegExp(
      `Period ${lastPay.period} made${String(Number(lastPay.output) / 1e6).slice(0, 3)}`,
    );
    await expect(page.getByRole('main')).toContainText(made);
    await expect(page.getByRole('main')).toContainText('Planet growing(80, 0)');
    await expect(page.getByText('with 0.5% for trust')).toBeVisible();
    await shoot(page, 'stargrid-last-pay');
  });

  await test.step('an ally cannot be attacked', async () => {
    await select(page, 'ArrowRight', 'WATER planet (81, 0)');
    await expect(button(page, 'Attack')).toBeDisabled();
    await expect(button(page, 'Attack')).toHaveAccessibleDescription(/Allies cannot attack/);
  });

  await test.step('a Counter that was put off the map is taken back', async () => {
    await page.goto('about:blank');
    await stack.skipTime(4 * DAY);
    await until('the evictions', async () => {
      const players = await stargrid.fetchPlayers(trine, [me, ally.address]);
      return players.every((player) => player?.data.state.session.__option === 'None');
    });
    await stack.skipTime(DAY);
    await page.goto('/stargrid/hangar');
    await expect(button(page, 'Take it back')).toBeVisible();
    await expect(page.getByText(/Log one out/)).toHaveCount(0);
    await act(page, 'Take it back');
  });

  await test.step("a landing on an ally's planet grows an own one, or warns", async () => {
    await select(page, 'ArrowRight', 'WATER planet (81, 0)');
    await click(page, 'Land here');
    await click(page, /^WATER Counter #/);
    await expect(page.getByLabel('Planet to grow').locator('option:checked')).toHaveText('(80, 0)');
    await expect(page.getByText('No planet will grow')).toHaveCount(0);
    await click(page, /^EARTH Counter #/);
    await expect(page.getByText('This burn would make nothing')).toBeVisible();
    await expect(await review(page, 'Log in')).toContainText(
      /No planet will grow.*would make nothing, because you have no EARTH land/,
    );
    await shoot(page, 'stargrid-no-land');
  });

  await test.step('a stake counts only the Counters that it still holds', async () => {
    const counters = await stargrid.fetchCounters(trine, me);
    const counter = counters.find(({ data }) => data.state.element === Water)!.mint;
    const stake = await stargrid.stakeAddress(trine, me, 0);
    await send(stargrid.unstakeByBurn(trine, { signer, stake, counter }));
    await page.goto('/stargrid/hangar');
    await expect(page.getByText('2 × WATER')).toBeVisible();
  });
});

test('Zodiac guides a player, and warns of a drink that takes a card out of its band', async ({
  page,
  stack,
  wallet: { signer },
}) => {
  const { trine, chain } = stack;
  await page.goto('/zodiac');
  await expect(guide(page)).toContainText('Step 1 of 3');
  await startFirstHatch(page);
  await expect(guide(page)).toContainText('Step 2 of 3');
  const name = await hatched(page);
  await expect(guide(page)).toContainText('Step 3 of 3');

  // No card hatches at the very top of a band, so this one is put there.
  const { address, mint, data } = (await zodiac.walletCards(trine, signer.address))[0]!;
  const field = zodiac.FieldKind.Primary;
  let attackMilli = data.state.stats.attackMilli;
  while (!zodiac.rules.fieldTakes(field, attackMilli)) attackMilli /= 2n;
  while (zodiac.rules.fieldTakes(field, attackMilli + 100n)) attackMilli += 100n;
  const state = { ...data.state, stats: { ...data.state.stats, attackMilli } };
  const bytes = Uint8Array.from((await fetchRawAccounts(trine, [address]))[0]!.data);
  bytes.set(zodiac.generated.getCardEncoder().encode({ ...data, state }));
  await chain.call('surfnet_setAccount', address, { data: getBase16Decoder().decode(bytes) });
  await send(zodiac.joinField(trine, { signer, mint, field }));
  await expect(guide(page)).toHaveCount(0);

  await openTab(page, 'Cards');
  await click(page, name);
  await click(page, 'Drink');
  await expect(await review(page, 'Give it a drink')).toContainText(
    "takes the card out of the Primary field's band",
  );
  await shoot(page, 'zodiac-out-of-band');
  await stack.skipTime(DAY);
  await send(zodiac.leaveField(trine, { signer, mint }));
});
