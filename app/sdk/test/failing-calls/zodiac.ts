import { getBurnCheckedInstruction } from '@solana-program/token';
import * as sdk from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import { endDraw, finish } from './draws';
import type { Sweep } from './sweep';

const { Currency, FieldKind, Prop } = zodiac;
const HOUR = 3_600;
const MST = 1_000_000n;

export async function zodiacStory(sweep: Sweep) {
  const { trine, stack, read, act, refused } = sweep;
  const studio = { signer: stack.authority };
  const send = async (action: Promise<sdk.Action>) => (await action).send();
  async function withEgg() {
    const { signer, claim } = await stack.newClaimant();
    const egg = await zodiac.eggAddress(trine, signer.address);
    return { signer, claim, egg, mint: await zodiac.cardMintAddress(trine, egg) };
  }
  const [ann, ben, cat, dan, eve] = await Promise.all([
    withEgg(),
    withEgg(),
    withEgg(),
    withEgg(),
    withEgg(),
  ]);
  const { signer } = ann;
  const wallet = signer.address;

  await refused('AirdropAlreadyCommitted', zodiac.commitAirdrop, {
    ...studio,
    root: 'ab'.repeat(32),
  });
  await act(zodiac.postUsdtRate, { ...studio, nanoUsdtPerMst: 50_000_000n });
  await act(zodiac.fundMining, { signer, amount: MST });
  await act(zodiac.claimAirdrop, ann);
  await act(zodiac.buyProps, { signer, prop: Prop.Cradle });
  await act(zodiac.incubate, ann);
  await act(zodiac.cradleEgg, ann);
  await Promise.all(
    [ben, cat, dan, eve].map(async (it) => {
      await send(zodiac.claimAirdrop(trine, it));
      if (it !== eve) await send(zodiac.incubate(trine, { ...it, cradle: true }));
    }),
  );
  await act(zodiac.discardEgg, eve);
  await read(zodiac.findEggs, wallet);
  await read(sdk.pendingDraws, 'zodiac');
  await endDraw(sweep, signer, zodiac.pendingHatch(trine, await read(zodiac.fetchEgg, ann.egg))!);
  await finish(sweep, signer, await sdk.pendingDraws(trine, 'zodiac'));

  await act(zodiac.drink, ann);
  await act(zodiac.upgradeCard, ann);
  await act(zodiac.listCard, { ...cat, price: 100n * MST });
  await act(zodiac.repriceCard, { ...cat, price: 90n * MST });
  await read(zodiac.findListings);
  await act(zodiac.buyCard, { signer, mint: cat.mint });
  await act(zodiac.claimCredit, cat);
  await send(zodiac.listCard(trine, { ...dan, price: MST }));
  await act(zodiac.delistCard, dan);

  const field = FieldKind.Willful;
  await act(zodiac.joinField, { ...ann, field });
  const bystander = { signer, mint: cat.mint };
  await Promise.all([ben, bystander].map((it) => send(zodiac.joinField(trine, { ...it, field }))));
  await stack.skipTime(6 * HOUR);
  await act(zodiac.makeChallenge, ann);
  await act(zodiac.shieldCard, ann);
  await send(zodiac.upgradeCard(trine, bystander));
  await act(zodiac.leaveField, ben);
  await read(zodiac.findChallenges);
  await endDraw(sweep, signer, (await read(zodiac.fetchWalletDraws, wallet))[0]!);
  await read(zodiac.findRipeChanges);
  await act(zodiac.applyBoosts, bystander);
  await send(zodiac.leaveField(trine, bystander));
  await act(zodiac.finishLeaving, ben);
  await read(zodiac.fetchFights, { address: await zodiac.fieldAddress(trine, field) });
  await act(zodiac.claimMining, { signer });

  const { mstUntilRelease: amount } = await read(zodiac.fetchEggOutlook);
  await send(
    sdk.mintTokens(trine, {
      ...studio,
      token: sdk.tokenBySymbol(trine, 'MST'),
      to: wallet,
      amount,
    }),
  );
  await act(zodiac.releaseEggs, { signer });
  await act(zodiac.openLots, { signer });
  const { number } = (await read(zodiac.findLots))[0]!.data;
  const beaten = await zodiac.placeBid(trine, { signer, number, amount: 500n * MST });
  await act(zodiac.placeBid, { signer: ben.signer, number });
  // It names no leader, so it is refused and built again.
  await sweep.run(zodiac.placeBid, () => beaten.send(), { gist: ({ events }) => events });
  await read(zodiac.fetchLot, number);
  await stack.skipTime(24 * HOUR);
  await act(zodiac.closeLot, { signer, number });

  // The game does not see this card change hands.
  const token = { address: dan.mint, program: sdk.TOKEN_PROGRAM_ADDRESS, symbol: '', decimals: 0 };
  await act(sdk.transferTokens, { signer: dan.signer, token, to: wallet, amount: 1n });
  await read(zodiac.fetchLeaderboard);
  await read(sdk.findNftHolder, dan.mint);
  const account = await read(sdk.heldNftAccount, wallet, dan.mint);
  await read(sdk.burnNftAccounts, 'zodiac', wallet, dan.mint);
  await act(zodiac.recycleCard, ben);
  await act(zodiac.claimPastMining, ben);
  const burn = { account, mint: dan.mint, authority: signer, amount: 1, decimals: 0 };
  await sdk.actionOf(trine, signer, 'Burn', getBurnCheckedInstruction(burn)).send();
  await read(zodiac.findBurnedCards);
  await act(zodiac.retireCard, { signer, mint: dan.mint });
  await act(zodiac.withdrawTreasury, { ...studio, currency: Currency.Mst, amount: 1n });

  const { config } = await read(zodiac.fetchState);
  const unnamed = { ...trine, deployment: { ...trine.deployment, mints: {} } };
  await sweep.run(zodiac.currencyToken, () =>
    zodiac.currencyToken(unnamed, config.data, Currency.Mst),
  );
  await read(zodiac.fetchLedger);
  await read(zodiac.fetchPlayer, wallet);
  await read(zodiac.fetchCard, ann.mint);
  await read(zodiac.walletCards, wallet);
  await read(zodiac.ownedCards, wallet);
  await read(zodiac.findCards);
  await read(zodiac.fetchFields);
  await read(zodiac.fetchFieldCards, zodiac.FieldKind.Willful);
  await read(sdk.fetchAccountHeads, 'zodiac', [await zodiac.ledgerAddress(trine)], 8);
  await read(zodiac.fetchSolvency);
  await read(zodiac.fetchHouse, wallet);
  return { signer, card: ann.mint, spare: cat.mint };
}
