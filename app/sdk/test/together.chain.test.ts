// Actions that were built against one state, and then meet each other.

import type { TransactionSigner } from '@solana/kit';
import * as sdk from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import * as zodiac from '@trine/sdk/zodiac';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  cardOf,
  charged,
  type Holder,
  holders,
  idleLot,
  mst,
  nftOf,
  send,
  stack,
  trine,
  whole,
} from './zodiac-support';

const { Prop } = zodiac;
const combined = async (first: Promise<sdk.Action>, ...rest: Promise<sdk.Action>[]) => {
  const [head, ...tail] = await Promise.all([first, ...rest]);
  return sdk.combine(trine, head, ...tail);
};

describe('combine', () => {
  let cards: Holder[];
  let signer: Holder['signer'];
  const waters = async () =>
    (await zodiac.fetchPlayer(trine, signer.address))!.data.purse.props[Prop.HappyWater];
  const buyWater = () => zodiac.buyProps(trine, { signer, prop: Prop.HappyWater });

  beforeAll(async () => {
    const all = Object.values(await holders('a', 'b', 'c'));
    signer = all[0]!.signer;
    for (const { mint, signer: from } of all.slice(1)) {
      const move = { signer: from, token: nftOf(mint), to: signer.address, amount: 1n };
      await send(sdk.transferTokens(trine, move));
    }
    cards = all.map(({ mint }) => ({ signer, mint }));
  });

  test('two drinks with one happy water between them buy one more', async () => {
    await send(buyWater());
    const attacks = async () =>
      Promise.all(cards.slice(0, 2).map(async (it) => (await cardOf(it)).state.stats.attackMilli));
    const before = await attacks();
    const both = combined(zodiac.drink(trine, cards[0]!), zodiac.drink(trine, cards[1]!));
    expect((await both).label).toMatch(/^Give .*; Buy 1 × happy water; Give [^;]*$/);
    expect((await charged(both)).mst).toBe(whole(5));
    expect(await attacks()).toEqual(before.map((attack) => (attack * 101n) / 100n));
    expect(await waters()).toBe(0);
  });

  test('a purchase before a drink is not made again', async () => {
    expect((await charged(combined(buyWater(), zodiac.drink(trine, cards[2]!)))).mst).toBe(
      whole(5),
    );
    expect(await waters()).toBe(0);
  });

  test('two upgrades of one card, quoted at one level, are refused before signing', async () => {
    const upgrade = () => zodiac.upgradeCard(trine, cards[0]!);
    await expect(combined(upgrade(), upgrade())).rejects.toThrow('Send one, then the other');
  });

  test('a claim that two actions share is made once', async () => {
    await stack.skipTime(60);
    const claim = (mints: Holder[]) =>
      zodiac.claimMining(trine, { signer, mints: mints.map(({ mint }) => mint) });
    const { events } = await send(combined(claim(cards.slice(0, 2)), claim(cards.slice(1))));
    expect(sdk.eventsNamed(events, 'zodiac', 'MiningClaimed')).toHaveLength(3);
  });

  test('two sales cannot take one number', async () => {
    const terms = { signer: stack.authority, quality: modragon.Quality.Rare, price: 1n, supply: 1 };
    const open = () => modragon.openSale(trine, terms);
    await expect(combined(open(), open())).rejects.toThrow("the next sale's number");
  });
});

test('of ten bids at once the highest leads, and each loser hears who leads at what price', async () => {
  const number = await idleLot();
  const wallets = await Promise.all(Array.from({ length: 10 }, () => stack.newWallet(1_000n)));
  // All are built, and the lowest is sent, before the others: the worst order for them.
  const [lowest, ...others] = await Promise.all(
    wallets.map((signer: TransactionSigner, at) =>
      zodiac.placeBid(trine, { signer, number, amount: whole(200 + 10 * at) }),
    ),
  );
  await lowest!.send();
  const outcomes = await Promise.allSettled(others.map((bid) => bid.send()));

  const { data } = await zodiac.fetchLot(trine, number);
  expect([data.leader, data.bidding.topBid]).toEqual([wallets[9]!.address, whole(290)]);
  for (const outcome of outcomes.filter((it) => it.status === 'rejected')) {
    expect(outcome.reason).toMatchObject({ reason: 'BidTooLow' });
    expect(sdk.messageOf(outcome.reason)).toMatch(/^\w{32,44} leads lot \d+ with 2\d0 MST/);
  }
  for (const { address } of wallets.slice(0, 9)) {
    const credit = (await zodiac.fetchPlayer(trine, address))?.data.purse.creditMst ?? 0n;
    expect((await sdk.tokenBalance(trine, address, mst)) + credit).toBe(whole(1_000));
  }

  const late = zodiac.placeBid(trine, { signer: wallets[0]!, number, amount: whole(295) });
  await expect(send(late)).rejects.toThrow(
    `${data.leader} leads lot ${number} with 290 MST. Bid at least 300 MST.`,
  );
  await stack.skipTo(data.bidding.closesAt);
  await send(zodiac.closeLot(trine, { signer: wallets[9]!, number }));
});
