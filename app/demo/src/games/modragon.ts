import { type Address, isSome, type TransactionSigner } from '@solana/kit';
import { chainTime, fetchNfts, formatTokens, rules as sharedRules, tokenBalance } from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import type { Stack } from '../stack';
import type { Stage } from '../stage';
import { until } from '../until';
import type { Bot } from './bot';
import type { LocalGame } from './local-game';

const { dragonOf, Quality, rules } = modragon;

const HOUR = 3_600;
const DAY = 24 * HOUR;
/** The local settings file has one sale for each quality, in order. */
export const SALE = { common: 0, rare: 2, legendary: 4 };

/** Skips to when the last of these eggs is due, and waits for the keeper to hatch them. */
export async function hatched(
  stack: Stack,
  mints: readonly Address[],
): Promise<modragon.CreatureNft[]> {
  const { trine } = stack;
  const read = async (): Promise<modragon.CreatureNft[]> =>
    (await fetchNfts(trine, modragon.CREATURE, mints)).filter((it) => it !== null);
  const dueTimes = (await read()).map((egg) => modragon.hatchDraw(trine, egg)?.draw.readyAt ?? 0n);
  const last = dueTimes.reduce((latest, time) => (time > latest ? time : latest));
  if (last > (await chainTime(trine))) await stack.skipTo(last);
  return until('the keeper to hatch the eggs', async () => {
    const all = await read();
    return all.every(({ data }) => isSome(data.dragon)) && all;
  });
}

async function demo(stage: Stage): Promise<void> {
  const { trine, stack } = stage;
  const signer = await stack.newWallet();
  const buy = async (sale: number): Promise<Address> => {
    const action = await modragon.buyEgg(trine, { signer, sale });
    await stage.act('Alice', action);
    return action.mint;
  };

  stage.scene('Alice buys genesis eggs, and they hatch');
  const [mother, father, stranger, legend] = [
    await buy(SALE.rare),
    await buy(SALE.rare),
    await buy(SALE.common),
    await buy(SALE.legendary),
  ];
  stage.check('eggs cannot breed', await verdict(stage, signer, [mother, father]), 'StillAnEgg');
  stage.say('… 25 d later, when the Legendary is due');
  for (const { data } of await hatched(stack, [mother, father, stranger, legend])) {
    const dragon = dragonOf(data);
    const { leastPotential, mostPotential } = rules.qualityFacts(dragon.quality);
    const within = leastPotential <= dragon.potential && dragon.potential <= mostPotential;
    stage.check(
      `a ${modragon.dragonName(dragon)} has potential ${dragon.potential}, within its limits`,
      within,
      true,
    );
  }

  stage.scene('She stations them, and gains a handbook tier');
  for (const dragon of [mother, father, stranger, legend])
    await stage.act('Alice', modragon.station(trine, { signer, dragon }));
  stage.check(
    'one Legendary form adds 10 power in all five habitats',
    (await modragon.fetchHandbook(trine, signer.address)).bonus,
    10,
  );

  await mineAndGrow(stage, signer, mother);

  stage.scene('She breeds a first generation, and then a second');
  stage.check(
    'a Legendary cannot breed',
    await verdict(stage, signer, [mother, legend]),
    'LegendaryCannotBreed',
  );
  const child = await raise(stage, signer, [mother, father]);
  stage.check(
    'a child cannot breed with its parent',
    await verdict(stage, signer, [child.mint, mother]),
    'ParentAndChild',
  );
  // A Common is too far from an Epic, which two Rares lay once in fifty.
  const mate = child.data.egg.quality === Quality.Epic ? await buy(SALE.rare) : stranger;
  if (mate !== stranger) {
    await hatched(stack, [mate]);
    await stage.act('Alice', modragon.station(trine, { signer, dragon: mate }));
  }
  const grandchild = await raise(stage, signer, [child.mint, mate]);
  const { parents } = await modragon.fetchLineage(trine, grandchild.mint);
  stage.check(
    'its family tree leads back to the first pair',
    parents[0]?.parents.map(({ creature }) => creature.mint),
    [mother, father],
  );
  stage.check('it is of generation 2', grandchild.data.generation, 2);

  stage.scene('The books');
  await stage.act('Alice', modragon.recall(trine, { signer, dragon: legend }));
  const { chapters } = await modragon.fetchHandbook(trine, signer.address);
  stage.check('recalling the Legendary loses its tier', chapters[Quality.Legendary]?.reached, null);
  const { token, amount } = await modragon.fetchTreasury(trine);
  const spent =
    sharedRules.baseUnits(100_000n, token.decimals) -
    (await tokenBalance(trine, signer.address, token));
  stage.check(
    `the treasury holds the ${formatTokens(spent, token)} that Alice paid`,
    amount,
    spent,
  );
  const sound = (await modragon.fetchStoneBooks(trine)).every(
    (it) => it.circulating <= it.claimed && it.claimed <= it.mined,
  );
  stage.check('no stone was minted that was not mined', sound, true);
}

async function verdict(
  { trine }: Stage,
  signer: TransactionSigner,
  parents: modragon.Pair,
): Promise<string> {
  const quote = await modragon.quoteBreeding(trine, signer.address, parents);
  return quote.ok ? 'allowed' : quote.reason;
}

async function mineAndGrow(
  stage: Stage,
  signer: TransactionSigner,
  dragon: Address,
): Promise<void> {
  const { trine } = stage;
  stage.scene('They mine for a day, and one grows');
  await stage.skip(DAY);
  await stage.act('Alice', modragon.claimStones(trine, { signer }));
  const { stone, cost, grown } = await modragon.quoteLevels(trine, dragon, 5);
  const mined = await tokenBalance(trine, signer.address, stone);
  stage.check(
    "as the only miner she has the habitat's 2,000 stones a day",
    mined >= sharedRules.baseUnits(2_000n, stone.decimals),
    true,
  );
  await stage.refused('Alice', 'BelowLevelCap', modragon.starUp(trine, { signer, dragon }));
  await stage.act('Alice', modragon.levelUp(trine, { signer, dragon, toLevel: 5 }));
  const { ability } = dragonOf((await modragon.fetchCreature(trine, dragon)).data);
  stage.check(
    'the cost and the new ability are as quoted',
    [mined - (await tokenBalance(trine, signer.address, stone)), ability],
    [cost, grown.ability],
  );
  await stage.act('Alice', modragon.starUp(trine, { signer, dragon }));
}

/** Breeds a pair, and hatches and stations their child. */
async function raise(
  stage: Stage,
  signer: TransactionSigner,
  parents: modragon.Pair,
): Promise<modragon.CreatureNft> {
  const { trine, stack } = stage;
  const quote = await modragon.quoteBreeding(trine, signer.address, parents);
  if (!quote.ok) throw new Error(quote.message);
  stage.say(
    `Odds: ${quote.clutch.oddsBps.map((bps, quality) => `${Quality[quality]} ${bps / 100}%`).join(', ')}`,
  );
  const breeding = await modragon.breed(trine, { signer, parents });
  await stage.act('Alice', breeding);
  await stage.refused(
    'Alice',
    'DragonIsBreeding',
    modragon.recall(trine, { signer, dragon: parents[0] }),
  );
  await stage.skip(DAY + 60);
  await stage.until(
    'the keeper to lay the egg',
    async () => (await fetchNfts(trine, modragon.CREATURE, [breeding.mint]))[0],
  );
  await hatched(stack, [breeding.mint]);
  const child = await modragon.fetchCreature(trine, breeding.mint);
  const inherited = rules.poolElements(quote.clutch.pool);
  const { elements } = modragon.lookOf(child.data);
  stage.check(
    `the ${modragon.creatureName(child.data)} that hatches has only its parents' elements`,
    elements.every((it) => inherited.includes(it)),
    true,
  );
  await stage.act('Alice', modragon.station(trine, { signer, dragon: child.mint }));
  return child;
}

/** A rival miner, so that the habitats are shared. */
async function populate(stack: Stack): Promise<Bot[]> {
  const { trine } = stack;
  const signer = await stack.newWallet();
  const purchases = await Promise.all(
    [1, 2, 3].map(() => modragon.buyEgg(trine, { signer, sale: SALE.common })),
  );
  await Promise.all(purchases.map((purchase) => purchase.send()));
  for (const { mint } of await hatched(
    stack,
    purchases.map(({ mint }) => mint),
  )) {
    await (await modragon.station(trine, { signer, dragon: mint })).send();
  }
  // Its chores raise its dragons, and so its share.
  return [{ game: 'modragon', signer, errands: [] }];
}

export const localModragon: LocalGame = { demo, populate };
