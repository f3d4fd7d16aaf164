import type { Address, TransactionSigner } from '@solana/kit';
import {
  chainTime,
  connectRpc,
  createTrine,
  type Deployment,
  formatTokens,
  type Game,
  GAMES,
  METADATA_PROGRAM_ADDRESS,
  solBalance,
  tokenBalance,
  type Trine,
} from '@trine/sdk';
import { identifyCluster } from './cluster';
import { GAME_MIGRATIONS } from './games';
import type { GameStep } from './games/migration';
import { guard } from './guards';
import { type MintPlanning, type PlannedMint, planMint } from './mints';
import { planGame } from './plan-game';
import { declaredProgram } from './programs';
import { planServices, serviceAddresses } from './services';
import { Problems, SettingsError } from './settings/problems';
import type { StudioSettings } from './settings/read';
import { mintNamed } from './settings/schema';
import { planSite } from './site';
import { exists, type Sender, type Step } from './step';

export interface MigrationInput {
  readonly rpcUrl: string;
  /** The programs' upgrade authority. It pays, and becomes each game's authority. */
  readonly authority: TransactionSigner;
  readonly settings: StudioSettings;
}

export interface MigrationPlan {
  /** What the chain will hold once every step has run. */
  readonly deployment: Deployment;
  /** The steps still to run, in order. */
  readonly steps: readonly Step[];
  readonly stepsDone: number;
  /** The most that those steps can cost. */
  readonly lamportsNeeded: bigint;
  readonly lamportsHeld: bigint;
  readonly warnings: readonly string[];
}

/** A signature's fee and the highest priority fee on a step's compute. */
const FEE_LAMPORTS_PER_STEP = 50_000n;

/** Checks the settings against the chain and lists what is left to do. It sends nothing. */
export async function planMigration(input: MigrationInput): Promise<MigrationPlan> {
  const { rpcUrl, authority, settings } = input;
  const rpc = connectRpc(rpcUrl);
  const cluster = await identifyCluster(rpc, rpcUrl);
  const problems = new Problems();
  const warnings = guard(settings, cluster, problems);
  if (!(await exists({ rpc }, METADATA_PROGRAM_ADDRESS))) {
    problems.add(
      'cluster',
      `it does not have Metaplex Token Metadata (${METADATA_PROGRAM_ADDRESS})`,
    );
  }

  const games = GAMES.flatMap((game) => {
    const chosen = settings.games[game];
    return chosen ? [{ game, chosen, migration: GAME_MIGRATIONS[game] }] : [];
  });
  const symbols = new Set(games.flatMap(({ migration }) => migration.mints));
  const mintAuthority = settings.test_mint_authority;
  const mints = await planMints({ rpc, authority, mintAuthority, problems }, symbols, settings);
  const programs: Partial<Record<Game, Address>> = {};
  for (const { game, chosen } of games) {
    programs[game] = chosen.program ?? (await declaredProgram(game));
  }
  const ownTokens = games.flatMap(({ migration }) => migration.labels?.() ?? []);
  const site = await planSite(settings, ownTokens, problems);
  const deployment = {
    version: 1 as const,
    cluster,
    programs,
    mints: Object.fromEntries(mints.map(({ token }) => [token.symbol, token])),
    addresses: await serviceAddresses(settings),
    relays: settings.randomness.relays,
    ...(site && { site }),
  };
  const trine = createTrine({ rpc, deployment });
  const sender = { trine, authority };

  const all: GameStep[] = mints.flatMap(({ step }) => step?.(sender) ?? []);
  const now = await chainTime(trine);
  const warn = (message: string): void => void warnings.push(message);
  const surroundings = { ...sender, now, problems, warn };
  for (const { game, chosen, migration } of games) {
    // A mint that could not be planned is already among the problems.
    if (!migration.mints.every((symbol) => symbol in deployment.mints)) continue;
    const plan = await planGame(game, migration, chosen, settings, surroundings);
    all.push(...plan.steps);
    Object.assign(deployment.mints, plan.mints);
    Object.assign(deployment.addresses, plan.addresses);
  }
  all.push(...(await planServices(settings, surroundings)));
  const steps: GameStep[] = [];
  for (const step of all) if (!(await step.isDone())) steps.push(step);
  await checkSpending(sender, mints, steps, problems);
  if (problems.all.length > 0) throw new SettingsError(problems.all);

  return {
    deployment,
    steps,
    stepsDone: all.length - steps.length,
    lamportsNeeded: await lamportsFor(trine, steps),
    lamportsHeld: await solBalance(trine, authority.address),
    warnings,
  };
}

async function planMints(
  planning: MintPlanning,
  symbols: ReadonlySet<string>,
  settings: StudioSettings,
): Promise<PlannedMint[]> {
  const mints: PlannedMint[] = [];
  for (const symbol of symbols) {
    const given = mintNamed(settings.mints, symbol, planning.problems);
    if (!given) continue;
    const mint = await planMint(planning, symbol, given);
    const twin = mints.find(({ token }) => token.address === mint?.token.address);
    if (twin) planning.problems.add(`mints.${symbol}`, `is the same mint as ${twin.token.symbol}`);
    if (mint) mints.push(mint);
  }
  return mints;
}

async function checkSpending(
  { trine, authority }: Sender,
  mints: readonly PlannedMint[],
  steps: readonly GameStep[],
  problems: Problems,
): Promise<void> {
  for (const { token, supply } of mints) {
    const needed = steps
      .flatMap((step) => step.spends ?? [])
      .reduce((sum, it) => (it.token.address === token.address ? sum + it.amount : sum), 0n);
    const held = supply ?? (await tokenBalance(trine, authority.address, token));
    if (held >= needed) continue;
    const figures = `${formatTokens(needed, token)}, and the wallet will have ${formatTokens(held, token)}`;
    problems.add(`mints.${token.symbol}`, `the migration spends ${figures}`);
  }
}

async function lamportsFor({ rpc }: Trine, steps: readonly Step[]): Promise<bigint> {
  if (steps.length === 0) return 0n;
  const rents = new Map<number, bigint>();
  // The wallet must itself stay rent-exempt, as an account of no bytes.
  const sizes = [0, ...steps.flatMap((step) => step.accountBytes)];
  for (const bytes of new Set(sizes)) {
    rents.set(bytes, await rpc.getMinimumBalanceForRentExemption(BigInt(bytes)).send());
  }
  const rent = sizes.reduce((sum, bytes) => sum + (rents.get(bytes) ?? 0n), 0n);
  return steps.reduce(
    (sum, step) => sum + FEE_LAMPORTS_PER_STEP + (step.extraLamports ?? 0n),
    rent,
  );
}
