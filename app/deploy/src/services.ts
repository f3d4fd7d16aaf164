// The pass and the market, which a deployment has only if the settings file has their tables.

import type { Address } from '@solana/kit';
import {
  deployedGames,
  findAccounts,
  GAME_TITLES,
  PROGRAM_TITLES,
  programOf,
  type Service,
  SERVICES,
  type Trine,
} from '@trine/sdk';
import * as market from '@trine/sdk/market';
import * as pass from '@trine/sdk/pass';
import type { Surroundings } from './plan-game';
import { checkDeployed, checkUpgrader, declaredProgram } from './programs';
import type { StudioSettings } from './settings/read';
import { exists, type Step, TOKEN_ACCOUNT_BYTES } from './step';

const CONFIG_BYTES = 200;
const STALL_BYTES = 300;

/** For the deployment's `addresses`. */
export async function serviceAddresses(settings: StudioSettings): Promise<Record<string, Address>> {
  const addresses: Record<string, Address> = {};
  for (const service of SERVICES) {
    const table = settings[service];
    if (table) addresses[service] = table.program ?? (await declaredProgram(service));
  }
  return addresses;
}

/** These steps follow the games'. The pass has nothing to set up. */
export async function planServices(
  settings: StudioSettings,
  surroundings: Surroundings,
): Promise<Step[]> {
  const { trine, problems } = surroundings;
  if (settings.pass) await checkDeployed(trine, 'pass', problems);
  for (const service of SERVICES) if (!settings[service]) await warnIfInUse(service, surroundings);
  return settings.market ? planMarket(surroundings) : [];
}

async function planMarket(surroundings: Surroundings): Promise<Step[]> {
  const { trine, authority: signer, problems } = surroundings;
  const config = await market.marketConfigAddress(trine);
  const steps: Step[] = [
    {
      label: 'The market: initialise',
      accountBytes: [CONFIG_BYTES],
      isDone: () => exists(trine, config),
      action: () => market.initializeMarket(trine, { signer }),
    },
  ];
  const owner = (await market.fetchMaybeMarketConfig(trine))?.data.governance.authority;
  if (!owner) await checkUpgrader(surroundings, 'market', problems);
  for (const game of deployedGames(trine.deployment)) {
    const stall = await market.stallAddress(trine, game);
    if (owner && owner !== signer.address && !(await exists(trine, stall))) {
      problems.add(
        'market',
        `only the market's authority (${owner}) can open it to ${GAME_TITLES[game]}, and this wallet is ${signer.address}`,
      );
    }
    steps.push({
      label: `The market: open it to ${GAME_TITLES[game]}`,
      accountBytes: [STALL_BYTES, TOKEN_ACCOUNT_BYTES],
      isDone: () => exists(trine, stall),
      action: () => market.openStall(trine, { signer, game }),
    });
  }
  return steps;
}

const IN_USE: Readonly<
  Record<Service, { readonly hidden: string; test(trine: Trine): Promise<boolean> }>
> = {
  pass: {
    hidden: "Players' passes",
    test: async (trine) => (await findAccounts(trine, pass.accounts.keys)).length > 0,
  },
  market: {
    hidden: "The market's listings and offers",
    test: async (trine) => (await market.fetchMaybeMarketConfig(trine)) !== null,
  },
};

/** A deployment file without a program hides whatever players still have in it. */
async function warnIfInUse(service: Service, { trine, warn }: Surroundings): Promise<void> {
  const addresses = { [service]: await declaredProgram(service) };
  const withIt = { ...trine, deployment: { ...trine.deployment, addresses } };
  if (!(await exists(trine, programOf(withIt, service))) || !(await IN_USE[service].test(withIt)))
    return;
  warn(
    `${PROGRAM_TITLES[service]} is in use on this cluster, but the settings have no [${service}] table. ${IN_USE[service].hidden} will be out of the app's reach.`,
  );
}
