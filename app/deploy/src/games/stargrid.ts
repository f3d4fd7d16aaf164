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
import { type Chosen, stargridNumbers, type stargridOptions } from '../settings/games';
import {
  exists,
  METAPLEX_FEE_LAMPORTS,
  METADATA_BYTES,
  MINT_BYTES,
  TOKEN_ACCOUNT_BYTES,
} from '../step';
import type { GameMigration, GameStep, Planning } from './migration';
import { planPool } from './stargrid-pool';

const { elementSymbols, generated, rules, STABLE_SYMBOL } = stargrid;

const BOOKS_BYTES = 400;
const EMPTY_LEDGER_BYTES = 45;

type Options = Chosen<typeof stargridOptions>;

export const stargridMigration: GameMigration<'stargrid', typeof stargridOptions> = {
  mints: [STABLE_SYMBOL, 'bLIGHT', 'bDARK'],
  labels: () => stargrid.ELEMENTS.map((element) => elementSymbols(element).produced),
  async plan(planning, chosen) {
    const { trine, problems, shared, founding } = planning;
    if (!(await exists(trine, chosen.swap_program))) {
      problems.add(
        'stargrid.swap_program',
        `this cluster has no program at ${chosen.swap_program}; deploy SPL Token Swap 3.0.0 and give its address`,
      );
    }
    const { constants, tuning: settings, poolUsdt } = stargridNumbers(chosen, planning);
    const water = await planElement(planning, chosen, stargrid.Element.Water, poolUsdt.water);
    const earth = await planElement(planning, chosen, stargrid.Element.Earth, poolUsdt.earth);
    const [blight, bdark] = [tokenBySymbol(trine, 'bLIGHT'), tokenBySymbol(trine, 'bDARK')];
    const mints = { blightMint: blight.address, bdarkMint: bdark.address };
    const openedAt =
      (await fetchMaybeConfig(trine, 'stargrid'))?.data.setup.constants.openedAt ?? 0n;

    return {
      setup: { ...mints, constants: { ...constants, openedAt } },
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
            pace: constants.pace,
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
      steps: [
        ...water.steps,
        ...earth.steps,
        ...(await planetSaleSteps(planning, chosen, water.produced)),
      ],
      mints: Object.fromEntries([...water.tokens, ...earth.tokens].map((it) => [it.symbol, it])),
      addresses: { ...water.addresses, ...earth.addresses },
    };
  },
};

/** Planets sell for WATER, so this follows its issue. */
async function planetSaleSteps(
  planning: Planning,
  chosen: Options,
  water: DeployedToken,
): Promise<GameStep[]> {
  const { trine, authority: signer, problems } = planning;
  if (!chosen.planet_sales) return [];
  const vault = await stargrid.planetVaultAddress(trine);
  const owner = (await fetchMaybeConfig(trine, 'stargrid'))?.data.governance.authority;
  if (owner && owner !== signer.address && !(await exists(trine, vault))) {
    problems.add(
      'stargrid.planet_sales',
      `only the game's authority (${owner}) can open the sale; have it run \`trine stargrid open-planet-sales\``,
    );
  }
  return [
    {
      label: 'StarGrid: open the sale of planets',
      accountBytes: [TOKEN_ACCOUNT_BYTES],
      isDone: () => exists(trine, vault),
      action: () => stargrid.openPlanetMarket(trine, { signer, token: water }),
    },
  ];
}

interface ElementPlan {
  readonly produced: DeployedToken;
  readonly tokens: readonly DeployedToken[];
  readonly addresses: Record<string, Address>;
  readonly steps: readonly GameStep[];
}

/** Issues an element's token, puts all of its pre-issue in a pool, and opens staking of that pool's LP. */
async function planElement(
  planning: Planning,
  chosen: Options,
  element: stargrid.Element,
  stableAmount: bigint,
): Promise<ElementPlan> {
  const { trine } = planning;
  const stable = tokenBySymbol(trine, STABLE_SYMBOL);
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
    produced: token,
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
