import { fetchMint, fetchNfts } from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import type { Stage } from '../../stage';
import { balance, cardOf, type Cast, DAY, gainFrom, inWords, units } from './cast';

export async function mining(stage: Stage, cast: Cast): Promise<void> {
  const { trine } = stage;
  const { alice, bob } = cast;
  stage.scene('Every card mines by its attack');
  const cards = await Promise.all(Object.values(cast).map((holder) => cardOf(trine, holder)));
  const read = async (): Promise<{ now: bigint; unclaimed: bigint[] }> => {
    const state = await zodiac.fetchState(trine);
    return {
      now: state.now,
      unclaimed: cards.map((card) => zodiac.quoteMining(state, card).unclaimed),
    };
  };
  const before = await read();
  await stage.skip(DAY);
  const after = await read();

  const flow = (units(trine, 2) * (after.now - before.now)) / 3n;
  const allAttack = cards.reduce((sum, { state }) => sum + state.stats.attackMilli, 0n);
  for (const [
    index,
    {
      state: { stats },
    },
  ] of cards.entries()) {
    const mined = (after.unclaimed[index] ?? 0n) - (before.unclaimed[index] ?? 0n);
    const error = mined - (flow * stats.attackMilli) / allAttack;
    stage.check(
      `the ${zodiac.cardName(stats)} mined ${inWords(trine, mined)}, its share of 2 MST every 3 s`,
      -2n <= error && error <= 2n,
      true,
    );
  }

  const quoted = await zodiac.fetchState(trine);
  const owned = await zodiac.ownedCards(trine, alice.signer.address);
  const due = owned.reduce((sum, { data }) => sum + zodiac.quoteMining(quoted, data).unclaimed, 0n);
  const { gain } = await gainFrom(stage, alice, zodiac.claimMining(trine, alice));
  const since = (units(trine, 2) * ((await zodiac.fetchState(trine)).now - quoted.now + 1n)) / 3n;
  stage.check(
    'one claim pays for both her cards: the quote, and the seconds since',
    due <= gain && gain <= due + since,
    true,
  );

  const kept = (await zodiac.fetchPlayer(trine, bob.signer.address))?.data.purse.miningOwed;
  const claimed = await gainFrom(stage, bob, zodiac.claimMining(trine, bob));
  stage.check('Bob gets what his card had mined before he sold it', claimed.gain, kept ?? 0n);
}

export async function recycling(stage: Stage, { dave }: Cast): Promise<void> {
  const { trine } = stage;
  stage.scene('Dave recycles his card');
  const state = await zodiac.fetchState(trine);
  const { mst, usdt } = state.ledger.data.books;
  stage.say(
    `A fifth of all revenue has made a fund of ${inWords(trine, mst.recycling)} and ${inWords(trine, usdt.recycling, 'USDT')}.`,
  );
  const quote = zodiac.quoteRecycling(state, await cardOf(trine, dave));
  const within = (payout: bigint, fund: bigint): boolean => payout > 0n && payout <= fund / 100n;
  stage.check(
    'it offers him up to 1% of each',
    [within(quote.mst, mst.recycling), within(quote.usdt, usdt.recycling)],
    [true, true],
  );

  await stage.act(dave.name, zodiac.recycleCard(trine, dave));
  const usdtBefore = await balance(trine, dave, 'USDT');
  const { gain } = await gainFrom(stage, dave, zodiac.claimCredit(trine, dave));
  stage.check(
    'he is paid the quote',
    { mst: gain, usdt: (await balance(trine, dave, 'USDT')) - usdtBefore },
    quote,
  );
  stage.check(
    'the NFT is burned, and the card is gone',
    [(await fetchMint(trine, dave.mint)).supply, await fetchNfts(trine, zodiac.CARD, [dave.mint])],
    [0n, [null]],
  );
}
