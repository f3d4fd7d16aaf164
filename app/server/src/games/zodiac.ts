import { GRADES, SIGNS, zodiacCard } from '@trine/art';
import { fetchNfts, vaultBalance } from '@trine/sdk';
import { CARD, cardName, fetchState, formatAttack, Grade, rules } from '@trine/sdk/zodiac';

import type { GameService } from './service';

const LOW_RUNWAY_SECS = 7n * 86_400n;

export const zodiacService: GameService = {
  chores: [],

  async describeNft(trine, mint) {
    const [card] = await fetchNfts(trine, CARD, [mint]);
    const stats = card?.data.state.stats;
    const sign = stats && SIGNS[stats.sign - 1];
    if (!stats || !sign) return undefined;
    const { level, attackMilli } = stats;
    return {
      name: cardName(stats),
      description: 'A Zodiac card. It mines MST by its attack, and fights in the five fields.',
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
    };
  },

  async gauges(trine) {
    const { config, ledger, now } = await fetchState(trine);
    const { miningVault, terms } = config.data.setup;
    const vault = await vaultBalance(trine, miningVault);
    const runway = rules.miningRunwaySecs(ledger.data.books.mine, vault, terms, now);
    const low = runway < LOW_RUNWAY_SECS;
    return {
      values: { miningRunwaySecs: Number(runway) },
      warnings: low
        ? ['The mining vault has under 7 days left. Run `trine zodiac fund-mining`.']
        : [],
    };
  },
};
