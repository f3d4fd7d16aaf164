import type { Address } from '@solana/kit';
import {
  actionOf,
  type DeployedToken,
  formatTokens,
  inProgram,
  metadataAddress,
  TOKEN_PROGRAM_ADDRESS,
  tokenBySymbol,
} from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import { modragonNumbers, type modragonOptions } from '../settings/games';
import {
  exists,
  METADATA_BYTES,
  METAPLEX_FEE_LAMPORTS,
  MINT_BYTES,
  TOKEN_ACCOUNT_BYTES,
} from '../step';
import type { GameMigration, GameStep, Planning } from './migration';

const { CURRENCY_SYMBOL, generated, Habitat, HABITATS, Quality, rules } = modragon;

const GENESIS_BYTES = 100;
const HABITATS_BYTES = 500;
const SALE_BYTES = 64;

export const modragonMigration: GameMigration<'modragon', typeof modragonOptions> = {
  mints: [CURRENCY_SYMBOL],
  labels: () => HABITATS.map((habitat) => rules.stone(habitat).symbol),
  async plan(planning, chosen) {
    const { trine, authority, shared, founding } = planning;
    const { constants, tuning: settings, sales } = modragonNumbers(chosen, planning);
    const currency = tokenBySymbol(trine, CURRENCY_SYMBOL);
    const stones = await Promise.all(HABITATS.map((habitat) => stoneOf(planning, habitat)));
    const mintOf = (habitat: modragon.Habitat): Promise<Address> =>
      modragon.stoneMintAddress(trine, habitat);

    return {
      setup: { currencyMint: currency.address, constants },
      settings,
      initialize: {
        accountBytes: [
          GENESIS_BYTES,
          HABITATS_BYTES,
          TOKEN_ACCOUNT_BYTES,
          ...stones.map(() => MINT_BYTES),
        ],
        async action() {
          const input = {
            ...founding,
            genesis: await modragon.genesisAddress(trine),
            habitats: await modragon.habitatsAddress(trine),
            treasury: await modragon.treasuryAddress(trine),
            currencyMint: currency.address,
            currencyTokenProgram: currency.program,
            fireStone: await mintOf(Habitat.Fire),
            waterStone: await mintOf(Habitat.Water),
            woodStone: await mintOf(Habitat.Wood),
            earthStone: await mintOf(Habitat.Earth),
            lightDarkStone: await mintOf(Habitat.LightDark),
            constants,
            settings,
            shared,
          };
          return actionOf(
            trine,
            authority,
            'Initialise MODragon',
            generated.getInitializeInstruction(input, inProgram(trine, 'modragon')),
          );
        },
      },
      steps: [
        ...HABITATS.map((habitat) => labelStep(planning, habitat)),
        ...saleSteps(planning, sales),
      ],
      mints: Object.fromEntries(stones.map((token) => [token.symbol, token])),
    };
  },
};

async function stoneOf({ trine }: Planning, habitat: modragon.Habitat): Promise<DeployedToken> {
  const { symbol, decimals } = rules.stone(habitat);
  return {
    address: await modragon.stoneMintAddress(trine, habitat),
    symbol,
    decimals,
    program: TOKEN_PROGRAM_ADDRESS,
    test: false,
  };
}

function labelStep({ trine, authority }: Planning, habitat: modragon.Habitat): GameStep {
  return {
    label: `MODragon: name the ${rules.stone(habitat).name}`,
    accountBytes: [METADATA_BYTES],
    extraLamports: METAPLEX_FEE_LAMPORTS,
    isDone: async () =>
      exists(trine, await metadataAddress(await modragon.stoneMintAddress(trine, habitat))),
    action: () => modragon.labelStone(trine, { signer: authority, habitat }),
  };
}

/** The file's sales take the first numbers, so a step that is sent twice cannot open two. */
function saleSteps(
  { trine, authority, founding }: Planning,
  sales: readonly modragon.generated.Offer[],
): GameStep[] {
  const currency = tokenBySymbol(trine, CURRENCY_SYMBOL);
  return sales.map(({ quality, price, supply }, number) => {
    const label = `MODragon: offer ${supply} ${Quality[quality]} eggs at ${formatTokens(price, currency)}`;
    return {
      label,
      accountBytes: [SALE_BYTES],
      isDone: async () => exists(trine, await modragon.saleAddress(trine, number)),
      async action() {
        const [genesis, sale] = [
          await modragon.genesisAddress(trine),
          await modragon.saleAddress(trine, number),
        ];
        const input = { authority, config: founding.config, genesis, sale, quality, price, supply };
        return actionOf(
          trine,
          authority,
          label,
          generated.getOpenSaleInstruction(input, inProgram(trine, 'modragon')),
        );
      },
    };
  });
}
