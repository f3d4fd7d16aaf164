import type { Address } from '@solana/kit';
import { mintTokens, tokenBySymbol } from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import type { Stage } from '../../stage';
import {
  cardOf,
  type Cast,
  describe,
  gainFrom,
  hatchAll,
  type Holder,
  HOUR,
  idleLots,
  inWords,
  type Player,
  units,
} from './cast';

const { Currency, Grade, Incubator } = zodiac;

const PURSE = 20_000n;

interface EggHolder extends Holder {
  readonly egg: Address;
}

/** Four more players get an egg each, by airdrop or at auction, and hatch it. */
export async function eggs(stage: Stage, alice: Holder): Promise<Cast> {
  const { trine, stack } = stage;
  stage.scene('The airdrop goes by rank');
  const bob = await claimEgg(stage, 'Bob', [7, 11]);
  const carol = await claimEgg(stage, 'Carol', [7, 11]);
  const dave = await claimEgg(stage, 'Dave', [1, 6]);
  await release(stage, alice);
  const erin = await auction(stage, { name: 'Erin', signer: await stack.newWallet(PURSE) }, bob);

  stage.scene('Four eggs hatch in their own time');
  await stage.refused(
    'Recycling the only card',
    'RecyclingNotOpen',
    zodiac.recycleCard(trine, alice),
  );
  const inUsdt = zodiac.incubate(trine, {
    ...bob,
    incubator: Incubator.Super,
    currency: Currency.Usdt,
  });
  stage.check(
    'at 0.05 USDT for 1 MST, a super incubator costs 50 USDT',
    (await gainFrom(stage, bob, inUsdt, 'USDT')).gain,
    -units(trine, 50, 'USDT'),
  );
  await stage.act(carol.name, zodiac.incubate(trine, { ...carol, incubator: Incubator.Advanced }));
  for (const player of [dave, erin]) await stage.act(player.name, zodiac.incubate(trine, player));
  stage.say('… 48 h later');
  await hatchAll(
    stack,
    [bob, carol, dave, erin].map(({ egg }) => egg),
  );
  for (const [player, least, most, grade] of [
    [bob, 7, 11, Grade.Platinum],
    [carol, 7, 11, Grade.Silver],
    [dave, 1, 6, Grade.Bronze],
    [erin, 1, 12, Grade.Bronze],
  ] as const) {
    const { stats } = (await cardOf(trine, player)).state;
    const fits = least <= stats.sign && stats.sign <= most && [0, 1].includes(stats.grade - grade);
    stage.check(`${player.name}'s ${describe(stats)} fits the egg and the incubator`, fits, true);
  }
  return { alice, bob, carol, dave, erin };
}

async function withEgg({ trine }: Stage, player: Player, number?: bigint): Promise<EggHolder> {
  const egg = await zodiac.eggAddress(trine, player.signer.address, number);
  return { ...player, egg, mint: await zodiac.cardMintAddress(trine, egg) };
}

async function claimEgg(
  stage: Stage,
  name: string,
  [min, max]: [number, number],
): Promise<EggHolder> {
  const { signer, claim } = await stage.stack.newClaimant(PURSE);
  await stage.act(name, zodiac.claimAirdrop(stage.trine, { signer, claim }));
  const holder = await withEgg(stage, { name, signer });
  const { signs } = (await zodiac.fetchEgg(stage.trine, holder.egg)).data;
  stage.check(`place ${claim.rank} hatches a sign from ${min} to ${max}`, signs, { min, max });
  return holder;
}

async function release(stage: Stage, alice: Player): Promise<void> {
  const { trine, stack } = stage;
  stage.scene("MST's supply grows, which releases eggs");
  const { released, mstUntilRelease } = await zodiac.fetchEggOutlook(trine);
  stage.say(
    `Set-up released ${released} eggs. The next need ${inWords(trine, mstUntilRelease)} more.`,
  );
  const minting = {
    signer: stack.authority,
    token: tokenBySymbol(trine, 'MST'),
    to: alice.signer.address,
  };
  await stage.act('The studio', mintTokens(trine, { ...minting, amount: mstUntilRelease - 1n }));
  await stage.refused(
    'A release one base unit early',
    'NoNewEggs',
    zodiac.releaseEggs(trine, alice),
  );
  await stage.act('The studio', mintTokens(trine, { ...minting, amount: 1n }));
  const more = await stage.until('the keeper to release eggs', async () => {
    const outlook = await zodiac.fetchEggOutlook(trine);
    return outlook.released > released && outlook.released - released;
  });
  stage.check('the keeper releases 200 eggs for the million', more, 200n);
}

async function auction(stage: Stage, erin: Player, bob: Player): Promise<EggHolder> {
  const { trine } = stage;
  stage.scene('The auction');
  const [number = 0n, other = 0n] = await idleLots(trine, 10);
  stage.say('The keeper has opened 10 lots.');
  const bid = (player: Player, whole: number, lot = number): ReturnType<typeof zodiac.placeBid> =>
    zodiac.placeBid(trine, { ...player, number: lot, amount: units(trine, whole) });
  await stage.act(bob.name, bid(bob, 200));
  await stage.refused('A raise of 9 MST', 'BidTooLow', bid(erin, 209));
  await stage.act(erin.name, bid(erin, 210));
  await stage.act(bob.name, bid(bob, 200, other));
  const { gain } = await gainFrom(stage, bob, zodiac.claimCredit(trine, bob));
  stage.check("Bob's beaten bid comes back whole", gain, units(trine, 200));

  await stage.skip(HOUR);
  const won = async ({ signer }: Player): Promise<bigint[]> =>
    (await zodiac.findEggs(trine, signer.address)).map(({ data }) => data.number).filter(Boolean);
  const winnings = await stage.until('the keeper to close the lots', async () => {
    const both = await Promise.all([erin, bob].map(won));
    return both.every((lots) => lots.length > 0) && both;
  });
  stage.check('the keeper closes both lots, and each leader has its egg', winnings, [
    [number],
    [other],
  ]);
  return withEgg(stage, erin, number);
}
