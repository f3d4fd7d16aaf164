import * as sdk from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  authority,
  cardOf,
  charged,
  type Holder,
  holders,
  HOUR,
  nftOf,
  placeOf,
  refusal,
  send,
  stack,
  state,
  trine,
  whole,
} from './zodiac-support';

const { Currency, Grade, Incubator, Prop } = zodiac;

beforeAll(() =>
  send(
    zodiac.postUsdtRate(trine, {
      signer: authority,
      nanoUsdtPerMst: 50_000_000n,
      lifetime: { __kind: 'Fixed' },
    }),
  ),
);

describe('quotes are what the chain then charges or pays', () => {
  let cast: Record<'ann' | 'ben' | 'cat' | 'dan' | 'eve', Holder>;
  beforeAll(async () => {
    cast = await holders('ann', 'ben', 'cat', 'dan', 'eve');
  });

  test('props and incubation', async () => {
    const { signer, claim } = await stack.newClaimant();
    const order = { signer, prop: Prop.HappyWater, count: 3, currency: Currency.Usdt };
    expect(zodiac.quoteProps(await state(), order)).toBe(750_000n);
    expect(await charged(zodiac.buyProps(trine, order))).toEqual({ mst: 0n, usdt: 750_000n });

    await send(zodiac.claimAirdrop(trine, { signer, claim }));
    const egg = await zodiac.fetchEgg(trine, await zodiac.eggAddress(trine, signer.address));
    const before = await state();
    const quote = zodiac.quoteIncubation(before, egg.data, Incubator.Super);
    expect(quote.dueAt - before.now).toBe(BigInt(48 * HOUR));
    expect(quote.signs).toEqual(
      [2_000, 1_700, 1_400, 1_200, 1_000, 800].map((bps, at) => ({
        sign: at + 1,
        chance: bps / 8_100,
      })),
    );
    expect(quote.grades).toEqual([
      { grade: Grade.Platinum, chance: 0.7 },
      { grade: Grade.Gold, chance: 0.3 },
    ]);
  });

  test('a drink and an upgrade', async () => {
    const { ann } = cast;
    const drunk = zodiac.quoteDrink(await state(), await cardOf(ann));
    expect((await charged(zodiac.drink(trine, ann))).mst).toBe(whole(5));
    expect((await cardOf(ann)).state.stats).toEqual(drunk);

    const { cost, stats } = zodiac.quoteUpgrade(await state(), await cardOf(ann));
    expect(cost).toBe(whole(stats.sign * 200));
    expect(await refusal(zodiac.upgradeCard(trine, { ...ann, maxCost: cost - 1n }))).toBe(
      'PriceAboveLimit',
    );
    expect((await charged(zodiac.upgradeCard(trine, ann))).mst).toBe(cost);
    expect((await cardOf(ann)).state.stats).toEqual({ ...drunk, level: 2 });
  });

  test('a sale in each currency, with an odd price', async () => {
    const { ann, ben } = cast;
    const price = whole(333) + 1n;
    for (const [seller, buyer, currency, key] of [
      [ann, ben, Currency.Mst, 'mst'],
      [ben, ann, Currency.Usdt, 'usdt'],
    ] as const) {
      const { mint } = ann;
      const { minUsdtProceeds } = zodiac.quoteListing(await state(), { price });
      await send(zodiac.listCard(trine, { ...seller, mint, price }));
      expect(await zodiac.findListings(trine)).toContainEqual(
        expect.objectContaining({ mint, price, minUsdtProceeds }),
      );
      expect(
        (await zodiac.ownedCards(trine, seller.signer.address)).map((it) => it.mint),
      ).toContain(mint);
      const sale = zodiac.quotePurchase(await state(), await cardOf(ann), currency);
      expect((await charged(zodiac.buyCard(trine, { ...buyer, mint, currency })))[key]).toBe(
        sale.cost,
      );
      expect((await charged(zodiac.claimCredit(trine, seller)))[key]).toBe(-sale.proceeds);
    }
  });

  test("a listing keeps its seller's terms", async () => {
    const { ben, cat } = cast;
    const buying = { ...ben, mint: cat.mint, currency: Currency.Usdt };
    expect(await refusal(zodiac.buyCard(trine, buying))).toBe('NotListed');
    await expect(zodiac.listCard(trine, { ...cat, price: 0n })).rejects.toThrow(sdk.InputError);
    await send(zodiac.listCard(trine, { ...cat, price: whole(100), minUsdtProceeds: null }));
    await send(zodiac.repriceCard(trine, { ...cat, price: whole(90) }));
    expect(await refusal(zodiac.buyCard(trine, buying))).toBe('UsdtNotAccepted');
    expect(await refusal(zodiac.buyCard(trine, cat))).toBe('OwnListing');
    expect(await refusal(zodiac.delistCard(trine, buying))).toBe('NotOwner');
    const poor = { signer: await stack.newWallet(1n), mint: cat.mint };
    await expect(zodiac.buyCard(trine, poor)).rejects.toMatchObject({
      kind: 'insufficient-tokens',
    });
    await send(zodiac.delistCard(trine, cat));
    expect(await placeOf(cat)).toBe('Wallet');
  });

  test('mining, for a card that changed hands outside the game', async () => {
    const { mint } = cast.dan;
    const signer = await stack.newWallet(0n);
    await send(
      sdk.transferTokens(trine, {
        ...cast.dan,
        token: nftOf(mint),
        to: signer.address,
        amount: 1n,
      }),
    );
    const { cards, wallets } = await zodiac.fetchLeaderboard(trine, 1_000);
    const attacks = cards.map(({ data }) => Number(data.state.stats.attackMilli));
    expect(attacks).toEqual(attacks.toSorted((a, b) => b - a));
    expect(cards.find((card) => card.mint === mint)?.holder).toBe(signer.address);
    const card = await cardOf(cast.dan);
    expect(wallets).toContainEqual({
      wallet: signer.address,
      cards: 1,
      attackMilli: card.state.stats.attackMilli,
    });

    await stack.skipTime(HOUR);
    const before = await state();
    const paid = -(await charged(zodiac.claimMining(trine, { signer }))).mst;
    const { now } = await state();
    expect(paid).toBeGreaterThanOrEqual(zodiac.quoteMining(before, card).unclaimed);
    expect(paid).toBeLessThanOrEqual(zodiac.quoteMining({ ...before, now }, card).unclaimed);
    await expect(zodiac.claimMining(trine, cast.dan)).rejects.toThrow('no mining rewards');
  });

  test('recycling', async () => {
    const { eve } = cast;
    const quote = zodiac.quoteRecycling(await state(), await cardOf(eve));
    const greedy = zodiac.recycleCard(trine, { ...eve, least: { ...quote, mst: quote.mst + 1n } });
    expect(await refusal(greedy)).toBe('PayoutBelowLimit');
    await send(zodiac.recycleCard(trine, eve));
    expect(await charged(zodiac.claimCredit(trine, eve))).toEqual({
      mst: -quote.mst,
      usdt: -quote.usdt,
    });
    const { miningOwed } = (await zodiac.fetchPlayer(trine, eve.signer.address))!.data.purse;
    expect((await charged(zodiac.claimMining(trine, eve))).mst).toBe(-miningOwed);
  });
});
