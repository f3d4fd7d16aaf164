import { mkdir, rename, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { inCheckout, readKeypairFile, redactor } from '@trine/node';
import { deployedPrograms, formatSol, InputError, messageOf, programAddress } from '@trine/sdk';
import { type MigrationPlan, planMigration } from './plan';
import { requireFunds, runMigration } from './run';
import { DEFAULT_SETTINGS_FILE, readSettings } from './settings/read';

const USAGE = `Sets up the deployed programs from a settings file. Run it again to resume.

Usage: npm run migrate -- [OPTIONS]

Options:
      --url URL        The cluster's RPC endpoint [env: TRINE_RPC_URL]
      --keypair FILE   The programs' upgrade authority [env: TRINE_KEYPAIR]
                       [default: ~/.config/solana/id.json]
      --settings FILE  [env: TRINE_SETTINGS] [default: migrations/settings.toml]
      --out FILE       Where to write the deployment that clients read [env: TRINE_DEPLOYMENT]
                       [default: deployments/CLUSTER.json]
      --dry-run        Check everything and print the plan, but send nothing [env: TRINE_DRY_RUN=1]
  -h, --help           Print help`;

const DEPLOYMENTS = inCheckout('deployments');
const { env } = process;

let hide = (text: string): string => text;

async function main(): Promise<void> {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    options: {
      url: text,
      keypair: text,
      settings: text,
      out: text,
      'dry-run': { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(USAGE);
  const cwd = env.INIT_CWD ?? process.cwd();
  const settingsFile = values.settings ?? (env.TRINE_SETTINGS || DEFAULT_SETTINGS_FILE);
  const settings = await readSettings(resolve(cwd, settingsFile));
  const rpcUrl = values.url ?? env.TRINE_RPC_URL;
  if (!rpcUrl) throw new InputError('Name the cluster with --url or TRINE_RPC_URL.');
  hide = redactor([rpcUrl]);
  const keypair =
    values.keypair ?? (env.TRINE_KEYPAIR || join(homedir(), '.config/solana/id.json'));
  const authority = await readKeypairFile(keypair, '--keypair', cwd);

  const plan = await planMigration({ rpcUrl, authority, settings });
  console.log(`Cluster    ${plan.deployment.cluster}\nAuthority  ${authority.address}`);
  printPlan(plan);
  requireFunds(plan);
  if (values['dry-run'] || !['', '0', 'false'].includes(env.TRINE_DRY_RUN ?? '')) {
    for (const step of plan.steps) console.log(`  ${step.label}`);
    return console.log('Dry run: nothing was sent.');
  }

  const out = resolve(
    cwd,
    values.out ?? (env.TRINE_DEPLOYMENT || join(DEPLOYMENTS, `${plan.deployment.cluster}.json`)),
  );
  // Written first, so that a path that cannot be used is found before anything is sent.
  await mkdir(dirname(out), { recursive: true });
  await writeFile(`${out}.partial`, `${JSON.stringify(plan.deployment, null, 2)}\n`);
  await runMigration(plan, console.log);
  await rename(`${out}.partial`, out);
  console.log(`Done. The server, the trine command and the SDK read ${out}`);
}

function printPlan(plan: MigrationPlan): void {
  const { deployment } = plan;
  for (const program of deployedPrograms(deployment))
    console.log(`${program.padEnd(10)} ${programAddress(deployment, program)}`);
  for (const { symbol, address, test } of Object.values(deployment.mints)) {
    console.log(`${symbol.padEnd(10)} ${address}${test ? ' (test mint)' : ''}`);
  }
  for (const warning of plan.warnings) console.warn(`Warning: ${warning}`);
  console.log(
    `${plan.steps.length} steps to run, ${plan.stepsDone} already done. ` +
      `They need at most ${formatSol(plan.lamportsNeeded)}; the wallet has ${formatSol(plan.lamportsHeld)}.`,
  );
}

await main().catch((error: unknown) => {
  console.error(hide(messageOf(error)));
  process.exitCode = 1;
});
