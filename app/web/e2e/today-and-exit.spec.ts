import { unwrapOption } from '@solana/kit';
import { NOBODY, chainTime, listDue, listExitSteps } from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import { act, click, expect, openTab, review, shoot, sign, test } from './support';
import { collect, send } from './support/collector';

const DAY = 86_400;
const COUNT = 10;

test('ten cards, a Counter and ten dragons take two prompts a day, and come out with no keeper or beacon', async ({
  page,
  stack,
  wallet,
}) => {
  test.setTimeout(600_000);
  const { trine } = stack;
  const { signer } = wallet;
  const me = signer.address;
  const cards = () => zodiac.ownedCards(trine, me);
  await collect(stack, signer, COUNT);
  await stack.stopKeeper();
  try {
    await test.step('a day, in which one part fails', async () => {
      await stack.skipTime(2 * DAY);
      await openTab(page, 'Today');
      await expect(page.getByRole('checkbox', { name: /happy water/ })).toHaveCount(COUNT);
      await expect(page.getByRole('checkbox', { name: /^Withdraw .* WATER/ })).toBeChecked();
      await shoot(page, 'today');
      const flow = await review(page, 'Do all that is ticked');
      await shoot(page, 'today-cost');
      const { mint } = (await cards())[0]!;
      wallet.beforeNextSignature = async () =>
        void (await send(zodiac.drink(trine, { signer, mint })));
      await click(page, 'Sign and send');
      await expect(flow.getByRole('alert')).toContainText(/Not done.*happy water/);
      await expect(flow.getByText('Done', { exact: true })).toBeVisible();
      await shoot(page, 'today-partial');
      await click(page, 'Close');

      await expect(page.getByRole('checkbox', { name: /^Raise the / })).toHaveCount(COUNT);
      await act(page, 'Do all that is ticked');
      expect(wallet.prompts).toBe(2);
      console.log(`the day took ${wallet.signed} transactions`);
      const now = await chainTime(trine);
      expect((await cards()).filter(({ data }) => data.state.nextDrinkAt > now)).toHaveLength(
        COUNT,
      );
      expect(await zodiac.findChallenges(trine, me)).toHaveLength(COUNT);
      const dragons = await modragon.fetchCreatures(trine, me);
      expect(dragons.map(({ data }) => unwrapOption(data.dragon)?.level)).toEqual(
        Array(COUNT).fill(2),
      );
      expect(
        (await listDue(trine, me, { games: ['stargrid'] })).filter(({ kind }) => kind === 'claim'),
      ).toEqual([]);
    });

    await test.step('"Claim all" ends after one prompt', async () => {
      await page.goto('/zodiac/mining');
      const flow = await review(page, 'Claim all');
      await expect(flow.getByRole('listitem').filter({ hasText: 'mined by the' })).toHaveCount(
        COUNT,
      );
      await sign(page);
      await expect(page.getByRole('dialog')).toHaveCount(0);
      expect(wallet.prompts).toBe(3);
      await page.goto('about:blank');
    });

    await stack.startKeeper();
    await stack.skipTime(2 * DAY);
    await expect.poll(() => zodiac.findChallenges(trine, me), { timeout: 120_000 }).toEqual([]);
    await stack.stopKeeper();

    await test.step('the exit', async () => {
      await send(zodiac.makeChallenge(trine, { signer, mint: (await cards())[0]!.mint }));
      await send(modragon.buyEgg(trine, { signer, sale: 0 }));
      await page.route('/beacon/**', (route) => route.abort());
      await stack.skipTime(10 * DAY);
      await page.goto('/exit');
      await expect(page.getByText('the draw can be ended without its randomness')).toHaveCount(2);
      await expect(page.getByRole('button', { name: 'Accept the loss' })).toHaveCount(0);
      await shoot(page, 'exit-waiting');

      await stack.skipTime(81 * DAY);
      await page.goto('/modragon/dragons');
      const { forfeit } = (await modragon.fetchWalletDraws(trine, me))[0]!.expiry!;
      await expect(await review(page, 'Let it expire')).toContainText(forfeit!);
      await page.goto('/exit');
      await expect(page.getByText(forfeit!)).toBeVisible();
      await shoot(page, 'exit');
      const left = async () => (await listExitSteps(trine, me)).filter(({ recurs }) => !recurs);
      await act(page, 'Accept the loss');
      for (let round = 0; round < 5 && (await left()).length > 0; round++) {
        await page.reload();
        await act(page, 'Take out all that is ready');
      }
      expect(await left()).toEqual([]);
      expect(await zodiac.walletCards(trine, me)).toHaveLength(COUNT);
      const dragons = await modragon.fetchCreatures(trine, me);
      expect(
        dragons.filter(({ data }) => data.stationedBy === NOBODY && unwrapOption(data.dragon)),
      ).toHaveLength(COUNT + 1);
      expect((await stargrid.fetchCounters(trine, me)).map(({ data }) => data.heldFor)).toEqual([
        NOBODY,
      ]);
      expect(await stargrid.fetchStakes(trine, me)).toEqual([]);
    });
  } finally {
    await stack.startKeeper();
  }
});
