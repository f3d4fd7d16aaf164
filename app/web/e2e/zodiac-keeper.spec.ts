import type { Stack } from '@trine/demo';
import { fetchNfts, mintTokens, tokenBySymbol } from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import { act, button, click, expect, openTab, refocus, shoot, sign, test } from './support';
import {
  MST,
  burnOutside,
  hatched,
  joinWillful,
  openFreshLot,
  startFirstHatch,
} from './support/zodiac';

const HOUR = 3_600;

/** Another wallet's card in the Willful field. */
async function seatRival(stack: Stack): Promise<zodiac.CardAction> {
  const { trine } = stack;
  const { signer, claim } = await stack.newClaimant();
  const egg = await zodiac.eggAddress(trine, signer.address);
  const mint = await zodiac.cardMintAddress(trine, egg);
  await (await zodiac.claimAirdrop(trine, { signer, claim })).send();
  await (await zodiac.incubate(trine, { signer, egg, cradle: true })).send();
  await stack.skipTime(400);
  await expect.poll(() => fetchNfts(trine, zodiac.CARD, [mint])).not.toEqual([null]);
  await (await zodiac.joinField(trine, { signer, mint, field: zodiac.FieldKind.Willful })).send();
  return { signer, mint };
}

test("a player does the keeper's work when it is down", async ({ page, stack, wallet }) => {
  test.setTimeout(600_000);
  const { trine } = stack;
  const me = wallet.signer.address;
  const myCard = async () => (await zodiac.ownedCards(trine, me))[0]!.data.state;
  const rival = await seatRival(stack);
  await page.goto('/zodiac');
  await startFirstHatch(page);
  const name = await hatched(page);
  await joinWillful(page);
  await stack.stopKeeper();
  try {
    await test.step('settle a fight', async () => {
      await act(page, 'Challenge');
      await stack.skipTime(60);
      await expect(page.getByText('The keeper has not settled this yet.')).toBeVisible();
      await shoot(page, 'zodiac-unsettled');
      await act(page, 'Settle it yourself');
      await sign(page);
      await expect(page.getByRole('heading', { name: /^(Victory|Defeat)$/ })).toBeAttached();
      await click(page, 'Continue');
    });

    // A fight applies its own cards' boosts, but a cooling card cannot be drawn into one.
    await test.step("apply an upgrade that waited for a rival's challenge", async () => {
      await (await zodiac.makeChallenge(trine, rival)).send();
      await openTab(page, 'Cards');
      await click(page, name);
      await act(page, 'Upgrade');
      await shoot(page, 'zodiac-waiting');
      await stack.skipTime(60);
      await act(page, 'Settle it yourself');
      await sign(page);
      expect((await myCard()).stats.level).toBe(1);
      await act(page, 'Apply its boosts');
      expect((await myCard()).stats.level).toBe(2);
      await click(page, 'Close');
    });

    await test.step('close a lot, release eggs and open lots', async () => {
      const { lot, number } = await openFreshLot(page, stack);
      await act(page, 'Place the bid');
      await stack.skipTime(2 * HOUR);
      await lot.getByRole('button', { name: 'Collect the egg' }).click();
      await sign(page);
      expect((await zodiac.findEggs(trine, me)).map(({ data }) => data.number)).toEqual([number]);

      const { released } = await zodiac.fetchEggOutlook(trine);
      const growth = { token: tokenBySymbol(trine, 'MST'), to: me, amount: 1_000_000n * MST };
      await (await mintTokens(trine, { signer: stack.authority, ...growth })).send();
      // Minting touches no game, so the page finds out when the player comes back to it.
      await expect(async () => {
        await refocus(page);
        await expect(button(page, 'Release the eggs')).toBeVisible({ timeout: 1_000 });
      }).toPass();
      await act(page, 'Release the eggs');
      await shoot(page, 'zodiac-restock');
      await act(page, 'Open the next lots');
      const outlook = await zodiac.fetchEggOutlook(trine);
      expect(outlook.released).toBeGreaterThan(released);
      expect(outlook.lotsToOpen).toEqual([]);
    });

    await test.step("leave behind a rival's challenge", async () => {
      await (await zodiac.makeChallenge(trine, rival)).send();
      await openTab(page, 'Arena');
      await click(page, 'Leave');
      await act(page, 'Leave the field');
      await expect(
        page.getByText('Its exit waits for the challenges made before it.'),
      ).toBeVisible();
      await stack.skipTime(60);
      await act(page, 'Settle it yourself');
      await sign(page);
      await act(page, 'Finish leaving');
      expect(await zodiac.walletCards(trine, me)).toHaveLength(1);
    });

    await test.step('retire a burned card, and fund the vault', async () => {
      await burnOutside(trine, wallet.signer, (await zodiac.walletCards(trine, me))[0]!);
      await openTab(page, 'Mining');
      await click(page, 'Retire burned cards');
      await act(page, 'Retire');
      await expect(page.getByText('There is none to retire.')).toBeVisible();
      await click(page, 'Close');

      const vault = async () => (await zodiac.fetchSolvency(trine)).vaults.mining.holds;
      const before = await vault();
      await click(page, 'Fund the vault');
      await page.getByLabel('Amount').fill('5');
      await act(page, 'Give to the vault');
      expect((await vault()) - before).toBe(5n * MST);
    });
  } finally {
    await stack.startKeeper();
  }
});
