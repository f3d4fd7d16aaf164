import {
  chainTime,
  formatTokens,
  listDue,
  rules,
  type Token,
  tokenBalance,
  vaultBalance,
} from '@trine/sdk';
import * as market from '@trine/sdk/market';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import type { Stage } from '../../stage';
import { hatched } from '../modragon';
import { type Cast, gather, type Trader } from './cast';

const WEEK_SECS = 7n * 86_400n;

export async function marketDemo(stage: Stage): Promise<void> {
  const cast = await gather(stage);
  const { recycling } = (await zodiac.fetchSolvency(stage.trine)).books.mst;
  for (const kind of market.ITEM_KINDS) {
    stage.scene(`The ${kind}: Bob buys it from a listing, and Alice buys it back by an offer`);
    const ref = { kind, id: cast.items[kind] };
    await byListing(stage, ref, cast.alice, cast.bob);
    await byOffer(stage, ref, cast.bob, cast.alice);
  }
  const { books } = await zodiac.fetchSolvency(stage.trine);
  const { token } = await market.fetchTerms(stage.trine, 'card');
  stage.check(
    "Zodiac's recycling fund got a fifth of both fees on the card",
    books.mst.recycling - recycling,
    (whole(100, token) + whole(80, token)) / 100n,
  );
  await outwaitAnEgg(stage, cast);
  await checkVaults(stage);
}

function whole(amount: number, { decimals }: Token): bigint {
  return rules.baseUnits(BigInt(amount), decimals);
}

function only<T>(what: string, all: readonly T[]): T {
  const [first] = all;
  if (first === undefined || all.length > 1) throw new Error(`Found ${all.length} of ${what}.`);
  return first;
}

async function collectAll(stage: Stage, { name, signer }: Trader): Promise<void> {
  const { claims } = await market.fetchPosition(stage.trine, signer.address);
  for (const claim of claims) await stage.act(name, market.collect(stage.trine, { signer, claim }));
}

/** Runs a trade, has both sides collect, and checks where the money and the item went. */
async function settled(
  stage: Stage,
  { kind, id }: market.ItemRef,
  [seller, buyer]: readonly [Trader, Trader],
  price: number,
  trade: (price: bigint) => Promise<void>,
): Promise<void> {
  const { trine } = stage;
  const { token } = await market.fetchTerms(trine, kind);
  const balanceOf = ({ signer }: Trader): Promise<bigint> =>
    tokenBalance(trine, signer.address, token);
  const [sellerHad, buyerHad] = [await balanceOf(seller), await balanceOf(buyer)];
  const paid = whole(price, token);
  await trade(paid);
  await collectAll(stage, seller);
  await collectAll(stage, buyer);
  const owned = await market.fetchSellable(trine, buyer.signer.address, kind);
  stage.check(
    `${buyer.name} has it for ${formatTokens(paid, token)}, and ${seller.name} has 95% of that`,
    [
      owned.some((item) => item.id === id),
      buyerHad - (await balanceOf(buyer)),
      (await balanceOf(seller)) - sellerHad,
    ],
    [true, paid, (paid * 95n) / 100n],
  );
}

function byListing(
  stage: Stage,
  ref: market.ItemRef,
  seller: Trader,
  buyer: Trader,
): Promise<void> {
  const { trine } = stage;
  const listed = async (): Promise<market.Listing> =>
    only('the listing', await market.findListings(trine, ref.kind, ref));
  return settled(stage, ref, [seller, buyer], 100, async (price) => {
    const item = await market.fetchItem(trine, ref);
    await stage.act(seller.name, market.listItem(trine, { ...seller, item, price: price / 2n }));
    const seen = await listed();
    await stage.act(seller.name, market.repriceItem(trine, { ...seller, listing: seen, price }));
    const late = market.buyItem(trine, { ...buyer, listing: seen });
    await stage.refused(`${buyer.name}, at the old price,`, 'PriceAboveLimit', late);
    await stage.act(buyer.name, market.buyItem(trine, { ...buyer, listing: await listed() }));
  });
}

/** An offer on a dragon states traits. The rest name their item. */
function byOffer(stage: Stage, ref: market.ItemRef, seller: Trader, buyer: Trader): Promise<void> {
  const { trine } = stage;
  return settled(stage, ref, [seller, buyer], 80, async (price) => {
    const [item, now] = [await market.fetchItem(trine, ref), await chainTime(trine)];
    const seen = market.wantedAsSeen(item);
    const target =
      seen.kind === 'dragon'
        ? { wanted: { kind: seen.kind, quality: seen.quality, main: seen.main } }
        : { item };
    const order = { signer: buyer.signer, price, expiresAt: now + WEEK_SECS, ...target };
    await stage.act(buyer.name, market.makeOffer(trine, order));
    const offers = market.offersFor(item, await market.findOffers(trine, ref.kind), now);
    const offer = only('the offer', offers);
    await stage.act(seller.name, market.acceptOffer(trine, { ...seller, offer, item }));
  });
}

async function outwaitAnEgg(stage: Stage, { alice, bob, items }: Cast): Promise<void> {
  const { trine, stack } = stage;
  stage.scene('An egg stops trading before its result can be known');
  const item = await market.fetchItem(trine, { kind: 'egg', id: items.egg });
  if (item.kind !== 'egg') throw new Error('The egg should not have hatched yet.');
  const price = whole(10, (await market.fetchTerms(trine, 'egg')).token);
  await stage.act(alice.name, market.listItem(trine, { ...alice, item, price }));
  const expiresAt = item.closesAt;
  await stage.act(
    bob.name,
    market.makeOffer(trine, { ...bob, item, price: price / 2n, expiresAt }),
  );
  const listing = only('the listing', await market.findListings(trine, 'egg'));
  await stack.stopKeeper();
  await stage.skip(item.closesAt - (await chainTime(trine)));
  await stage.refused(bob.name, 'EggDecided', market.buyItem(trine, { ...bob, listing }));
  await stack.startKeeper();
  await hatched(stack, [item.id]);

  stage.scene('The studio pauses the market, and Today still takes everything out');
  const studio = { signer: stack.authority };
  await stage.act('The studio', market.setMarketPaused(trine, { ...studio, paused: true }));
  for (const { name, signer } of [alice, bob]) {
    const due = await listDue(trine, signer.address, { games: ['modragon'] });
    const chore = only(
      "the market's chores",
      due.filter(({ id }) => id.includes('/market/')),
    );
    if (chore.kind !== 'reminder') await stage.act(name, chore.action(signer));
    const position = await market.fetchPosition(trine, signer.address);
    stage.check(`${name} has nothing left there`, Object.values(position).flat(), []);
  }
}

async function checkVaults(stage: Stage): Promise<void> {
  const { trine, stack } = stage;
  const studio = { signer: stack.authority };
  stage.scene('Every vault holds what it owes');
  for (const { game, token, balance, owed, fees } of await market.fetchStallBooks(trine)) {
    // Each kind sold for 100 and for 80. Zodiac took the card's fees itself.
    const earned = whole({ zodiac: 0, stargrid: 9, modragon: 18 }[game], token);
    const claim = `the ${token.symbol} stall holds ${formatTokens(earned, token)}, all of it fees`;
    stage.check(claim, [balance, owed, fees], [earned, earned, earned]);
    if (fees === 0n) continue;
    await stage.act(
      'The studio',
      market.withdrawMarketFees(trine, { ...studio, game, amount: fees }),
    );
  }
  const stalls = await market.fetchStallBooks(trine);
  const left = stalls.flatMap(({ balance, owed }) => [balance, owed]);
  stage.check('all three stalls are then empty', left, Array<bigint>(6).fill(0n));

  const planets = await stargrid.fetchPlanetMarket(trine);
  if (!planets) throw new Error('The sale of planets should be open.');
  const fees = whole(9, planets.token);
  stage.check(
    `the vault of planet sales holds ${formatTokens(fees, planets.token)}, all of it fees`,
    [await vaultBalance(trine, planets.vault), planets.funds],
    [fees, { offered: 0n, credited: 0n, fees }],
  );
  const stakes = await stargrid.fetchSolvency(trine);
  stage.check(
    "StarGrid's stakes are all there",
    stakes.map(({ vaultHolds }) => vaultHolds),
    stakes.map(({ vaultOwes }) => vaultOwes),
  );
  const { vaults } = await zodiac.fetchSolvency(trine);
  stage.check("Zodiac's MST vault holds what its books say", vaults.mst.holds, vaults.mst.owes);
}
