import { formatTokens, type Trine, vaultBalance } from '@trine/sdk';
import {
  fetchPlanetMarket,
  fetchSolvency,
  fetchWorld,
  rules,
  withdrawPlanetFees,
} from '@trine/sdk/stargrid';

import type { Figure, GameOperations, Vault } from './operations';

async function planetVault(trine: Trine): Promise<Vault[]> {
  const market = await fetchPlanetMarket(trine);
  if (!market) return [];
  const { token, vault, funds } = market;
  const [holds, owes] = [await vaultBalance(trine, vault), rules.planetFundsOwed(funds)];
  return [{ name: 'Planet sales', token, holds, owes }];
}

/** StarGrid's only revenue is the fee on planet sales: whatever else players pay is burned. */
export const stargridOperations: GameOperations = {
  async status(trine) {
    const [{ period, books }, elements, sales] = await Promise.all([
      fetchWorld(trine),
      fetchSolvency(trine),
      planetVault(trine),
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
      vaults: [
        ...elements.map(({ tokens: { lp }, vaultHolds, vaultOwes }) => ({
          name: `Staked ${lp.symbol}`,
          token: lp,
          holds: vaultHolds,
          owes: vaultOwes,
        })),
        ...sales,
      ],
    };
  },
  async treasury(trine) {
    const market = await fetchPlanetMarket(trine);
    if (!market) return [];
    const { token, funds } = market;
    return [{ token, amount: funds.fees, withdraw: (order) => withdrawPlanetFees(trine, order) }];
  },
};
