import { isDeepStrictEqual } from 'node:util';
import {
  collectionAddress,
  configAddress,
  createCollection,
  fetchMaybeConfig,
  type Game,
  GAME_TITLES,
  programDataAddress,
  programOf,
  providerAddress,
  registerProvider,
  rules,
  tokenBySymbol,
} from '@trine/sdk';
import type { GameMigration, GamePlan, Planning } from './games/migration';
import { timingOf } from './guards';
import { upgradeAuthority } from './programs';
import { snakeCase } from './settings/fields';
import type { StudioSettings } from './settings/read';
import {
  EDITION_BYTES,
  exists,
  METADATA_BYTES,
  METAPLEX_FEE_LAMPORTS,
  MINT_BYTES,
  type Step,
  TOKEN_ACCOUNT_BYTES,
} from './step';

export type Surroundings = Pick<Planning, 'trine' | 'authority' | 'now' | 'problems' | 'warn'>;

const PROVIDER_BYTES = 200;
const CONFIG_BYTES = 1_024;

/** One game's plan, with the steps that all games have put before its own. */
export async function planGame<G extends Game>(
  game: G,
  migration: GameMigration<G>,
  settings: StudioSettings,
  surroundings: Surroundings,
): Promise<GamePlan<G>> {
  const { trine, authority, problems } = surroundings;
  const { source, leadSecs } = settings.randomness;
  const { timeScale, delaySecs } = timingOf(settings);
  const provider = await providerAddress(trine, game, source);
  const baseUri = `${settings.base_uri.replace(/\/+$/, '')}/${game}/`;
  problems.check('base_uri', () => rules.checkBaseUri(baseUri));
  const config = await configAddress(trine, game);
  const planning: Planning = {
    ...surroundings,
    timeScale: { factor: timeScale },
    decimalsOf: (symbol) => tokenBySymbol(trine, symbol).decimals,
    shared: { provider, leadSecs, delaySecs, baseUri },
    founding: { authority, config, provider, programData: await programDataAddress(trine, game) },
    folder: settings.folder,
  };
  const plan = await migration.plan(planning, { ...settings.games[game] });
  await checkChain(game, plan, planning);

  const title = GAME_TITLES[game];
  const collection = await collectionAddress(trine, game);
  const common: Step[] = [
    {
      label: `${title}: register the randomness provider`,
      accountBytes: [PROVIDER_BYTES],
      isDone: () => exists(trine, provider),
      action: () => registerProvider(trine, { game, signer: authority, source }),
    },
    {
      label: `${title}: initialise`,
      accountBytes: [CONFIG_BYTES, ...plan.initialize.accountBytes],
      isDone: () => exists(trine, config),
      action: () => plan.initialize.action(),
    },
    {
      label: `${title}: create the collection`,
      accountBytes: [MINT_BYTES, TOKEN_ACCOUNT_BYTES, METADATA_BYTES, EDITION_BYTES],
      extraLamports: METAPLEX_FEE_LAMPORTS,
      isDone: () => exists(trine, collection),
      action: () => createCollection(trine, { game, signer: authority }),
    },
  ];
  return { ...plan, steps: [...common, ...plan.steps] };
}

async function checkChain<G extends Game>(
  game: G,
  plan: GamePlan<G>,
  planning: Planning,
): Promise<void> {
  const { trine, authority, problems } = planning;
  const config = (await fetchMaybeConfig(trine, game))?.data;
  if (!config) {
    const upgrader = await upgradeAuthority(trine, game);
    if (upgrader === undefined) {
      problems.add(
        game,
        `no program is deployed at ${programOf(trine, game)}; run \`anchor deploy\` first`,
      );
    } else if (upgrader !== authority.address) {
      problems.add(
        game,
        `only the program's upgrade authority (${upgrader ?? 'it has none'}) can set it up, and this wallet is ${authority.address}`,
      );
    }
    return;
  }

  const fixed = differences(plan.setup, config.setup);
  if (fixed) problems.add(game, `it is already set up with another ${fixed}, which cannot change`);
  const tunable = differences(
    { ...plan.settings, ...planning.shared },
    { ...config.settings, ...config.shared },
  );
  if (tunable) {
    planning.warn(
      `${GAME_TITLES[game]} is already set up with another ${tunable}. The migration leaves that alone: announce a change with the trine command.`,
    );
  }
}

function differences(wanted: object, actual: object): string {
  return Object.entries(wanted)
    .filter(([key, value]) => !isDeepStrictEqual(value, (actual as Record<string, unknown>)[key]))
    .map(([key]) => snakeCase(key))
    .join(', ');
}
