import {
  beaconOf,
  type Cluster,
  EVMNET,
  isLocalBeacon,
  rules,
  SWITCHBOARD_PROGRAMS,
} from '@trine/sdk';
import { isLocalUrl } from './cluster';
import type { Problems } from './settings/problems';
import type { StudioSettings } from './settings/read';
import { PRESETS } from './settings/schema';

export function timingOf(settings: StudioSettings): { timeScale: number; delaySecs: number } {
  const preset = PRESETS[settings.preset];
  return {
    timeScale: settings.time_scale ?? preset.timeScale,
    delaySecs: settings.settings_delay_secs ?? preset.delaySecs,
  };
}

/** Checks the settings that every game shares against the cluster, and returns the warnings. */
export function guard(settings: StudioSettings, cluster: Cluster, problems: Problems): string[] {
  const { source, relays, leadSecs } = settings.randomness;
  const { timeScale, delaySecs } = timingOf(settings);
  const isPublic = cluster !== 'local';
  const warnings: string[] = [];

  problems.check('time_scale', () => rules.checkTimeScale({ factor: timeScale }));
  problems.check('settings_delay_secs', () => rules.checkDelay(delaySecs));
  problems.check('randomness.lead_secs', () => rules.checkLead(leadSecs));
  if (/[?#]/.test(settings.base_uri)) problems.add('base_uri', 'must not have a ? or # part');
  if (isPublic && isLocalUrl(settings.base_uri)) {
    problems.add(
      'base_uri',
      `wallets on ${cluster} cannot reach localhost; give your server's public URL`,
    );
  }

  if (source.__kind === 'Switchboard') {
    warnings.push(
      "Switchboard On-Demand is reported to have shut down on 2026-09-25. If it has, no draw will ever settle: choose drand unless you have seen your queue's oracles answer.",
      `Switchboard also needs an operator. ${source.operator} must bind and fulfil every draw with the trine command, and can withhold a result.`,
    );
    if (
      (cluster === 'devnet' || cluster === 'mainnet') &&
      source.program !== SWITCHBOARD_PROGRAMS[cluster]
    ) {
      problems.add('randomness.switchboard.network', `must be "${cluster}" on this cluster`);
    }
  } else {
    const beacon = beaconOf(source);
    if (isPublic && isLocalBeacon(beacon)) {
      problems.add(
        'randomness.beacon',
        `this is the local test beacon, whose owner knows every result; remove it to use drand on ${cluster}`,
      );
    } else if (isPublic && beacon.chainHash !== EVMNET.chainHash) {
      warnings.push(
        'The beacon is not drand evmnet. Whoever holds its key knows every result in advance.',
      );
    }
    if (isPublic && relays.some(isLocalUrl)) {
      problems.add('randomness.relays', `players on ${cluster} cannot reach a relay on localhost`);
    }
  }

  if (cluster === 'mainnet') {
    if (settings.preset === 'devnet-fast') {
      problems.add('preset', 'the time scale is fixed for good, so use "standard" on mainnet');
    }
    if (Object.values(settings.mints).some((mint) => mint.test)) {
      warnings.push('This is mainnet, and the settings create test mints, which are worthless.');
    }
  }
  return warnings;
}
