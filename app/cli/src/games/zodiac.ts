import { type Address, unwrapOption } from '@solana/kit';
import { fetchRawAccounts, formatSol, formatTokens, type Token, type Trine } from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';

import type { Figure, GameOperations } from './operations';

const DAY_SECS = 86_400n;
const LOW_RUNWAY_SECS = 7n * DAY_SECS;
const SHORT_LIFE_SECS = 365n * DAY_SECS;
const CENTURY_SECS = 36_500n * DAY_SECS;

interface Shortfall {
  readonly kind: zodiac.FieldKind;
  readonly address: Address;
  readonly lamports: bigint;
}

function days(secs: bigint): string {
  return secs > CENTURY_SECS
    ? 'over 100 years'
    : `${(Number(secs) / Number(DAY_SECS)).toFixed(1)} days`;
}

function amount(key: string, label: string, value: bigint, token: Token): Figure {
  return { key, label, value, text: formatTokens(value, token) };
}

export const zodiacOperations: GameOperations = {
  async status(trine) {
    const [{ vaults, books, miningRunwaySecs }, eggs, fields, state, shortfalls] =
      await Promise.all([
        zodiac.fetchSolvency(trine),
        zodiac.fetchEggOutlook(trine),
        zodiac.fetchFields(trine),
        zodiac.fetchState(trine),
        rentShortfalls(trine),
      ]);
    const { mst, usdt, mining } = vaults;
    const sum = (count: (field: zodiac.FieldState) => number): number =>
      fields.reduce((total, field) => total + count(field), 0);
    const secsLeft = zodiac.rules.miningSecsLeft(
      books.mine,
      state.config.data.setup.terms,
      state.now,
    );
    const [seated, house] = [
      fields[zodiac.FieldKind.Willful]?.cards ?? 0,
      zodiac.rules.houseCards(),
    ];
    const warnings = [
      ...miningWarnings(miningRunwaySecs, secsLeft),
      ...shortfalls.map(
        ({ kind, address, lamports }) =>
          `The ${zodiac.FieldKind[kind]} field lacks ${formatSol(lamports)} of rent, and may refuse new cards. Send that to ${address}.`,
      ),
      seated < house
        ? `The Willful field has ${seated} cards. Below ${house}, a group of wallets can choose its own opponents. Run \`trine zodiac house\`.`
        : undefined,
    ];
    return {
      warnings: warnings.filter((warning) => warning !== undefined),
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
          text: days(miningRunwaySecs),
        },
        {
          key: 'miningSecsLeft',
          label: 'Mining can go on for',
          value: secsLeft,
          text: days(secsLeft),
        },
        amount('recyclingMst', 'Recycling fund, MST', books.mst.recycling, mst.token),
        amount('recyclingUsdt', 'Recycling fund, USDT', books.usdt.recycling, usdt.token),
        ...airdropFigures(state, mst.token, usdt.token),
      ],
      vaults: [
        { name: 'MST vault', ...mst },
        { name: 'USDT vault', ...usdt },
        { name: 'Mining vault', ...mining, mayRunShort: true },
      ],
    };
  },

  async treasury(trine) {
    const { vaults, books } = await zodiac.fetchSolvency(trine);
    const currencies = [
      ['mst', zodiac.Currency.Mst],
      ['usdt', zodiac.Currency.Usdt],
    ] as const;
    return currencies.map(([name, currency]) => ({
      token: vaults[name].token,
      amount: books[name].treasury,
      withdraw: (withdrawal) => zodiac.withdrawTreasury(trine, { ...withdrawal, currency }),
    }));
  },
};

/** A field falls short when the rate of rent rises. It then grows only if a joiner can make it up. */
async function rentShortfalls(trine: Trine): Promise<Shortfall[]> {
  const addresses = await Promise.all(zodiac.FIELDS.map((it) => zodiac.fieldAddress(trine, it)));
  const accounts = await fetchRawAccounts(trine, addresses);
  const shortfalls: Shortfall[] = [];
  for (const [kind, account] of accounts.entries()) {
    if (!account) continue;
    const bytes = BigInt(account.data.length);
    const lamports =
      (await trine.rpc.getMinimumBalanceForRentExemption(bytes).send()) - account.lamports;
    if (lamports > 0n) shortfalls.push({ kind, address: account.address, lamports });
  }
  return shortfalls;
}

function airdropFigures({ ledger }: zodiac.ZodiacState, mst: Token, usdt: Token): Figure[] {
  const { airdropRoot, recycled, books } = ledger.data;
  const root = unwrapOption(airdropRoot);
  const value = root && Buffer.from(root).toString('hex');
  const figure = { key: 'airdropRoot', label: 'Airdrop root', value };
  if (!root) return [figure];
  const left = zodiac.rules.airdropAllowance(recycled, books);
  return [
    figure,
    amount('airdropAllowanceMst', 'Open to airdropped cards, MST', left.mst, mst),
    amount('airdropAllowanceUsdt', 'Open to airdropped cards, USDT', left.usdt, usdt),
  ];
}

function miningWarnings(runwaySecs: bigint, secsLeft: bigint): string[] {
  const warnings: string[] = [];
  if (secsLeft < SHORT_LIFE_SECS) {
    warnings.push(
      `Mining stops for good in ${days(secsLeft)}, when its rewards reach the most that a mint can hold. Funding cannot extend it.`,
    );
  }
  if (runwaySecs < LOW_RUNWAY_SECS && runwaySecs < secsLeft) {
    warnings.push(`The mining vault lasts ${days(runwaySecs)}. Run \`trine zodiac fund-mining\`.`);
  }
  return warnings;
}
