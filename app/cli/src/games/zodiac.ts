import { formatTokens, InputError, type Token } from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';

import type { Figure, GameOperations } from './operations';

const DAY_SECS = 86_400;

function amount(key: string, label: string, value: bigint, token: Token): Figure {
  return { key, label, value, text: formatTokens(value, token) };
}

export const zodiacOperations: GameOperations = {
  async status(trine) {
    const [{ vaults, books, miningRunwaySecs }, eggs, fields] = await Promise.all([
      zodiac.fetchSolvency(trine),
      zodiac.fetchEggOutlook(trine),
      zodiac.fetchFields(trine),
    ]);
    const { mst, usdt, mining } = vaults;
    const sum = (count: (field: zodiac.FieldState) => number): number =>
      fields.reduce((total, field) => total + count(field), 0);
    return {
      figures: [
        { key: 'cards', label: 'Cards', value: books.mine.cards },
        { key: 'cardsInFields', label: 'Cards in fields', value: sum(({ cards }) => cards) },
        {
          key: 'fightsPending',
          label: 'Fights pending',
          value: sum(({ challenges, settled }) => challenges - settled),
        },
        { key: 'lotsRunning', label: 'Lots running', value: books.eggs.lotsRunning },
        { key: 'unsoldEggs', label: 'Unsold eggs', value: eggs.unsold },
        amount('mstUntilNextEggs', 'MST until the next eggs', eggs.mstUntilRelease, mst.token),
        {
          key: 'miningRunwaySecs',
          label: 'Mining runway',
          value: Number(miningRunwaySecs),
          text: `${(Number(miningRunwaySecs) / DAY_SECS).toFixed(1)} days`,
        },
        amount('recyclingMst', 'Recycling fund, MST', books.mst.recycling, mst.token),
        amount('recyclingUsdt', 'Recycling fund, USDT', books.usdt.recycling, usdt.token),
      ],
      vaults: [
        { name: 'MST vault', ...mst },
        { name: 'USDT vault', ...usdt },
        { name: 'Mining vault', ...mining, mayRunShort: true },
      ],
    };
  },

  treasury: {
    async balances(trine) {
      const { vaults, books } = await zodiac.fetchSolvency(trine);
      return [
        { token: vaults.mst.token, amount: books.mst.treasury },
        { token: vaults.usdt.token, amount: books.usdt.treasury },
      ];
    },

    async withdraw(trine, { token, ...withdrawal }) {
      const { mstMint, usdtMint } = (await zodiac.fetchState(trine)).config.data.setup;
      if (token.address !== mstMint && token.address !== usdtMint) {
        throw new InputError(`Zodiac's treasury holds no ${token.symbol}.`);
      }
      const currency = token.address === mstMint ? zodiac.Currency.Mst : zodiac.Currency.Usdt;
      return zodiac.withdrawTreasury(trine, { ...withdrawal, currency });
    },
  },
};
