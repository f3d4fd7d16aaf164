// `cargo xtask demo market` trades every kind from wallets. These are the cases off its path.

import { type Address, generateKeyPairSigner, type TransactionSigner } from '@solana/kit';
import * as sdk from '@trine/sdk';
import * as market from '@trine/sdk/market';
import * as modragon from '@trine/sdk/modragon';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import { describe, expect, onTestFinished, test } from 'vitest';
import { newPass, testSponsor } from './pass-support';
import { newPilot } from './stargrid-support';
import { authority, holders, refusal, send, stack, trine, whole } from './zodiac-support';

const { Element, Quality } = modragon;
const DAY = 86_400n;
const gem = sdk.tokenBySymbol(trine, 'GEM');
const gemsOf = ({ address }: TransactionSigner) => sdk.tokenBalance(trine, address, gem);
const tomorrow = async () => (await sdk.chainTime(trine)) + DAY;
const positionOf = ({ address }: TransactionSigner) => market.fetchPosition(trine, address);
const NOTHING = { listings: [], offers: [], claims: [] };

async function newEgg(signer: TransactionSigner) {
  const purchase = await modragon.buyEgg(trine, { signer, sale: 0 });
  await purchase.send();
  return market.fetchItem(trine, { kind: 'egg', id: purchase.mint });
}

async function listed(signer: TransactionSigner, item: market.Item, price = whole(20)) {
  await send(market.listItem(trine, { signer, item, price }));
  return (await market.findListings(trine, item.kind, item))[0]!;
}

async function offered(signer: TransactionSigner, target: market.Item | market.Wanted) {
  const what = 'id' in target ? { item: target } : { wanted: target };
  const order = { signer, price: whole(10), expiresAt: await tomorrow(), ...what };
  const action = await market.makeOffer(trine, order);
  await action.send();
  const offers = await market.findOffers(trine, target.kind, { buyer: signer.address });
  return offers.find(({ address }) => address === action.offer)!;
}

async function collectAll(signer: TransactionSigner) {
  for (const claim of (await positionOf(signer)).claims) {
    await send(market.collect(trine, { signer, claim }));
  }
}

async function holds({ address }: TransactionSigner, mint: Address) {
  return (await sdk.tokenBalance(trine, address, sdk.nftToken(mint))) === 1n;
}

const [alice, bob] = [await stack.newWallet(), await stack.newWallet()];

test('a quote is what a sale pays, and a wallet relists an NFT whose proceeds wait', async () => {
  const item = await newEgg(alice);
  const [terms, before] = [await market.fetchTerms(trine, 'egg'), await gemsOf(alice)];
  expect(terms).toMatchObject({ token: { symbol: 'GEM' }, feeBps: 500, listingsClosed: null });
  const quote = market.quoteSale(terms, 1_001n);
  expect(quote).toEqual({ price: 1_001n, fee: 51n, royalty: 0n, proceeds: 950n });
  expect(() => market.quoteSale(terms, 0n)).toThrow('above zero');

  const listing = await listed(alice, item, 1_001n);
  expect(listing).toMatchObject({ quote, blocked: null, seller: alice.address });
  const { events } = await send(market.buyItem(trine, { signer: bob, listing }));
  const trade = { kind: 'egg', id: item.id, buyer: bob.address, byOffer: false, ...quote };
  expect(await market.tradesIn(trine, events)).toMatchObject([trade]);
  expect(await market.fetchRecentTrades(trine, 'egg', 1)).toMatchObject([trade]);
  await expect(market.buyItem(trine, { signer: bob, listing })).rejects.toThrow('sold or delisted');

  const offer = await offered(alice, item);
  await listed(bob, item);
  await send(market.acceptOffer(trine, { signer: bob, offer, item }));
  const claim = (await positionOf(alice)).claims.find(({ type }) => type === 'nft')!;
  await send(market.collect(trine, { signer: alice, claim }));
  await send(market.delistItem(trine, { signer: alice, listing: await listed(alice, item) }));
  expect(await gemsOf(alice)).toBe(before + 950n - offer.price);
  expect([await positionOf(alice), await positionOf(bob)]).toEqual([NOTHING, NOTHING]);
});

test('bad orders and copies are refused before anything is signed', async () => {
  const [item, expiresAt] = [await newEgg(alice), await tomorrow()];
  const order = { signer: bob, item, price: 1n, expiresAt };
  expect(await refusal(market.makeOffer(trine, { ...order, price: 0n }))).toBe('ZeroAmount');
  const late = { ...order, expiresAt: expiresAt + 90n * DAY };
  expect(await refusal(market.makeOffer(trine, late))).toBe('BadExpiry');
  await expect(market.makeOffer(trine, { ...order, price: whole(1e9) })).rejects.toThrow(
    'the wallet has',
  );
  await expect(market.listItem(trine, order)).rejects.toThrow('does not hold');
  await expect(market.fetchItem(trine, { kind: 'egg', id: gem.address })).rejects.toThrow(
    'genuine',
  );

  const offer = await offered(bob, {
    kind: 'egg',
    quality: Quality.Epic,
    elements: [Element.Dark],
  });
  expect(market.offersFor(item, [offer], expiresAt - DAY)).toEqual([]);
  await expect(market.acceptOffer(trine, { signer: alice, offer, item })).rejects.toThrow(
    'This offer is for any Epic egg with Dark in its pool.',
  );
  await send(market.cancelOffer(trine, { signer: bob, offer }));
});

test("an offer's traits come back from the chain as they were given", async () => {
  const water = { element: stargrid.Element.Water, direction: 'buy', amount: whole(100) } as const;
  await send(stargrid.swap(trine, { signer: bob, ...water }));
  const all: [market.Wanted, string][] = [
    [
      { kind: 'dragon', quality: Quality.Rare, main: Element.Fire, minLevel: 3, maxBreedings: 0 },
      'any Rare dragon with Fire as its main element, level 3 or more and no breedings used',
    ],
    [
      { kind: 'counter', element: stargrid.Element.Earth, minPoints: 2, restedBy: 0n },
      'any EARTH Counter with unspent points 2 or more and no rest left',
    ],
    [
      { kind: 'card', sign: 11, grade: zodiac.Grade.Bronze, minAttackMilli: 1_500n },
      'any Bronze Tiger card with attack 1.5 or more',
    ],
  ];
  for (const [wanted, words] of all) {
    const offer = await offered(bob, wanted);
    expect(offer).toMatchObject({ id: null, wanted });
    expect(market.describeWanted(offer.wanted)).toBe(words);
    await send(market.cancelOffer(trine, { signer: bob, offer }));
  }
});

test('a card that is already listed sells to an offer, and counts as one trade', async () => {
  const { seller } = await holders('seller');
  const item = await market.fetchItem(trine, { kind: 'card', id: seller.mint });
  await listed(seller.signer, item, whole(500));
  const offer = await offered(bob, item);
  const { events } = await send(market.acceptOffer(trine, { ...seller, offer, item }));
  expect(await market.tradesIn(trine, events)).toMatchObject([
    { kind: 'card', buyer: bob.address, byOffer: true, price: whole(10), fee: whole(1) / 2n },
  ]);
  await collectAll(bob);
  expect(await holds(bob, item.id)).toBe(true);
});

test('a pass with a passkey lists, buys, offers, accepts and collects', async () => {
  const { sponsor } = await testSponsor(stack);
  const { signer: pass } = await newPass(stack, sponsor);
  const [{ holder }, pilot] = [
    await holders('holder'),
    await newPilot(stack, stargrid.Element.Earth),
  ];
  for (const signer of [pass, pilot.signer]) {
    const element = stargrid.Element.Water;
    await send(stargrid.swap(trine, { signer, element, direction: 'buy', amount: whole(200) }));
  }
  const goods = [
    [alice, await newEgg(alice)],
    [pilot.signer, await market.fetchItem(trine, { kind: 'counter', id: pilot.counter })],
    [holder.signer, await market.fetchItem(trine, { kind: 'card', id: holder.mint })],
  ] as const;
  for (const [owner, item] of goods) {
    await send(market.buyItem(trine, { signer: pass, listing: await listed(owner, item) }));
    // The largest transactions: an NFT is delisted and sold, and a card's seller is new to Zodiac.
    if (item.kind !== 'card') await listed(pass, item);
    await send(
      market.acceptOffer(trine, { signer: pass, item, offer: await offered(owner, item) }),
    );
    await collectAll(owner);
    await send(
      market.acceptOffer(trine, { signer: owner, item, offer: await offered(pass, item) }),
    );
    await collectAll(pass);
    await collectAll(owner);
    expect(await holds(pass, item.id)).toBe(true);
  }
  expect(await positionOf(pass)).toEqual(NOTHING);
});

describe('what a wallet has in the market', () => {
  const games = ['modragon'] as const;

  test('shows in Today once it is idle, and leaves with the exit under a pause', async () => {
    const signer = await stack.newWallet();
    const [sold, unsold, won] = [await newEgg(signer), await newEgg(signer), await newEgg(alice)];
    const before = await gemsOf(signer);
    await send(market.buyItem(trine, { signer: bob, listing: await listed(signer, sold) }));
    await listed(signer, unsold);
    const offer = await offered(signer, won);
    await send(market.acceptOffer(trine, { signer: alice, item: won, offer }));
    await offered(signer, { kind: 'dragon' });
    const expiresAt = (await tomorrow()) + 30n * DAY;
    await send(market.makeOffer(trine, { signer, item: sold, price: whole(7), expiresAt }));
    const today = async () =>
      (await sdk.listDue(trine, signer.address, { games })).map(({ label }) => label).sort();
    const claims = ['Claim 19 GEM from a sale', 'Collect the Common egg that your offer bought'];
    expect(await today()).toEqual(claims);

    await stack.skipTime(2n * DAY);
    const [listing] = (await positionOf(signer)).listings;
    expect(listing!.blocked).toMatch(/result is public/);
    expect(market.floorOf([listing!])).toBe(null);
    expect(await today()).toEqual([
      ...claims,
      'Delist the Common egg, which can no longer be sold as an egg',
      'Take back the 10 GEM offered for a dragon',
      'Take back the 7 GEM offered for an egg',
    ]);

    const pausing = (paused: boolean) =>
      send(market.setMarketPaused(trine, { signer: authority, paused }));
    await pausing(true);
    onTestFinished(async () => void (await pausing(false)));
    expect((await market.fetchTerms(trine, 'dragon')).offersClosed).toMatch(/paused/);
    const rpc = stack.rpcUrl;
    const deployment = await sdk.recoverDeployment({ rpc, wallet: signer.address });
    const alone = sdk.createTrine({ rpc, deployment, confirmation: trine.confirmation });
    expect((await sdk.runExit(alone, { signer, games })).failed).toEqual([]);
    expect(await positionOf(signer)).toEqual(NOTHING);
    expect([await holds(signer, unsold.id), await holds(signer, won.id)]).toEqual([true, true]);
    expect(await gemsOf(signer)).toBe(before + whole(19 - 10));
  });

  test('is nothing where there is no market, and a wrong market is named', async () => {
    const without = { ...trine, deployment: { ...trine.deployment, addresses: {} } };
    expect(market.tradedKinds(without.deployment)).toEqual(['card', 'planet']);
    expect(await market.fetchPosition(without, alice.address)).toEqual(NOTHING);
    expect(await market.fetchTerms(without, 'card')).toMatchObject({
      listingsClosed: null,
      offersClosed: expect.stringContaining('has not opened') as string,
    });
    const { address } = await generateKeyPairSigner();
    await expect(sdk.recoverDeployment({ rpc: stack.rpcUrl, market: address })).rejects.toThrow(
      `no market for these games at ${address}`,
    );
  });
});
