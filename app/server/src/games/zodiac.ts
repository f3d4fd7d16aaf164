import { GRADES, SIGNS, zodiacCard } from '@trine/art';
import {
  fetchNfts,
  fetchRawAccounts,
  readTokenAccount,
  TOKEN_PROGRAM_ADDRESS,
  tokenAccount,
  type Trine,
} from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';

import type { Chore, GameService } from './service';

const { CARD, cardName, formatAttack, Grade, rules } = zodiac;

const LOW_RUNWAY_SECS = 7n * 86_400n;

const stockAuctions: Chore = {
  name: 'release eggs and open lots',
  everySecs: 60,
  async find(trine) {
    const { due, released, lotsToOpen } = await zodiac.fetchEggOutlook(trine);
    if (due > 0n) {
      return [
        { id: `after ${released}`, action: (signer) => zodiac.releaseEggs(trine, { signer }) },
      ];
    }
    return lotsToOpen.slice(0, 1).map((first) => ({
      id: `from ${first}`,
      lends: true,
      action: (signer) => zodiac.openLots(trine, { signer }),
    }));
  },
};

const closeLots: Chore = {
  name: 'close lots',
  everySecs: 15,
  async find(trine, now) {
    return (await zodiac.findLots(trine))
      .filter(({ data }) => rules.biddingHasEnded(data.bidding, now))
      .map(({ data: { number } }) => ({
        id: String(number),
        action: (signer) => zodiac.closeLot(trine, { signer, number }),
      }));
  },
};

/**
 * Asking to leave opens the owner's token account. An owner who then closes it must finish the exit
 * alone, or they could take its rent from the keeper at every exit.
 */
async function withoutRentToPay(
  trine: Trine,
  changes: readonly zodiac.RipeChange[],
): Promise<zodiac.RipeChange[]> {
  const addresses = await Promise.all(
    changes.map(({ owner, mint }) =>
      tokenAccount(owner, { address: mint, program: TOKEN_PROGRAM_ADDRESS }),
    ),
  );
  const accounts = await fetchRawAccounts(trine, addresses);
  return changes.filter(
    ({ change, owner }, index) =>
      change === 'boosts' || readTokenAccount(accounts[index])?.owner === owner,
  );
}

const changeSeats: Chore = {
  name: 'finish exits and boosts',
  everySecs: 300,
  async find(trine) {
    const changes = await withoutRentToPay(trine, await zodiac.findRipeChanges(trine));
    return changes.map(({ mint, change }) => ({
      id: `${mint}:${change}`,
      action: (signer) =>
        (change === 'exit' ? zodiac.finishLeaving : zodiac.applyBoosts)(trine, { signer, mint }),
    }));
  },
};

/** A card that was burned outside the game dilutes everyone's mining until it is retired. */
const retireCards: Chore = {
  name: 'retire burned cards',
  everySecs: 600,
  unprompted: true,
  async find(trine) {
    return (await zodiac.findBurnedCards(trine)).map(({ mint }) => ({
      id: mint,
      action: (signer) => zodiac.retireCard(trine, { signer, mint }),
    }));
  },
};

export const zodiacService: GameService = {
  chores: [stockAuctions, closeLots, changeSeats, retireCards],

  async describeNft(trine, mint) {
    const [card] = await fetchNfts(trine, CARD, [mint]);
    const stats = card?.data.state.stats;
    const sign = stats && SIGNS[stats.sign - 1];
    if (!stats || !sign) return undefined;
    const { level, attackMilli } = stats;
    return {
      name: cardName(stats),
      description: 'A card that mines MST by its attack, and fights in the five fields.',
      traits: {
        Sign: rules.signName(stats),
        Grade: Grade[stats.grade],
        Level: level,
        Attack: Number(attackMilli) / 1_000,
      },
      svg: zodiacCard({
        sign,
        grade: GRADES[stats.grade],
        level,
        attack: formatAttack(attackMilli),
      }),
      burnable: card.data.state.place.__kind === 'Wallet',
    };
  },

  async gauges(trine) {
    const [{ vaults, miningRunwaySecs }, { mstUntilRelease, unsold }] = await Promise.all([
      zodiac.fetchSolvency(trine),
      zodiac.fetchEggOutlook(trine),
    ]);
    const warnings = [vaults.mst, vaults.usdt]
      .filter(({ holds, owes }) => holds < owes)
      .map(
        ({ token }) =>
          `The ${token.symbol} vault holds less than it owes. Pause Zodiac and run \`trine status zodiac\`.`,
      );
    if (miningRunwaySecs < LOW_RUNWAY_SECS) {
      warnings.push('The mining vault has under 7 days left. Run `trine zodiac fund-mining`.');
    }
    return {
      values: {
        miningRunwaySecs: Number(miningRunwaySecs),
        mstUntilNextEggs: String(mstUntilRelease),
        unsoldEggs: Number(unsold),
      },
      warnings,
    };
  },
};
