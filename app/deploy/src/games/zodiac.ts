import { resolve } from 'node:path';
import { unwrapOption } from '@solana/kit';
import { openAirdrop } from '@trine/node';
import { fetchMaybeAccount, formatTokens, messageOf, prepare, tokenBySymbol } from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import { type Chosen, zodiacNumbers, type zodiacOptions } from '../settings/games';
import { exists, once, TOKEN_ACCOUNT_BYTES } from '../step';
import type { GameMigration, GameStep, Planning } from './migration';

const { generated, rules, FieldKind } = zodiac;

const LEDGER_BYTES = 400;
const FIELD_BYTES = 64;
const FIELDS = Object.values(FieldKind).filter((kind) => typeof kind === 'number');
const DAY_SECS = 86_400n;
const LONG_LIFE_DAYS = 3_650n;
const ROOT = /^[0-9a-f]{64}$/i;

type Options = Chosen<typeof zodiacOptions>;

export const zodiacMigration: GameMigration<'zodiac', typeof zodiacOptions> = {
  mints: ['MST', 'USDT'],
  async plan(planning, chosen) {
    const { trine, authority, timeScale, shared, founding } = planning;
    const { terms, tuning, openingEggs, miningFund } = zodiacNumbers(chosen, planning);
    const { formula, mining_starts_at: miningStartsAt } = chosen;
    const [mst, usdt] = [tokenBySymbol(trine, 'MST'), tokenBySymbol(trine, 'USDT')];
    const mints = { mstMint: mst.address, usdtMint: usdt.address };
    const settings = { tuning, priceAuthority: chosen.price_authority ?? authority.address };
    warnOfShortMining(planning, terms);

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
        ...(await miningSteps(planning, miningFund)),
        ...rateSteps(planning, chosen),
      ],
    };
  },
};

function warnOfShortMining(planning: Planning, terms: zodiac.generated.Terms): void {
  // A time scale out of range is already among the problems.
  if (planning.problems.all.length > 0) return;
  const days = rules.miningLifetimeSecs(terms) / DAY_SECS;
  if (days >= LONG_LIFE_DAYS) return;
  planning.warn(
    `Zodiac's mining will stop for good after ${days} days, when its rewards reach the most that a mint can hold. ` +
      'A lower time scale, or an MST with fewer decimals, lasts longer.',
  );
}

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
  const eggs = before ? undefined : (await ledgerOf(planning))?.books.eggs;
  if (eggs) problems.check('zodiac.airdrop', () => rules.checkAirdropCommit(false, eggs));
  return [
    {
      label: 'Zodiac: commit the airdrop',
      accountBytes: [],
      isDone: async () => (await committed()) === root.toLowerCase(),
      action: () => zodiac.commitAirdrop(trine, { signer: authority, root }),
    },
  ];
}

async function miningSteps(planning: Planning, amount: bigint): Promise<GameStep[]> {
  const { trine, authority } = planning;
  const token = tokenBySymbol(trine, 'MST');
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
