import { resolve } from 'node:path';
import { unwrapOption } from '@solana/kit';
import { openAirdrop } from '@trine/node';
import { fetchMaybeAccount, formatTokens, messageOf, prepare, tokenBySymbol } from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import { z } from 'zod';
import {
  addressField,
  amountField,
  overridesField,
  timeField,
  wholeField,
} from '../settings/fields';
import { exists, once, TOKEN_ACCOUNT_BYTES } from '../step';
import type { GameMigration, GameStep, Planning } from './migration';

const { generated, rules, FieldKind } = zodiac;

const LEDGER_BYTES = 400;
const FIELD_BYTES = 64;
const FIELDS = Object.values(FieldKind).filter((kind) => typeof kind === 'number');
const ROOT = /^[0-9a-f]{64}$/i;

const options = {
  airdrop: z.string({ error: 'must be a path or a root, in quotes' }).trim().optional(),
  mining_fund: amountField.optional(),
  mining_starts_at: timeField.default(0n),
  opening_eggs: wholeField(0, 2 ** 32 - 1).default(rules.defaultOpeningEggs),
  usdt_rate: amountField.optional(),
  price_authority: addressField.optional(),
  formula: overridesField(rules.defaultFormula),
  tuning: overridesField(rules.defaultTuning),
};

type Options = z.output<z.ZodObject<typeof options>>;

export const zodiacMigration: GameMigration<'zodiac', typeof options> = {
  mints: ['MST', 'USDT'],
  options,
  async plan(planning, chosen) {
    const { trine, authority, problems, timeScale, shared, founding } = planning;
    const { formula, tuning, opening_eggs: openingEggs, mining_starts_at: miningStartsAt } = chosen;
    problems.check('zodiac.formula', () => rules.checkFormula(formula));
    problems.check('zodiac.tuning', () => rules.checkTuning(tuning));
    problems.check('zodiac.opening_eggs', () => rules.checkOpeningEggs(openingEggs));
    const [mst, usdt] = [tokenBySymbol(trine, 'MST'), tokenBySymbol(trine, 'USDT')];
    const mints = { mstMint: mst.address, usdtMint: usdt.address };
    const terms = { formula, timeScale, mstDecimals: mst.decimals, usdtDecimals: usdt.decimals };
    const settings = { tuning, priceAuthority: chosen.price_authority ?? authority.address };

    return {
      setup: { ...mints, terms, openingEggs, miningStartsAt },
      settings,
      initialize: {
        accountBytes: [LEDGER_BYTES, TOKEN_ACCOUNT_BYTES, TOKEN_ACCOUNT_BYTES, TOKEN_ACCOUNT_BYTES],
        async action() {
          const instruction = await generated.getInitializeInstructionAsync(
            {
              ...founding,
              ...mints,
              mstTokenProgram: mst.program,
              usdtTokenProgram: usdt.program,
              launch: { formula, timeScale, openingEggs, miningStartsAt },
              settings,
              shared,
            },
            zodiac.inZodiac(trine),
          );
          return prepare(trine, {
            label: 'Initialise Zodiac',
            payer: authority,
            instructions: [instruction],
          });
        },
      },
      steps: [
        await fieldsStep(planning),
        ...(await airdropSteps(planning, chosen)),
        ...(await miningSteps(planning, chosen)),
        ...rateSteps(planning, chosen),
      ],
    };
  },
};

async function fieldsStep({ trine, authority }: Planning): Promise<GameStep> {
  const label = 'Zodiac: open the five fields';
  const fields = await Promise.all(
    FIELDS.map(async (kind) => ({ kind, field: await zodiac.fieldAddress(trine, kind) })),
  );
  // Anyone can open a field, so some may exist already.
  const missing = async (): Promise<typeof fields> => {
    const found = await Promise.all(fields.map(({ field }) => exists(trine, field)));
    return fields.filter((_, index) => !found[index]);
  };
  return {
    label,
    accountBytes: fields.map(() => FIELD_BYTES),
    isDone: async () => (await missing()).length === 0,
    async action() {
      const instructions = (await missing()).map((field) =>
        generated.getCreateFieldInstruction({ payer: authority, ...field }, zodiac.inZodiac(trine)),
      );
      return prepare(trine, { label, payer: authority, instructions });
    },
  };
}

async function ledgerOf({ trine }: Planning): Promise<zodiac.generated.Ledger | undefined> {
  const address = await zodiac.ledgerAddress(trine);
  return (await fetchMaybeAccount(trine, zodiac.accounts.ledger, address))?.data;
}

async function airdropSteps(planning: Planning, { airdrop }: Options): Promise<GameStep[]> {
  const { trine, authority, folder, problems } = planning;
  if (airdrop === undefined) return [];
  let root: string;
  try {
    root = ROOT.test(airdrop) ? airdrop : (await openAirdrop(resolve(folder, airdrop))).root;
    if (!ROOT.test(root)) throw new Error('its root is not 32 bytes in hex');
  } catch (error) {
    problems.add('zodiac.airdrop', messageOf(error));
    return [];
  }
  const committed = async (): Promise<string | undefined> => {
    const ledger = await ledgerOf(planning);
    const bytes = ledger && unwrapOption(ledger.airdropRoot);
    return bytes ? Buffer.from(bytes).toString('hex') : undefined;
  };
  const before = await committed();
  if (before && before !== root.toLowerCase()) {
    problems.add(
      'zodiac.airdrop',
      `another root, ${before}, is already committed, and that is final`,
    );
  }
  return [
    {
      label: 'Zodiac: commit the airdrop',
      accountBytes: [],
      isDone: async () => (await committed()) === root.toLowerCase(),
      action: () => zodiac.commitAirdrop(trine, { signer: authority, root }),
    },
  ];
}

async function miningSteps(planning: Planning, chosen: Options): Promise<GameStep[]> {
  const { trine, authority, problems } = planning;
  const token = tokenBySymbol(trine, 'MST');
  const amount = problems.check('zodiac.mining_fund', () => chosen.mining_fund?.(token.decimals));
  if (!amount) return [];
  const step = await once(planning, 'zodiac', 'mining fund', {
    label: `Zodiac: fund mining with ${formatTokens(amount, token)}`,
    accountBytes: [],
    action: () => zodiac.fundMining(trine, { signer: authority, amount }),
  });
  return [{ ...step, spends: [{ token, amount }] }];
}

function rateSteps(planning: Planning, chosen: Options): GameStep[] {
  const { trine, authority, problems, now } = planning;
  const lifetime = { __kind: 'Fixed' } as const;
  const rate = problems.check('zodiac.usdt_rate', () => {
    if (!chosen.usdt_rate) return undefined;
    if ((chosen.price_authority ?? authority.address) !== authority.address) {
      throw new Error('only the price authority can post a rate; remove one of the two settings');
    }
    return rules.usdtRate(
      chosen.usdt_rate(zodiac.USDT_RATE_DECIMALS),
      lifetime,
      chosen.tuning,
      now,
    );
  });
  if (!rate) return [];
  const { nanoUsdtPerMst } = rate;
  return [
    {
      label: 'Zodiac: post a fixed USDT rate',
      accountBytes: [],
      isDone: async () => Boolean((await ledgerOf(planning))?.books.usdtRate.nanoUsdtPerMst),
      action: () => zodiac.postUsdtRate(trine, { signer: authority, nanoUsdtPerMst, lifetime }),
    },
  ];
}
