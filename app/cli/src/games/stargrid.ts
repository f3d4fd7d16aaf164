import { formatTokens } from '@trine/sdk';
import { fetchSolvency, fetchWorld } from '@trine/sdk/stargrid';

import type { Figure, GameOperations } from './operations';

/** StarGrid takes no revenue: whatever players pay is burned. */
export const stargridOperations: GameOperations = {
  async status(trine) {
    const [{ period, books }, elements] = await Promise.all([
      fetchWorld(trine),
      fetchSolvency(trine),
    ]);
    const figures = elements.flatMap(
      ({ tokens: { produced }, minted, circulating, cap, planets }): Figure[] => {
        const { symbol } = produced;
        const key = symbol.toLowerCase();
        const ofCap = `${formatTokens(minted, produced)} of ${formatTokens(cap, produced)}`;
        return [
          { key: `${key}Minted`, label: `${symbol} minted`, value: minted, text: ofCap },
          {
            key: `${key}Circulating`,
            label: `${symbol} not burned`,
            value: circulating,
            text: formatTokens(circulating, produced),
          },
          { key: `${key}Planets`, label: `${symbol} planets`, value: planets },
        ];
      },
    );
    return {
      figures: [
        { key: 'period', label: 'Period', value: period },
        { key: 'drivers', label: 'Drivers', value: books.drivers },
        { key: 'counters', label: 'Counters paid for', value: books.counters },
        ...figures,
      ],
      vaults: elements.map(({ tokens: { lp }, vaultHolds, vaultOwes }) => ({
        name: `Staked ${lp.symbol}`,
        token: lp,
        holds: vaultHolds,
        owes: vaultOwes,
      })),
    };
  },
};
