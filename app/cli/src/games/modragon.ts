import { formatTokens } from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';

import type { Figure, GameOperations } from './operations';

export const modragonOperations: GameOperations = {
  async status(trine) {
    const [sales, stones, treasury] = await Promise.all([
      modragon.fetchSales(trine),
      modragon.fetchStoneBooks(trine),
      modragon.fetchTreasury(trine),
    ]);
    const openSales = sales
      .filter(({ offer }) => offer.open)
      .map(({ number, offer }): Figure => ({
        key: `sale${number}EggsLeft`,
        label: `Sale ${number}`,
        value: offer.supply - offer.sold,
        text: `${offer.supply - offer.sold} of ${offer.supply} ${modragon.Quality[offer.quality]} eggs left, at ${formatTokens(offer.price, treasury.token)}`,
      }));
    return {
      figures: [
        {
          key: 'genesisEggsSold',
          label: 'Genesis eggs sold',
          value: sales.reduce((sum, { offer }) => sum + offer.sold, 0),
        },
        ...openSales,
        ...stones.map(({ token, claimed, circulating }) => ({
          key: `${token.symbol.toLowerCase()}Claimed`,
          label: `${token.symbol} claimed`,
          value: claimed,
          text: `${formatTokens(claimed, token)}, of which ${formatTokens(circulating, token)} is not burned`,
        })),
      ],
      // Stones are minted as they are claimed, so no vault owes them.
      vaults: [{ name: 'Treasury', token: treasury.token, holds: treasury.amount, owes: 0n }],
    };
  },
  async treasury(trine) {
    const fund = await modragon.fetchTreasury(trine);
    return [{ ...fund, withdraw: (withdrawal) => modragon.withdrawTreasury(trine, withdrawal) }];
  },
};
