import { RelayPool } from '@trine/node';
import {
  type Beacon,
  beaconName,
  beaconOf,
  chainTime,
  isLocalBeacon,
  messageOf,
  roundTime,
} from '@trine/sdk';
import { isHttpUrl } from '@trine/sdk/rpc';

import { type Finding, type Launch, ok, problem, warning } from './finding';

/** Asks each relay alone for its newest round, and compares that with the chain's clock. */
export async function checkRelays(launch: Launch): Promise<Finding[]> {
  const findings: Finding[] = [];
  const beacons = new Map<string, Beacon>();
  for (const source of launch.sources) {
    if (source.__kind === 'Drand') beacons.set(beaconOf(source).chainHash, beaconOf(source));
  }
  if (launch.sources.some(({ __kind }) => __kind === 'Switchboard')) {
    findings.push(
      warning('Switchboard is reported to have shut down, and is not tried. Use drand.'),
    );
  }
  for (const beacon of beacons.values()) findings.push(...(await checkBeacon(launch, beacon)));
  return findings;
}

async function checkBeacon(launch: Launch, beacon: Beacon): Promise<Finding[]> {
  const { relays, leadSecs, isLocal } = launch;
  if (isLocalBeacon(beacon) && !isLocal) {
    return [
      problem("A game uses the local test beacon, whose owner knows every result. Use drand's."),
    ];
  }
  const before = await chainTime(launch);
  const answers = await Promise.all(relays.map((url) => newestRoundTime(url, beacon)));
  const after = await chainTime(launch);

  const times = answers.filter((answer) => typeof answer === 'bigint');
  const isFresh = (time: bigint): boolean => before - time <= BigInt(leadSecs + beacon.period);
  const findings = answers.map((answer, at) => {
    const name = `Relay ${at + 1}`;
    if (typeof answer === 'string') return warning(`${name} ${answer} Mend or remove it.`);
    if (isFresh(answer)) return ok(`${name} gives verified rounds of ${beaconName(beacon)}.`);
    return warning(`${name} is ${before - answer} s behind the chain's clock. Replace it.`);
  });
  if (!times.some(isFresh)) {
    const remedy = "Name a working one in TRINE_RELAYS or the settings' randomness.relays.";
    findings.push(problem(`No relay has a recent round, so no draw can settle. ${remedy}`));
  }
  const lag = Math.max(...times.map((time) => Number(time - after)));
  if (lag >= leadSecs / 2) {
    const remedy = `Keep a keeper running, or raise lead_secs above ${2 * lag}.`;
    findings.push(warning(`The chain's clock is ${lag} s behind the beacon. ${remedy}`));
  }
  return findings;
}

/** When the relay's newest round was published, or else what is wrong with the relay. */
async function newestRoundTime(url: string, beacon: Beacon): Promise<bigint | string> {
  if (!isHttpUrl(url)) return 'has a URL that does not begin with https://.';
  try {
    const signed = await new RelayPool([url]).latest(beacon);
    return signed ? roundTime(beacon, signed.round) : `does not serve ${beaconName(beacon)}.`;
  } catch (error) {
    return messageOf(error).replace(/^relay 1 /i, '');
  }
}
