import { nftToken, pendingDraws, transferTokens } from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import { expect, review, shoot, sign, test } from './support';
import { send } from './support/collector';

const CARDS = 150;
const AT_ONCE = 15;

async function inTurns<Item, Result>(items: Item[], work: (item: Item) => Promise<Result>) {
  const results: Result[] = [];
  for (let from = 0; from < items.length; from += AT_ONCE)
    results.push(...(await Promise.all(items.slice(from, from + AT_ONCE).map(work))));
  return results;
}

test('the mining of 150 cards is claimed in one prompt', async ({ page, stack, wallet }) => {
  test.setTimeout(900_000);
  const { trine } = stack;
  const me = wallet.signer.address;
  const donors = await inTurns(Array<null>(CARDS).fill(null), async () => {
    const { signer, claim } = await stack.newClaimant(2_000n);
    const egg = await zodiac.eggAddress(trine, signer.address);
    await send(zodiac.claimAirdrop(trine, { signer, claim }));
    await send(zodiac.incubate(trine, { signer, egg }));
    return { signer, mint: await zodiac.cardMintAddress(trine, egg) };
  });
  await stack.skipTime(3 * 86_400);
  await expect.poll(() => pendingDraws(trine, 'zodiac'), { timeout: 600_000 }).toEqual([]);
  await inTurns(donors, ({ signer, mint }) => {
    const token = { ...nftToken(mint), symbol: 'card', decimals: 0 };
    return send(transferTokens(trine, { signer, token, to: me, amount: 1n }));
  });
  await stack.skipTime(86_400);

  const unclaimed = async () => {
    const [state, cards] = [await zodiac.fetchState(trine), await zodiac.walletCards(trine, me)];
    return cards.map(({ data }) => zodiac.quoteMining(state, data));
  };
  await page.goto('/zodiac/mining');
  const flow = await review(page, 'Claim all');
  await expect(flow).toContainText('mined by the');
  await shoot(page, 'claim-150');
  await sign(page);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(wallet.prompts).toBe(1);
  const after = await unclaimed();
  expect(after.filter(({ unclaimed, perDay }) => unclaimed < perDay / 10n)).toHaveLength(CARDS);
});
