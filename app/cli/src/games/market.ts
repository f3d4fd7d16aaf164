import {
  deployedGames,
  formatTokens,
  GAME_TITLES,
  NOBODY,
  programOf,
  type Trine,
  TrineError,
} from '@trine/sdk';
import * as market from '@trine/sdk/market';

import type { Figure, GameOperations } from './operations';

/** Whether the deployment has a market that the migration has set up. */
export async function isMarketOpen(trine: Trine): Promise<boolean> {
  return (await market.fetchMaybeMarketConfig(trine)) !== null;
}

function figuresOf({ game, token, ...books }: market.StallBooks): Figure[] {
  const figure = (key: string, what: string, value: bigint): Figure => ({
    key: `${game}${key}`,
    label: `${GAME_TITLES[game]}: ${what}`,
    value,
    text: formatTokens(value, token),
  });
  const offers = figure('Offers', 'in offers', books.offers);
  // Zodiac takes the fee on a card, and credits its seller.
  if (game === 'zodiac') return [offers];
  return [
    offers,
    figure('Proceeds', 'unclaimed proceeds', books.proceeds),
    figure('Fees', 'fees', books.fees),
    figure('Royalties', 'royalties', books.royalties),
  ];
}

export const marketOperations: GameOperations = {
  async status(trine) {
    const program = programOf(trine, 'market');
    const [config, stalls] = await Promise.all([
      market.fetchMaybeMarketConfig(trine),
      market.fetchStallBooks(trine),
    ]);
    if (!config) {
      const remedy = 'Check the RPC endpoint, or run the migration.';
      throw new TrineError('not-found', `The market is not set up at ${program}. ${remedy}`);
    }
    const { authority, nominee, paused } = config.data.governance;
    const warnings = deployedGames(trine.deployment).flatMap((game) => {
      const named = stalls.find((stall) => stall.game === game)?.program;
      if (named === programOf(trine, game)) return [];
      return named
        ? `The stall of ${GAME_TITLES[game]} trades the NFTs of another program, ${named}. Deploy a new market.`
        : `${GAME_TITLES[game]} has no stall. Run the migration again.`;
    });
    return {
      figures: [
        { key: 'program', label: 'Program', value: program },
        { key: 'authority', label: 'Authority', value: authority },
        { key: 'nominee', label: 'Nominee', value: nominee === NOBODY ? null : nominee },
        { key: 'paused', label: 'Paused', value: paused },
        ...stalls.flatMap(figuresOf),
      ],
      vaults: stalls.map(({ game, token, balance, owed }) => ({
        name: `${GAME_TITLES[game]}'s stall`,
        token,
        holds: balance,
        owes: owed,
      })),
      warnings,
    };
  },
  async treasury(trine) {
    const stalls = (await market.fetchStallBooks(trine)).filter(({ game }) => game !== 'zodiac');
    return stalls.map(({ game, token, fees }) => ({
      token,
      amount: fees,
      withdraw: (withdrawal) => market.withdrawMarketFees(trine, { ...withdrawal, game }),
    }));
  },
};
