import {
  collectionAddress,
  configAddress,
  createCollection,
  fetchMaybeConfig,
  type Game,
  GAME_TITLES,
  programDataAddress,
  providerAddress,
  registerProvider,
  rules,
  tokenBySymbol,
} from '@trine/sdk';
import type { GameMigration, GamePlan, Planning } from './games/migration';
import { timingOf } from './guards';
import { planBranding } from './plan-branding';
import { checkUpgrader } from './programs';
import { differences } from './settings/problems';
import type { GameSettings, StudioSettings } from './settings/read';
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
  chosen: GameSettings,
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
  const plan = await migration.plan(planning, { ...chosen });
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
    ...(await planBranding(game, chosen, surroundings)),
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
  const { trine, problems } = planning;
  const config = (await fetchMaybeConfig(trine, game))?.data;
  if (!config) return checkUpgrader(planning, game, problems);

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
