// Four wallets play all three games and trade, first by script, so that every kind of row occurs,
// and then by seeded choices.

import { type Address, generateKeyPairSigner, type KeyPairSigner } from '@solana/kit';
import type { Stack } from '@trine/demo';
import * as sdk from '@trine/sdk';
import * as market from '@trine/sdk/market';
import * as modragon from '@trine/sdk/modragon';
import * as pass from '@trine/sdk/pass';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import { Random } from '../../../demo/src/soak/random';

const [HOUR, DAY] = [3_600, 86_400];
const RANDOM_ROUNDS = 8;
const { Water, Earth } = stargrid.Element;
const field = zodiac.FieldKind.Willful;

export const SETTINGS = {
  zodiac: { tuning: { recycling_min_cards: 1 } },
  stargrid: { tuning: { raider_bps: 10_000, base_damage: 100 } },
};

export interface Cast {
  readonly wallets: Address[];
  readonly recycledCard: Address;
  /** A pass that made a Driver with its session. */
  readonly pass: Address;
  /** Who was outbid, and with what amount. */
  readonly outbid: { wallet: Address; by: Address; amount: bigint };
  readonly randomActions: number;
}

/** Calls `record` whenever no transaction is on its way. */
export async function play(stack: Stack, seed: string, record: () => Promise<void>): Promise<Cast> {
  const { trine } = stack;
  const send = async (action: Promise<sdk.Action>) => (await action).send();
  async function step(...parts: Promise<unknown>[]) {
    await Promise.all(parts);
    await record();
  }
  async function newPlayer(q: number) {
    const { signer, claim } = await stack.newClaimant();
    const wallet = signer.address;
    const egg = await zodiac.eggAddress(trine, wallet);
    const stake = await stargrid.stakeAddress(trine, wallet, 0);
    const [mint, counter, spare] = await Promise.all([
      zodiac.cardMintAddress(trine, egg),
      stargrid.counterMintAddress(trine, stake, 0),
      stargrid.counterMintAddress(trine, stake, 1),
    ]);
    const random = new Random(`${seed} ${q}`);
    return { signer, claim, wallet, egg, stake, mint, counter, spare, random, hex: { q, s: 0 } };
  }
  const players = await Promise.all([newPlayer(0), newPlayer(1), newPlayer(3), newPlayer(-3)]);
  const [ann, ben, cat, dan] = players;
  type Player = typeof ann;
  const each = (...acts: ((player: Player) => Promise<sdk.Action>)[]) =>
    step(...acts.flatMap((act) => players.map((player) => send(act(player)))));

  async function settleDraws() {
    const draws = await Promise.all(sdk.GAMES.map((game) => sdk.pendingDraws(trine, game)));
    const last = draws.flat().reduce((at, { draw }) => (draw.readyAt > at ? draw.readyAt : at), 0n);
    await stack.skipTo(last);
    const finish = (pending: sdk.PendingDraw) =>
      sdk.finishDraw(trine, { signer: stack.authority, pending });
    await step(
      ...draws.map(async (ofGame) => {
        for (const pending of ofGame) await finish(pending);
      }),
    );
  }
  const swap = (signer: KeyPairSigner, element: stargrid.Element) =>
    stargrid.swap(trine, {
      signer,
      element,
      direction: 'buy',
      amount: 20_000_000n,
      slippageBps: 2_000,
    });
  async function comeBack(days: number, ...some: Player[]) {
    await stack.skipTime(days * DAY);
    await Promise.all(
      some.map(({ signer }) =>
        send(zodiac.buyProps(trine, { signer, prop: zodiac.Prop.WarFreeCard })),
      ),
    );
  }
  const prepayment = (wallet: Address) =>
    stargrid.suggestBurn(trine, wallet, { element: Water, periods: 7 });
  async function createPass({ signer, wallet }: Player) {
    const owner = { kind: 'wallet', address: wallet } as const;
    const keys = { pass: await pass.passAddress(trine, owner), owner: signer };
    const funding = { from: signer, lamports: 1_000_000_000n };
    return pass.createPass(trine, { signer: await pass.passSigner(trine, keys), owner, funding });
  }
  async function playFromPass({ signer: owner, wallet }: Player) {
    const address = await pass.passAddress(trine, { kind: 'wallet', address: wallet });
    const session = await generateKeyPairSigner();
    const opening = {
      key: session.address,
      terms: pass.suggestedTerms(trine),
      feeLamports: 10_000_000n,
    };
    await send(
      pass.openSession(trine, {
        signer: await pass.passSigner(trine, { pass: address, owner }),
        ...opening,
      }),
    );
    await send(
      stargrid.createDriver(trine, {
        signer: await pass.passSigner(trine, { pass: address, session }),
      }),
    );
    return address;
  }

  // Midnight then falls at the same points of every play.
  const start = await stack.skipTime(DAY - (Number(await sdk.chainTime(trine)) % DAY));
  await each(
    (it) => zodiac.claimAirdrop(trine, it),
    (it) => stargrid.createDriver(trine, it),
    ({ signer }) => modragon.buyEgg(trine, { signer, sale: 0 }),
    ({ signer }) => swap(signer, Earth),
    createPass,
  );
  await each(
    (it) => zodiac.incubate(trine, { ...it, cradle: true }),
    ({ signer }) => modragon.buyEgg(trine, { signer, sale: 1 }),
    ({ signer }) =>
      stargrid.stakeLiquidity(trine, {
        signer,
        element: Water,
        counters: 2,
        payWith: 'stable',
        slippageBps: 2_000,
      }),
  );
  await each((it) => stargrid.mintCounter(trine, it));
  await each(
    (it) => stargrid.mintCounter(trine, it),
    ({ signer }) => swap(signer, Water),
  );
  await comeBack(1, ann, ben);
  // The last egg hatches on the fourth day.
  await settleDraws();
  await each(async (it) =>
    stargrid.logIn(trine, { ...it, prepayment: await prepayment(it.wallet) }),
  );

  if ((await zodiac.findLots(trine)).length === 0) {
    await step(send(zodiac.openLots(trine, { signer: stack.authority })));
  }
  const { number } = (await zodiac.findLots(trine))[0]!.data;
  const outbid = { wallet: ann.wallet, by: ben.wallet, amount: 500_000_000n };
  await step(
    send(zodiac.placeBid(trine, { signer: ann.signer, number, amount: outbid.amount })),
    ...[ann, ben].map((it) => send(zodiac.joinField(trine, { ...it, field }))),
  );
  await send(zodiac.placeBid(trine, { signer: ben.signer, number }));
  await stack.skipTime(6 * HOUR);
  await step(send(zodiac.makeChallenge(trine, ann)));
  await comeBack(3, ben, cat, dan);
  await stack.skipTime(3 * DAY);
  await step(
    send(zodiac.closeLot(trine, { signer: ann.signer, number })),
    send(stargrid.settle(trine, { signer: ann.signer })),
  );
  await settleDraws();
  await step(send(stargrid.startAttack(trine, { signer: ann.signer, target: ben.wallet })));
  await settleDraws();

  // Each kind goes from Cat to Dan by a listing, and comes back by an offer.
  const price = 100_000n;
  const [dragon] = await market.fetchSellable(trine, cat.wallet, 'dragon');
  const refs: market.ItemRef[] = [
    { kind: 'card', id: cat.mint },
    { kind: 'dragon', id: dragon!.id },
    { kind: 'counter', id: cat.spare },
    { kind: 'planet', id: await stargrid.cellAddress(trine, cat.hex) },
  ];
  const withEach = (act: (item: market.Item) => Promise<sdk.Action>) =>
    step(...refs.map(async (ref) => send(act(await market.fetchItem(trine, ref)))));
  const inDays = async (days: number) => (await sdk.chainTime(trine)) + BigInt(days * DAY);
  await withEach((item) => market.listItem(trine, { signer: cat.signer, item, price }));
  await withEach(async ({ kind }) => {
    const [listing] = await market.findListings(trine, kind);
    return market.buyItem(trine, { signer: dan.signer, listing: listing! });
  });
  await withEach(async (item) =>
    market.makeOffer(trine, {
      signer: cat.signer,
      item,
      price: 2n * price,
      expiresAt: await inDays(1),
    }),
  );
  await withEach(async (item) => {
    const [offer] = await market.findOffers(trine, item.kind);
    return market.acceptOffer(trine, { signer: dan.signer, offer: offer!, item });
  });
  await step(send(zodiac.recycleCard(trine, dan)));

  const KINDS = ['card', 'dragon', 'counter', 'planet'] as const;
  const needed = <T>(value: T | undefined): T => {
    if (value === undefined) throw new sdk.InputError('There is nothing to choose.');
    return value;
  };
  function moves({ signer, wallet, random }: Player): (() => Promise<sdk.Action>)[] {
    const pick = async <T>(items: Promise<T[]>) => needed(random.pick(await items));
    const kind = needed(random.pick(KINDS));
    const price = BigInt(1 + random.below(5)) * 10_000n;
    const card = async () => ({
      signer,
      mint: (await pick(zodiac.ownedCards(trine, wallet))).mint,
    });
    const dragon = async () => ({
      signer,
      dragon: (await pick(modragon.fetchCreatures(trine, wallet))).mint,
    });
    const listing = (seller?: Address) => pick(market.findListings(trine, kind, { seller }));
    const list = async () =>
      market.listItem(trine, {
        signer,
        price,
        item: await pick(market.fetchSellable(trine, wallet, kind)),
      });
    return [
      list,
      list,
      async () => market.buyItem(trine, { signer, listing: await listing() }),
      async () => market.repriceItem(trine, { signer, price, listing: await listing(wallet) }),
      async () => market.delistItem(trine, { signer, listing: await listing(wallet) }),
      async () =>
        market.makeOffer(trine, {
          signer,
          price,
          wanted: { kind },
          expiresAt: await inDays(1 + random.below(5)),
        }),
      async () =>
        market.collect(trine, {
          signer,
          claim: needed(random.pick((await market.fetchPosition(trine, wallet)).claims)),
        }),
      async () =>
        market.cancelOffer(trine, {
          signer,
          offer: await pick(market.findOffers(trine, kind, { buyer: wallet })),
        }),
      async () => {
        const [offer, item] = [
          await pick(market.findOffers(trine, kind)),
          await pick(market.fetchSellable(trine, wallet, kind)),
        ];
        return market.acceptOffer(trine, { signer, offer, item });
      },
      async () => zodiac.drink(trine, await card()),
      async () => zodiac.upgradeCard(trine, await card()),
      async () => zodiac.makeChallenge(trine, await card()),
      () => zodiac.claimMining(trine, { signer }),
      () => zodiac.buyProps(trine, { signer, prop: zodiac.Prop.WarFreeCard }),
      async () => modragon.station(trine, await dragon()),
      async () => modragon.recall(trine, await dragon()),
      () => modragon.claimStones(trine, { signer }),
      () => modragon.buyEgg(trine, { signer, sale: random.below(3) }),
      () => stargrid.withdraw(trine, { signer, element: Water }),
    ];
  }
  let randomActions = 0;
  async function takeTurn(player: Player) {
    for (let tries = 0, done = 0; tries < 10 && done < 2; tries++) {
      try {
        await send(needed(player.random.pick(moves(player)))());
        [done, randomActions] = [done + 1, randomActions + 1];
      } catch (error) {
        if (!(error instanceof sdk.TrineError)) throw error;
      }
    }
  }
  for (let round = 0; round < RANDOM_ROUNDS; round++) {
    await stack.skipTime(14 * HOUR);
    await step(...players.map(takeTurn));
  }

  // The world ends with a player evicted, work for the keeper, and listings and offers open.
  const fromPass = playFromPass(ben);
  await step(send(stargrid.evict(trine, { signer: ann.signer, wallet: dan.wallet })), fromPass);
  const listEgg = async ({ signer }: Player, id: Address) =>
    market.listItem(trine, {
      signer,
      price,
      item: await market.fetchItem(trine, { kind: 'egg', id }),
    });
  const eggs = await Promise.all(
    [0, 1, 2, 3].map((sale) => modragon.buyEgg(trine, { signer: ann.signer, sale })),
  );
  await step(...eggs.map((it) => it.send()));
  // This listing lapses with no transaction.
  await step(send(listEgg(ann, eggs[0]!.mint)));
  await stack.skipTo(start + BigInt(29 * DAY));
  await step(
    ...eggs.slice(1).map(async ({ mint: id }) => {
      const { data, ...nft } = await modragon.fetchCreature(trine, id);
      await sdk.finishDraw(trine, {
        signer: ann.signer,
        pending: modragon.hatchDraw(trine, { ...nft, data })!,
      });
      const item = await market.fetchItem(trine, { kind: 'dragon', id });
      await send(
        market.listItem(trine, {
          signer: ann.signer,
          item,
          price: BigInt(1 + (data.egg.quality % 2)) * price,
        }),
      );
    }),
    send(
      market.makeOffer(trine, {
        signer: ben.signer,
        price,
        wanted: { kind: 'dragon' },
        expiresAt: await inDays(30),
      }),
    ),
  );
  await stack.skipTime(DAY);
  const egg = await modragon.buyEgg(trine, { signer: cat.signer, sale: 4 });
  await egg.send();
  await send(listEgg(cat, egg.mint));
  const [listing] = await market.findListings(trine, 'egg', { id: egg.mint });
  await send(market.buyItem(trine, { signer: dan.signer, listing: listing! }));
  await step(send(listEgg(dan, egg.mint)));
  return {
    wallets: players.map(({ wallet }) => wallet),
    pass: await fromPass,
    recycledCard: dan.mint,
    outbid,
    randomActions,
  };
}
