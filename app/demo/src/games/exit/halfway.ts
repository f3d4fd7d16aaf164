// Three players get deep into all three games, and each has something pending when the studio goes.

import type { Address, KeyPairSigner } from '@solana/kit';
import { announceSettings, applySettings, chainTime } from '@trine/sdk';
import * as market from '@trine/sdk/market';
import * as modragon from '@trine/sdk/modragon';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import type { Stage } from '../../stage';
import { hatched, SALE } from '../modragon';
import { arrive, WEEK } from '../stargrid/newcomer';
import { DAY, hatchAll, idleLots, units } from '../zodiac/cast';

const { Earth, Water } = stargrid.Element;

/** A player, and what the games owe them by the script's own count. */
export interface Leaver {
  readonly name: string;
  readonly signer: KeyPairSigner;
  /** The NFTs that are theirs, or that their pending draws will mint. */
  readonly nfts: Address[];
  /** Beaten bids, offers, and the fees of fights that never happen, in base units of MST. */
  credit: bigint;
  /** What the market holds of theirs, in base units of MODragon's currency. */
  gems: bigint;
  /** The element of their one Counter. */
  readonly element: stargrid.Element;
}

export type Cast = Readonly<Record<'alice' | 'bob' | 'carol', Leaver>>;

interface Begun {
  readonly cards: Readonly<Record<keyof Cast, Address>>;
  readonly dragons: modragon.Pair;
  readonly wonEgg: Address;
}

export async function playHalfway(stage: Stage): Promise<Cast> {
  stage.scene('Zodiac: two cards take the field, and one goes on the market');
  const cast = {
    alice: await enter(stage, 'Alice', Water),
    bob: await enter(stage, 'Bob', Earth),
    carol: await enter(stage, 'Carol', Water),
  };
  const begun = { ...(await beginZodiac(stage, cast)), dragons: await beginModragon(stage, cast) };
  await beginStargrid(stage, cast);
  await stage.stack.stopKeeper();
  await leaveDrawsPending(stage, cast, begun);
  await leaveOrdersOpen(stage, cast);
  return cast;
}

async function enter(stage: Stage, name: string, element: stargrid.Element): Promise<Leaver> {
  const { trine } = stage;
  const { signer, claim } = await stage.stack.newClaimant();
  const egg = await zodiac.eggAddress(trine, signer.address);
  await stage.act(name, zodiac.claimAirdrop(trine, { signer, claim }));
  await stage.act(name, zodiac.incubate(trine, { signer, egg, cradle: true }));
  return {
    name,
    signer,
    nfts: [await zodiac.cardMintAddress(trine, egg)],
    credit: 0n,
    gems: 0n,
    element,
  };
}

async function beginZodiac(stage: Stage, cast: Cast): Promise<Omit<Begun, 'dragons'>> {
  const { trine, stack } = stage;
  const { alice, bob, carol } = cast;
  const eggOf = ({ signer }: Leaver): Promise<Address> => zodiac.eggAddress(trine, signer.address);
  const cardOf = async (it: Leaver): Promise<Address> =>
    zodiac.cardMintAddress(trine, await eggOf(it));
  await hatchAll(stack, await Promise.all([alice, bob, carol].map(eggOf)));
  const cards = { alice: await cardOf(alice), bob: await cardOf(bob), carol: await cardOf(carol) };

  const field = zodiac.FieldKind.Willful;
  await stage.act(alice.name, zodiac.joinField(trine, { ...alice, mint: cards.alice, field }));
  await stage.act(bob.name, zodiac.joinField(trine, { ...bob, mint: cards.bob, field }));
  const price = units(trine, 500);
  await stage.act(carol.name, zodiac.listCard(trine, { ...carol, mint: cards.carol, price }));
  const [number = 0n] = await idleLots(trine, 1);
  await stage.act(bob.name, zodiac.placeBid(trine, { ...bob, number }));
  return { cards, wonEgg: await zodiac.eggAddress(trine, bob.signer.address, number) };
}

async function buyEgg(stage: Stage, { name, signer, nfts }: Leaver): Promise<Address> {
  const purchase = await modragon.buyEgg(stage.trine, { signer, sale: SALE.common });
  await stage.act(name, purchase);
  nfts.push(purchase.mint);
  return purchase.mint;
}

async function beginModragon(stage: Stage, { alice, carol }: Cast): Promise<modragon.Pair> {
  stage.scene('MODragon: three dragons hatch, and two go mining');
  const dragons = [await buyEgg(stage, alice), await buyEgg(stage, alice)] as const;
  await hatched(stage.stack, [...dragons, await buyEgg(stage, carol)]);
  for (const dragon of dragons) {
    await stage.act(alice.name, modragon.station(stage.trine, { ...alice, dragon }));
  }
  return dragons;
}

async function beginStargrid(stage: Stage, { alice, bob, carol }: Cast): Promise<void> {
  const { trine, stack } = stage;
  stage.scene('StarGrid: three stakes, and a Counter that grows into a raider');
  const land = async (player: Leaver, hex: stargrid.Hex): Promise<Address> => {
    const arrival = { ...player, counters: 1, hex };
    const counter = await arrive(trine, (action) => stage.act(player.name, action), arrival);
    player.nfts.push(counter);
    return counter;
  };
  const studio = { game: 'stargrid', signer: stack.authority } as const;
  const settings = { raiderBps: 10_000 };
  await stage.act('The studio', announceSettings(trine, { ...studio, settings }));
  const raider = await land(alice, { q: 0, s: 0 });
  await land(bob, { q: 1, s: 0 });
  await stage.skip(DAY);
  await stage.act('The studio', applySettings(trine, studio));
  await stage.skip(5 * DAY);
  await stage.until("the keeper to draw Alice's role", async () => {
    const { data } = await stargrid.fetchCounter(trine, raider);
    return data.state.role === stargrid.Role.Raider;
  });
  for (const { name, signer, element } of [alice, bob]) {
    const prepayment = await stargrid.suggestBurn(trine, signer.address, {
      element,
      periods: WEEK,
    });
    await stage.act(name, stargrid.prepay(trine, { signer, prepayment }));
  }
  await land(carol, { q: -1, s: 0 });
  await stage.skip(DAY);
}

async function leaveDrawsPending(stage: Stage, cast: Cast, begun: Begun): Promise<void> {
  const { trine } = stage;
  const { alice, bob, carol } = cast;
  const { cards, dragons, wonEgg } = begun;
  stage.scene('Each begins something that needs the beacon or the keeper');

  await stage.act(alice.name, zodiac.makeChallenge(trine, { ...alice, mint: cards.alice }));
  alice.credit += units(trine, 10);
  await stage.act(bob.name, zodiac.leaveField(trine, { ...bob, mint: cards.bob }));
  await stage.act(bob.name, zodiac.incubate(trine, { ...bob, egg: wonEgg }));
  bob.nfts.push(await zodiac.cardMintAddress(trine, wonEgg));
  const [number = 0n] = await idleLots(trine, 1);
  const amount = units(trine, 250);
  await stage.act(bob.name, zodiac.placeBid(trine, { ...bob, number, amount }));
  await stage.act(carol.name, zodiac.placeBid(trine, { ...carol, number }));
  bob.credit += amount;

  const target = bob.signer.address;
  await stage.act(alice.name, stargrid.startAttack(trine, { signer: alice.signer, target }));

  const breeding = await modragon.breed(trine, { ...alice, parents: dragons });
  await stage.act(alice.name, breeding);
  alice.nfts.push(breeding.mint);
  await buyEgg(stage, bob);
}

/** Leaves one of each thing that the market can hold: a listing, an offer, proceeds and a won NFT. */
async function leaveOrdersOpen(stage: Stage, { alice, bob, carol }: Cast): Promise<void> {
  const { trine } = stage;
  stage.scene('Each leaves something in the market');
  const { token } = await market.fetchTerms(trine, 'dragon');
  const price = 20n * 10n ** BigInt(token.decimals);
  const expiresAt = (await chainTime(trine)) + BigInt(DAY);
  const list = async (seller: Leaver, kind: market.ItemKind): Promise<market.Listing> => {
    const [item] = await market.fetchSellable(trine, seller.signer.address, kind);
    if (item) await stage.act(seller.name, market.listItem(trine, { ...seller, item, price }));
    const [listing] = await market.findListings(trine, kind);
    if (!listing) throw new Error(`${seller.name} should have listed a ${kind}.`);
    return listing;
  };
  await list(bob, 'egg');
  const listing = await list(carol, 'dragon');
  await stage.act(bob.name, market.buyItem(trine, { ...bob, listing }));
  carol.gems += (price * 95n) / 100n;

  const { item } = listing;
  await stage.act(alice.name, market.makeOffer(trine, { ...alice, item, price, expiresAt }));
  for (const offer of await market.findOffers(trine, 'dragon')) {
    await stage.act(bob.name, market.acceptOffer(trine, { ...bob, offer, item }));
  }
  alice.nfts.push(...carol.nfts.splice(carol.nfts.indexOf(item.id), 1));

  const bid = { signer: carol.signer, price: units(trine, 30), expiresAt };
  await stage.act(carol.name, market.makeOffer(trine, { ...bid, wanted: { kind: 'card' } }));
  carol.credit += bid.price;
}
