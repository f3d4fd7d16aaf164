import type { TransactionSigner } from '@solana/kit';
import * as sdk from '@trine/sdk';
import * as stargrid from '@trine/sdk/stargrid';
import { endDraw } from './draws';
import type { Sweep } from './sweep';

const { Water, Earth } = stargrid.Element;
const HOUR = 3_600;
const DAY = 24 * HOUR;

/** The stack must make every Counter a raider. */
export async function stargridStory(sweep: Sweep) {
  const { trine, stack, read, act, refused } = sweep;
  const [signer, rival] = await Promise.all([stack.newWallet(), stack.newWallet()]);
  const [wallet, other] = [signer.address, rival.address];
  const element = Water;
  const direct = async <Order>(
    fn: (trine: sdk.Trine, order: Order) => Promise<sdk.Action>,
    order: Order,
  ) => (await fn(trine, order)).send();

  async function arrive(who: typeof signer, q: number, counters: number, send: typeof direct) {
    const own = { signer: who };
    await send(stargrid.createDriver, own);
    await send(stargrid.stakeLiquidity, { ...own, element, counters, payWith: 'stable' });
    const stake = await stargrid.stakeAddress(trine, who.address, 0);
    await send(stargrid.mintCounter, { ...own, stake });
    await send(stargrid.swap, { ...own, element: Earth, direction: 'buy', amount: 20_000_000n });
    const counter = await stargrid.counterMintAddress(trine, stake, 0);
    const prepayment = await read(stargrid.suggestBurn, who.address, { element, periods: 7 });
    const login = { counter, hex: { q, s: 0 }, prepayment };
    await read(stargrid.quoteLogin, who.address, login);
    await send(stargrid.logIn, { ...own, ...login });
    return { ...own, stake, counter, prepayment };
  }
  const mine = await arrive(signer, 0, 1, act);
  const theirs = await arrive(rival, 1, 2, direct);
  await read(stargrid.fetchMintingStakes);

  await stack.skipTime(HOUR);
  await read(stargrid.findRoutes, wallet);
  await read(stargrid.findPath, wallet, { q: -1, s: 0 });
  await act(stargrid.moveCounter, { signer, to: { q: -1, s: 0 } });
  await stack.skipTime(HOUR);
  await read(stargrid.quotePlanet, wallet);
  await act(stargrid.foundPlanet, { signer });
  await act(stargrid.choosePlanet, { signer, hex: { q: -1, s: 0 } });
  await stack.skipTime(HOUR);
  await act(stargrid.jump, { signer, to: { q: 0, s: 0 } });
  await refused('ActionNotReady', stargrid.markPlanet, { signer });
  await act(stargrid.setTrust, { signer, other, approved: true });
  await read(stargrid.fetchRelations, wallet);
  await refused('TrustInUse', stargrid.closeTrust, { signer, other });
  await direct(stargrid.setTrust, { signer: rival, other: wallet, approved: true });
  await direct(stargrid.setTrust, { signer, other, approved: false });
  await act(stargrid.declineTrust, { signer, other });

  await stack.skipTime(6 * DAY);
  await act(stargrid.settle, { signer });
  await read(sdk.pendingDraws, 'stargrid');
  await endDraw(sweep, signer, (await read(stargrid.fetchWalletDraws, wallet))[0]!);
  await act(stargrid.improveCounter, { ...mine, attribute: stargrid.Attribute.Luck });
  await read(stargrid.quotePrepayment, wallet, mine.prepayment);
  await act(stargrid.prepay, mine);
  await act(stargrid.withdraw, { signer, element });
  await read(stargrid.quoteAttack, wallet, other);
  await act(stargrid.startAttack, { signer, target: other });
  await endDraw(sweep, signer, (await read(stargrid.fetchPendingAttack, wallet))!);

  const area = stargrid.areaAround({ q: 0, s: 0 }, 2);
  await read(stargrid.fetchOccupants, await read(stargrid.fetchArea, area));
  await read(stargrid.fetchRegion, { q: 0, s: 0 });
  await read(stargrid.fetchCell, { q: 0, s: 0 });
  await read(stargrid.fetchPlanets, { owner: wallet });
  await read(stargrid.fetchWorld);
  await read(stargrid.fetchStanding, wallet);
  await read(stargrid.fetchPlayer, wallet);
  await read(stargrid.fetchPlayers, [wallet, other]);
  await read(stargrid.fetchAllPlayers);
  const driver = await stargrid.driverMintAddress(trine, wallet);
  await read(stargrid.fetchDriver, driver);
  await read(stargrid.fetchCounter, mine.counter);
  await read(stargrid.fetchCounters, wallet);
  await read(stargrid.fetchStakes, wallet);
  await read(stargrid.economicInformation, wallet, element);
  await read(stargrid.fetchSolvency);
  await read(stargrid.tokenSwap.fetchPoolAt, (await read(stargrid.fetchPool, element)).address);
  await read(stargrid.quoteStake, { element, counters: 1 });
  await read(stargrid.quoteSwap, { element, direction: 'sell', amount: 1_000n });
  await act(stargrid.buyAtLeast, { signer, element, amount: 1_000n });

  await planetSales(sweep, signer, rival);

  await stack.skipTime(4 * DAY);
  await act(stargrid.evict, { signer, wallet: other });
  await act(stargrid.reclaimCounter, theirs);
  await act(stargrid.unstakeByBurn, theirs);
  const lp = await sdk.tokenBalance(trine, other, stargrid.elementTokens(trine, element).lp);
  await read(stargrid.quoteRemoval, { element, lp });
  await act(stargrid.removeLiquidity, { signer: rival, element, lp });
  await refused('BelowRefundLevel', stargrid.unstakeByLevel, mine);
  await refused('StakeLocked', stargrid.unstakeByTime, mine);
  await act(stargrid.logOut, { signer });
  return { signer, driver, counter: mine.counter };
}

/** The planet at (−1, 0) goes to the rival from a listing, and comes back by an offer. */
async function planetSales(sweep: Sweep, signer: TransactionSigner, rival: TransactionSigner) {
  const { trine, stack, read, act } = sweep;
  const [hex, price] = [{ q: -1, s: 0 }, 1_000n];
  await act(stargrid.openPlanetMarket, { signer: stack.authority });
  await read(stargrid.fetchPlanetMarket);
  await (await stargrid.buyAtLeast(trine, { signer: rival, element: Water, amount: price })).send();
  await act(stargrid.listPlanet, { signer, hex, price: 2n * price });
  await act(stargrid.delistPlanet, { signer, hex });
  await (await stargrid.listPlanet(trine, { signer, hex, price })).send();
  await read(stargrid.fetchPlanetListings);
  const { land } = await read(stargrid.quotePlanetSale, hex);
  await act(stargrid.buyPlanet, { signer: rival, hex, maxPrice: price, minLand: land });
  await act(stargrid.claimPlanetProceeds, { signer });

  const bid = { signer, price, expiresAt: (await sdk.chainTime(trine)) + BigInt(DAY) };
  await act(stargrid.offerForPlanet, bid);
  await (await stargrid.offerForPlanet(trine, bid)).send();
  const [first, second] = await read(stargrid.fetchPlanetOffers, { buyer: signer.address });
  await act(stargrid.cancelPlanetOffer, { signer, offer: first!.address });
  const sale = { signer: rival, offer: second!.address, hex, minPrice: price };
  await act(stargrid.acceptPlanetOffer, sale);
  await act(stargrid.withdrawPlanetFees, { signer: stack.authority, amount: 100n });
}
