import {
  formatTokens,
  metadataAddress,
  actionOf,
  TOKEN_PROGRAM_ADDRESS,
  tokenAccount,
  tokenBySymbol,
  type DeployedToken,
  inProgram,
  fetchMaybeConfig,
} from '@trine/sdk';
import * as stargrid from '@trine/sdk/stargrid';
import type { Address } from '@solana/kit';
import type { z } from 'zod';
import { addressField, amountField, overridesField, wholeField, without } from '../settings/fields';
import {
  exists,
  METAPLEX_FEE_LAMPORTS,
  METADATA_BYTES,
  MINT_BYTES,
  TOKEN_ACCOUNT_BYTES,
} from '../step';
import type { GameMigration, GameStep, Planning } from './migration';
import { planPool } from './stargrid-pool';

const { elementKey, elementSymbols, generated, rules, STABLE_SYMBOL, tokenSwap } = stargrid;

const BOOKS_BYTES = 400;
const EMPTY_LEDGER_BYTES = 45;

const options = {
  water_pool_usdt: amountField,
  earth_pool_usdt: amountField,
  counter_price_usdt: amountField,
  pool_fee_bps: wholeField(0, 1_000).default(30),
  swap_program: addressField.default(tokenSwap.TOKEN_SWAP_PROGRAM_ADDRESS),
  // The time scale is the whole file's, and the stake follows from the Counter's price.
  pace: overridesField(() => without(rules.defaultPace(), 'timeScale')),
  tuning: overridesField(() => without(rules.defaultSettings(), 'counterStake')),
};

type Options = z.output<z.ZodObject<typeof options>>;

export const stargridMigration: GameMigration<'stargrid', typeof options> = {
  mints: [STABLE_SYMBOL, 'bLIGHT', 'bDARK'],
  options,
  async plan(planning, chosen) {
    const { trine, problems, timeScale, shared, founding } = planning;
    if (!(await exists(trine, chosen.swap_program))) {
      problems.add(
        'stargrid.swap_program',
        `this cluster has no program at ${chosen.swap_program}; deploy SPL Token Swap 3.0.0 and give its address`,
      );
    }
    const water = await planElement(planning, chosen, stargrid.Element.Water);
    const earth = await planElement(planning, chosen, stargrid.Element.Earth);
    const pace = { ...chosen.pace, timeScale };
    const settings = {
      ...chosen.tuning,
      counterStake: { water: water.counterStake, earth: earth.counterStake },
    };
    problems.check('stargrid.pace', () => rules.checkPace(pace));
    problems.check('stargrid.tuning', () => rules.checkSettings(settings));
    const [blight, bdark] = [tokenBySymbol(trine, 'bLIGHT'), tokenBySymbol(trine, 'bDARK')];
    const mints = { blightMint: blight.address, bdarkMint: bdark.address };
    const openedAt =
      (await fetchMaybeConfig(trine, 'stargrid'))?.data.setup.constants.openedAt ?? 0n;
    const constants = {
      pace,
      openedAt,
      blightDecimals: blight.decimals,
      bdarkDecimals: bdark.decimals,
    };

    return {
      setup: { ...mints, constants },
      settings,
      initialize: {
        accountBytes: [BOOKS_BYTES, EMPTY_LEDGER_BYTES],
        async action() {
          const [books, ledger] = [
            await stargrid.booksAddress(trine),
            await stargrid.ledgerAddress(trine),
          ];
          const input = {
            foundingAuthority: founding.authority,
            foundingConfig: founding.config,
            foundingProvider: founding.provider,
            foundingProgramData: founding.programData,
            ...mints,
            books,
            ledger,
            pace,
            settings,
            shared,
          };
          return actionOf(
            planning.trine,
            planning.authority,
            'Initialise StarGrid',
            generated.getInitializeInstruction(input, inProgram(trine, 'stargrid')),
          );
        },
      },
      steps: [...water.steps, ...earth.steps],
      mints: Object.fromEntries([...water.tokens, ...earth.tokens].map((it) => [it.symbol, it])),
      addresses: { ...water.addresses, ...earth.addresses },
    };
  },
};

interface ElementPlan {
  readonly counterStake: bigint;
  readonly tokens: readonly DeployedToken[];
  readonly addresses: Record<string, Address>;
  readonly steps: readonly GameStep[];
}

/** Issues an element's token, puts all of its pre-issue in a pool, and opens staking of that pool's LP. */
async function planElement(
  planning: Planning,
  chosen: Options,
  element: stargrid.Element,
): Promise<ElementPlan> {
  const { trine, problems } = planning;
  const stable = tokenBySymbol(trine, STABLE_SYMBOL);
  const amountOf = (key: 'water_pool_usdt' | 'earth_pool_usdt' | 'counter_price_usdt'): bigint =>
    problems.check(`stargrid.${key}`, () => {
      const amount = chosen[key](stable.decimals);
      if (amount === 0n) throw new Error('must be more than 0');
      return amount;
    }) ?? 1n;
  const stableAmount = amountOf(`${elementKey(element)}_pool_usdt`);
  const { produced: symbol, lp: lpSymbol } = elementSymbols(element);
  const address = await stargrid.elementMintAddress(trine, element);
  const token = {
    address,
    symbol,
    decimals: rules.decimals(),
    program: TOKEN_PROGRAM_ADDRESS,
    test: false,
  };
  const pool = await planPool(planning, {
    program: chosen.swap_program,
    feeBps: chosen.pool_fee_bps,
    lpSymbol,
    a: { token, amount: rules.supply(element).preIssue },
    b: { token: stable, amount: stableAmount },
  });
  return {
    // Each side of a new pool is half of its worth.
    counterStake:
      (tokenSwap.FIRST_LP_SUPPLY * amountOf('counter_price_usdt')) / (2n * stableAmount),
    tokens: [token, pool.lp],
    addresses: { [stargrid.poolName(element)]: pool.address },
    steps: [
      issueStep(planning, element, token),
      ...pool.steps,
      await stakingStep(planning, element, pool.lp),
    ],
  };
}

function issueStep(planning: Planning, element: stargrid.Element, token: DeployedToken): GameStep {
  const { trine, authority, founding } = planning;
  const label = `StarGrid: pre-issue ${formatTokens(rules.supply(element).preIssue, token)}`;
  return {
    label,
    accountBytes: [MINT_BYTES, TOKEN_ACCOUNT_BYTES, METADATA_BYTES],
    extraLamports: METAPLEX_FEE_LAMPORTS,
    isDone: () => exists(trine, token.address),
    async action() {
      const input = {
        authority,
        config: founding.config,
        books: await stargrid.booksAddress(trine),
        mint: token.address,
        authorityToken: await tokenAccount(authority.address, token),
        metadata: await metadataAddress(token.address),
        element,
      };
      return actionOf(
        planning.trine,
        planning.authority,
        label,
        generated.getIssueTokenInstruction(input, inProgram(trine, 'stargrid')),
      );
    },
  };
}

async function stakingStep(
  planning: Planning,
  element: stargrid.Element,
  lp: DeployedToken,
): Promise<GameStep> {
  const { trine, authority, founding } = planning;
  const [books, vault] = [
    await stargrid.booksAddress(trine),
    await stargrid.vaultAddress(trine, element),
  ];
  const label = `StarGrid: open the staking of ${lp.symbol}`;
  const input = {
    authority,
    config: founding.config,
    books,
    vault,
    lpMint: lp.address,
    lpTokenProgram: lp.program,
    element,
  };
  return {
    label,
    accountBytes: [TOKEN_ACCOUNT_BYTES],
    isDone: () => exists(trine, vault),
    action: () =>
      Promise.resolve(
        actionOf(
          planning.trine,
          planning.authority,
          label,
          generated.getOpenStakingInstruction(input, inProgram(trine, 'stargrid')),
        ),
      ),
  };
}
