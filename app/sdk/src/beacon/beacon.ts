import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import type { ReadonlyUint8Array } from '@solana/kit';
import * as rules from '../rules/shared';
import { getSourceEncoder, type Schedule, type Source } from '../shared';
import { isSigned } from './bn254';

/** A drand beacon on BN254. Keys and hashes are lower-case hex, so it survives JSON. */
export interface Beacon {
  readonly publicKey: string;
  /** When round 1 is published, in Unix seconds. */
  readonly genesisTime: number;
  /** Seconds from one round to the next. */
  readonly period: number;
  /** Names the beacon in a relay's URLs. */
  readonly chainHash: string;
}

export interface SignedRound {
  readonly round: bigint;
  readonly signature: ReadonlyUint8Array;
}

export type DrandSource = Extract<Source, { __kind: 'Drand' }>;

/** The League of Entropy's `evmnet`. */
export const EVMNET: Beacon = {
  publicKey:
    '07e1d1d335df83fa98462005690372c643340060d205306a9aa8106b6bd0b382' +
    '0557ec32c2ad488e4d4f6008f89a346f18492092ccc0d594610de2732c8b808f' +
    '0095685ae3a85ba243747b1b2f426049010f6b73a0cf1d389351d5aaaa1047f6' +
    '297d3a4f9749b33eb2d904c9d9ebf17224150ddd7abd7567a9bec6c74480ee0b',
  genesisTime: 1727521075,
  period: 3,
  chainHash: '04f1e9062b8a81f848fded9c12306733282b2727ecced50032187751166ec8c3',
};

/** Older than drand, so it marks a beacon as the local chain's, whose key one machine holds. */
export const LOCAL_BEACON_GENESIS = 1_000_000_000;

export function isLocalBeacon({ genesisTime }: { genesisTime: number | bigint }): boolean {
  return Number(genesisTime) === LOCAL_BEACON_GENESIS;
}

export function beaconName(beacon: Beacon): string {
  if (isLocalBeacon(beacon)) return 'the local test beacon';
  return beaconOf(sourceOf(beacon)).chainHash === EVMNET.chainHash
    ? 'drand evmnet'
    : 'a custom drand beacon';
}

/** The last seed of a provider's address. */
export function sourceId(source: Source): Uint8Array {
  return sha256(Uint8Array.from(getSourceEncoder().encode(source)));
}

export function sourceOf(beacon: Omit<Beacon, 'chainHash'>): DrandSource {
  return { __kind: 'Drand', publicKey: hexToBytes(beacon.publicKey), schedule: scheduleOf(beacon) };
}

/**
 * The beacon that a provider names. The chain does not store a chain hash, so any beacon but
 * `evmnet` gets its source id as one. A relay URL that ends in a chain hash overrides that.
 */
export function beaconOf(source: DrandSource): Beacon {
  const id = bytesToHex(sourceId(source));
  return {
    publicKey: bytesToHex(Uint8Array.from(source.publicKey)),
    genesisTime: Number(source.schedule.genesisAt),
    period: source.schedule.periodSecs,
    chainHash: id === bytesToHex(sourceId(sourceOf(EVMNET))) ? EVMNET.chainHash : id,
  };
}

type Timetable = Pick<Beacon, 'genesisTime' | 'period'>;

function scheduleOf({ genesisTime, period }: Timetable): Schedule {
  return { genesisAt: BigInt(genesisTime), periodSecs: period };
}

/** The newest round published by `time`, or 0 before genesis. */
export function roundAt(beacon: Timetable, time: bigint): bigint {
  return rules.latestRoundAt(scheduleOf(beacon), time);
}

/** When `round` is published. */
export function roundTime(beacon: Timetable, round: bigint): bigint {
  return rules.roundTime(scheduleOf(beacon), round);
}

/** Checks the BLS signature here, as the program will. */
export function verifyRound(beacon: Pick<Beacon, 'publicKey'>, signed: SignedRound): boolean {
  return isSigned(hexToBytes(beacon.publicKey), signed.round, signed.signature);
}

/** A round's random value. */
export function randomnessOf(signature: ReadonlyUint8Array): Uint8Array {
  return sha256(Uint8Array.from(signature));
}
