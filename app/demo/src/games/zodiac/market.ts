import * as zodiac from '@trine/sdk/zodiac';
import type { Stage } from '../../stage';
import { type Cast, gainFrom, holds, units } from './cast';

const { Usdt } = zodiac.Currency;

/** Erin buys Bob's card, and Alice buys Carol's. */
export async function market(stage: Stage, { alice, bob, carol, dave, erin }: Cast): Promise<void> {
  const { trine, stack } = stage;
  stage.scene('The market, in MST');
  await stage.act(bob.name, zodiac.listCard(trine, { ...bob, price: units(trine, 1_500) }));
  await stage.act(bob.name, zodiac.repriceCard(trine, { ...bob, price: units(trine, 2_000) }));
  await stage.refused('A drink for a listed card', 'CardListed', zodiac.drink(trine, bob));
  const erinBuys = { ...erin, mint: bob.mint };
  await stage.refused(
    'Erin, who saw the old price,',
    'PriceAboveLimit',
    zodiac.buyCard(trine, { ...erinBuys, maxCost: units(trine, 1_500) }),
  );
  const paid = await gainFrom(stage, erin, zodiac.buyCard(trine, erinBuys));
  const earned = await gainFrom(stage, bob, zodiac.claimCredit(trine, bob));
  stage.check(
    'Erin has the card for 2,000 MST, and Bob gets that less 5%',
    [await holds(trine, erinBuys), paid.gain, earned.gain],
    [true, -units(trine, 2_000), units(trine, 1_900)],
  );
  await stage.act(dave.name, zodiac.listCard(trine, { ...dave, price: units(trine, 9_000) }));
  await stage.act(dave.name, zodiac.delistCard(trine, dave));

  stage.scene('The market, in USDT');
  await stage.act(carol.name, zodiac.listCard(trine, { ...carol, price: units(trine, 2_000) }));
  const aliceBuys = { ...alice, mint: carol.mint, currency: Usdt };
  const post = (nanoUsdtPerMst: bigint): Promise<unknown> =>
    stage.act(
      'The studio',
      zodiac.postUsdtRate(trine, { signer: stack.authority, nanoUsdtPerMst }),
    );
  await post(1_000n);
  await stage.refused(
    'A purchase at that false rate',
    'BelowSellersMinimum',
    zodiac.buyCard(trine, aliceBuys),
  );
  await post(60_000_000n);
  const { gain } = await gainFrom(stage, alice, zodiac.buyCard(trine, aliceBuys), 'USDT');
  stage.check(
    'Alice has the card for 120 USDT, and Carol has 114 of them as credit',
    [
      await holds(trine, aliceBuys),
      gain,
      (await zodiac.fetchPlayer(trine, carol.signer.address))?.data.purse.creditUsdt,
    ],
    [true, -units(trine, 120, 'USDT'), units(trine, 114, 'USDT')],
  );
}
