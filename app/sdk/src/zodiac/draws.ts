import { compareOutcomes, type GameDraws } from '../draws/pending';
import { formatAttack } from './cards';
import { Grade } from './generated';
import { findEggs, pendingHatch } from './hatch';
import * as rules from './rules';

export const zodiacDraws: GameDraws<'zodiac'> = {
  async pending(trine) {
    return (await findEggs(trine)).flatMap((egg) => pendingHatch(trine, egg) ?? []);
  },
  rechecks: {
    CardHatched: {
      purpose: 'hatch',
      facts: ({ inputs, stats }, seed) =>
        compareOutcomes(stats, rules.hatch(inputs, seed), (card) => ({
          Sign: rules.signName(card),
          Grade: Grade[card.grade],
          Attack: formatAttack(card.attackMilli),
        })),
    },
  },
};
