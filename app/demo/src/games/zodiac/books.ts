import { findAccounts, tokenBalance } from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import type { Stage } from '../../stage';
import { type Cast, describe, inWords, units } from './cast';

/** As app/demo/settings.toml has it. */
const MINING_FUND_MST = 5_000_000;

const sum = (amounts: readonly bigint[]): bigint => amounts.reduce((a, b) => a + b, 0n);

export async function books(stage: Stage, cast: Cast): Promise<void> {
  const { trine, stack } = stage;
  stage.scene('The season ends');
  const names = new Map(Object.values(cast).map(({ name, signer }) => [signer.address, name]));
  for (const [index, { holder, data }] of (await zodiac.fetchLeaderboard(trine)).cards.entries()) {
    stage.say(
      `${index + 1}. ${(holder && names.get(holder)) ?? holder}'s ${describe(data.state.stats)}`,
    );
  }
  const [open] = await zodiac.findLots(trine);
  await stage.act(
    cast.erin.name,
    zodiac.placeBid(trine, { ...cast.erin, number: open?.data.number ?? 0n }),
  );

  const signer = stack.authority;
  const currency = zodiac.Currency.Mst;
  const earned = await zodiac.fetchSolvency(trine);
  const { treasury } = earned.books.mst;
  const studioHas = (): Promise<bigint> =>
    tokenBalance(trine, signer.address, earned.vaults.mst.token);
  const had = await studioHas();
  await stage.refused(
    'The studio, asking for more than its treasury,',
    'TreasuryShort',
    zodiac.withdrawTreasury(trine, { signer, currency, amount: treasury + 1n }),
  );
  await stage.act(
    'The studio',
    zodiac.withdrawTreasury(trine, { signer, currency, amount: treasury / 2n }),
  );
  stage.check('the studio has taken half of its MST', (await studioHas()) - had, treasury / 2n);
  await audit(stage);
}

/** Compares the ledger with the accounts that it sums up, and then with the vaults. */
async function audit(stage: Stage): Promise<void> {
  const { trine } = stage;
  stage.scene('The books');
  const [{ vaults, books: ledger }, players, lots, cards] = await Promise.all([
    zodiac.fetchSolvency(trine),
    findAccounts(trine, zodiac.accounts.player),
    zodiac.findLots(trine),
    zodiac.findCards(trine),
  ]);
  const purses = players.map(({ data }) => data.purse);
  stage.check(
    "the credit in the books is the sum of the players'",
    [ledger.mst.credits, ledger.usdt.credits],
    [sum(purses.map((it) => it.creditMst)), sum(purses.map((it) => it.creditUsdt))],
  );
  stage.check(
    'the money on hold is the leading bids',
    ledger.mst.held,
    sum(lots.map(({ data }) => data.bidding.topBid)),
  );
  stage.check(
    "the mining pool's weight is the attack of all cards",
    ledger.mine.pool.weight,
    sum(cards.map(({ data }) => data.state.stats.attackMilli)),
  );

  for (const [coin, { holds, owes }, funds] of [
    ['MST', vaults.mst, ledger.mst],
    ['USDT', vaults.usdt, ledger.usdt],
  ] as const) {
    const parts = Object.entries(funds).map(
      ([part, amount]) => `${part} ${inWords(trine, amount, coin)}`,
    );
    stage.say(`Owed in ${coin}: ${parts.join(', ')}`);
    stage.check(
      `the ${coin} vault holds exactly that: ${inWords(trine, holds, coin)}`,
      holds,
      owes,
    );
  }
  const { holds, owes } = vaults.mining;
  stage.check(
    'the mining vault holds its funding less what it has paid',
    holds,
    units(trine, MINING_FUND_MST) - ledger.mine.paid,
  );
  stage.check(
    `its ${inWords(trine, holds)} cover the ${inWords(trine, owes)} that are mined and unpaid`,
    holds >= owes,
    true,
  );
}
