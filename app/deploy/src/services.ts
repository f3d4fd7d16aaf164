// The pass and the market, which a deployment has only if the settings file has their tables.

import type { Address } from '@solana/kit';
import { SERVICES } from '@trine/sdk';
import type { Surroundings } from './plan-game';
import { checkDeployed, declaredProgram } from './programs';
import type { StudioSettings } from './settings/read';
import type { Step } from './step';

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
  return [];
}
