import { getBurnCheckedInstruction, getCloseAccountInstruction } from '@solana-program/token';
import { some, unwrapOption } from '@solana/kit';
import { LOCAL_GAMES, until } from '@trine/demo';
import * as sdk from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import {
  authority,
  cardOf,
  charged,
  type Holder,
  holders,
  HOUR,
  mst,
  nftOf,
  placeOf,
  refusal,
  send,
  settleFor,
  stack,
  state,
  trine,
  whole,
} from './zodiac-support';

const { FieldKind } = zodiac;

async function withKeeper() {
  onTestFinished(() => stack.stopKeeper());
  return stack.startKeeper();
}

describe('in a field', () => {
  let cast: Record<'ann' | 'ben' | 'cat' | 'dan', Holder>;
  beforeAll(async () => {
    cast = await holders('ann', 'ben', 'cat', 'dan');
    const field = FieldKind.Willful;
    await Promise.all(
      Object.values(cast).map((it) => send(zodiac.joinField(trine, { ...it, field }))),
    );
    await stack.skipTime(6 * HOUR);
  });

  test('a wallet settles the fights before its own; they check out, and tampered ones do not', async () => {
    const { ann, ben } = cast;
    const fee = zodiac.quoteChallenge(await state(), await cardOf(ann));
    expect((await charged(zodiac.makeChallenge(trine, ann))).mst).toBe(fee);
    await send(zodiac.makeChallenge(trine, ben));
    expect(await refusal(zodiac.makeChallenge(trine, ben))).toBe('ChallengePending');
    expect(await zodiac.fetchWalletDraws(trine, ann.signer.address)).toHaveLength(1);

    const settled = await settleFor(ben.signer);
    const address = await zodiac.fieldAddress(trine, FieldKind.Willful);
    const fights = await zodiac.fetchFights(trine, { address, limit: 2 });
    expect(fights.map(({ mint }) => mint)).toEqual([ben.mint, ann.mint]);
    for (const { signature } of settled) {
      expect(await sdk.checkResult(trine, signature)).toMatchObject([
        { event: 'FightSettled', ok: true, randomness: { verified: true } },
      ]);
    }

    const real = fights[0]!;
    const fight = unwrapOption(real.fight)!;
    const { challengerBefore, opponentBefore, challengerWon, challengerAfter } = fight.duel;
    const falseFacts = async (change: Partial<zodiac.FightSettled>) => {
      const data = { ...real, ...change };
      const check = await sdk.checkEvent(trine, { game: 'zodiac', name: 'FightSettled', data });
      expect(check?.ok).toBe(false);
      return check!.facts.filter((it) => it.recorded !== it.recomputed).map(({ label }) => label);
    };
    const reversed = zodiac.rules.duelDecided(
      challengerBefore,
      opponentBefore,
      !challengerWon,
      real.formula,
    );
    expect(await falseFacts({ fight: some({ ...fight, duel: reversed }) })).toContain('Winner');
    const richer = {
      ...fight.duel,
      challengerAfter: { ...challengerAfter, attackMilli: challengerAfter.attackMilli + 1n },
    };
    expect(await falseFacts({ fight: some({ ...fight, duel: richer }) })).toEqual([
      "Challenger's attack",
    ]);
    const seat = some(unwrapOption(real.search.seat)! + 1);
    expect(await falseFacts({ search: { ...real.search, seat } })).toEqual(['Opponent']);
  });

  test('the keeper settles in order, then applies boosts and finishes exits', async () => {
    const { ann, ben, cat, dan } = cast;
    await stack.skipTime(2 * HOUR);
    await send(zodiac.makeChallenge(trine, ann));
    await send(zodiac.shieldCard(trine, ben));
    expect(await refusal(zodiac.shieldCard(trine, ben))).toBe('AlreadyShielded');
    await send(zodiac.makeChallenge(trine, ben));
    for (const leaver of [cat, dan]) await send(zodiac.leaveField(trine, leaver));
    await send(zodiac.upgradeCard(trine, ann));
    expect(await zodiac.findRipeChanges(trine)).toEqual([]);
    expect(await refusal(zodiac.finishLeaving(trine, cat))).toBe('EarlierFightsPending');

    // Dan takes back the rent of the account that his card would return to.
    const { signer } = dan;
    const account = await sdk.tokenAccount(signer.address, nftOf(dan.mint));
    const closing = getCloseAccountInstruction({
      account,
      destination: signer.address,
      owner: signer,
    });
    await sdk.actionOf(trine, signer, 'Close', closing).send();

    const awaited = await zodiac.fetchWalletDraws(trine, cat.signer.address);
    expect(awaited).toHaveLength(2);
    await stack.skipTo(awaited[1]!.draw.readyAt);
    await withKeeper();
    await until('the exit', async () => (await placeOf(cat)) === 'Wallet');
    await until('the upgrade', async () => (await cardOf(ann)).state.stats.level === 2);
    await stack.stopKeeper();
    expect(await zodiac.findChallenges(trine)).toEqual([]);
    expect(await zodiac.findRipeChanges(trine)).toEqual([
      { mint: dan.mint, owner: signer.address, change: 'exit' },
    ]);
    await send(zodiac.finishLeaving(trine, dan));
    expect(await placeOf(dan)).toBe('Wallet');
  });
});

test('the keeper releases eggs, runs the auction, retires a burned card and reports', async () => {
  const { ann } = await holders('ann');
  const { signer, mint } = ann;
  const rival = await stack.newWallet();
  const account = await sdk.tokenAccount(signer.address, nftOf(mint));
  const burning = getBurnCheckedInstruction({
    account,
    mint,
    authority: signer,
    amount: 1,
    decimals: 0,
  });
  await sdk.actionOf(trine, signer, 'Burn', burning).send();
  const { mstUntilRelease, released, due } = await zodiac.fetchEggOutlook(trine);
  await send(
    sdk.mintTokens(trine, {
      signer: authority,
      token: mst,
      to: rival.address,
      amount: mstUntilRelease,
    }),
  );

  const keeper = await withKeeper();
  await until('the retirement', async () => !(await sdk.fetchNfts(trine, zodiac.CARD, [mint]))[0]);
  await until('the release', async () => (await zodiac.fetchEggOutlook(trine)).due === 0n);
  expect((await zodiac.fetchEggOutlook(trine)).released).toBe(released + due + 200n);

  const { number } = (await until('the lots', async () => (await zodiac.findLots(trine))[9])).data;
  for (const [bidder, least] of [
    [signer, 200],
    [rival, 210],
    [rival, 220],
  ] as const) {
    expect(zodiac.quoteBid(await state(), (await zodiac.fetchLot(trine, number)).data)).toBe(
      whole(least),
    );
    expect((await charged(zodiac.placeBid(trine, { signer: bidder, number }))).mst).toBe(
      whole(least),
    );
  }
  expect((await charged(zodiac.claimCredit(trine, { signer: rival }))).mst).toBe(-whole(210));
  await stack.skipTime(HOUR);
  const egg = await until('the egg', async () => (await zodiac.findEggs(trine, rival.address))[0]);
  expect(egg.data).toMatchObject({ number, signs: { min: 1, max: 12 } });
  await until('the next lot', async () => (await zodiac.findLots(trine)).length === 10);

  const { vaults, miningRunwaySecs } = await zodiac.fetchSolvency(trine);
  for (const { holds, owes } of [vaults.mst, vaults.usdt]) expect(holds).toBe(owes);
  const reported = (await keeper.health()).games.zodiac?.['miningRunwaySecs'];
  expect(Math.abs(Number(reported) - Number(miningRunwaySecs))).toBeLessThan(60);
});

test('the bots of `play` leave cards to fight and buy, and bids to beat', async () => {
  const count = async () => ({
    seated: (await zodiac.fetchFields(trine)).reduce((sum, { cards }) => sum + cards, 0),
    listed: (await zodiac.findListings(trine)).length,
    bids: (await zodiac.findLots(trine)).filter(({ data }) => zodiac.lotLeader(data)).length,
  });
  const before = await count();
  await withKeeper();
  await LOCAL_GAMES.zodiac.populate!(stack);
  expect(await count()).toEqual({
    seated: before.seated + 7,
    listed: before.listed + 3,
    bids: before.bids + 3,
  });
});
