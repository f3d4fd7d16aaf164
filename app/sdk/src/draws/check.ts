import { bytesToHex } from '@noble/hashes/utils.js';
import { beaconName, beaconOf, randomnessOf, roundTime, verifyRound } from '../beacon/beacon';
import { fetchProvider } from '../beacon/providers';
import { programOf, type Trine } from '../client';
import { TrineError } from '../errors';
import { fetchEventReading, type TrineEvent } from '../events';
import { type Game, isGame } from '../games';
import { drawSeed } from '../rules/shared';
import type { Receipt } from '../shared';
import { GAME_DRAWS } from './games';
import type { Fact, Recheck } from './pending';

export interface RandomnessCheck {
  /** The provider, in words. */
  readonly provider: string;
  /** `null` under Switchboard, whose value carries no proof that can be checked afterwards. */
  readonly verified: boolean | null;
  /** The drand round, if there is one. */
  readonly round: bigint | null;
  /** The random value, in hex. */
  readonly value: string;
}

export interface ResultCheck {
  readonly game: Game;
  /** The name of the event that recorded the result. */
  readonly event: string;
  readonly receipt: Receipt;
  readonly randomness: RandomnessCheck;
  readonly facts: readonly Fact[];
  /** The randomness is not false, and the rules give every recorded fact again. */
  readonly ok: boolean;
}

/** Checks every draw that a transaction settled: the beacon's signature, then the outcome. */
export async function checkResult(trine: Trine, signature: string): Promise<ResultCheck[]> {
  const { events, failed, unreadable } = await fetchEventReading(trine, signature);
  const checks = await Promise.all(events.map((event) => checkEvent(trine, event)));
  const found = checks.filter((check) => check !== null);
  if (found.length > 0) return found;
  if (unreadable) throw unreadable;
  const message = failed
    ? 'This transaction failed, so it settled nothing.'
    : events.some(({ name }) => name.endsWith('Expired'))
      ? 'This transaction expired a draw. No randomness was used, so there is nothing to check.'
      : 'This transaction did not settle a draw of these games.';
  throw new TrineError('not-found', message);
}

/** Checks one event, or gives `null` if it does not record a draw. */
export async function checkEvent(trine: Trine, event: TrineEvent): Promise<ResultCheck | null> {
  const { game, name } = event;
  if (!isGame(game)) return null;
  const rechecks = GAME_DRAWS[game].rechecks as Record<string, Recheck<unknown>>;
  const recheck = rechecks[name];
  if (!recheck) return null;
  const { receipt } = event.data as { receipt: Receipt };
  const { evidence, holder, dueAt } = receipt;
  const value =
    evidence.__kind === 'Drand'
      ? randomnessOf(evidence.signature)
      : Uint8Array.from(evidence.value);
  const randomness = { ...(await checkEvidence(trine, game, receipt)), value: bytesToHex(value) };
  const seed = drawSeed(programOf(trine, game), recheck.purpose, holder, dueAt, value);
  const facts = await recheck.facts(event.data, seed, trine);
  const ok = randomness.verified !== false && facts.every((it) => it.recorded === it.recomputed);
  return { game, event: name, receipt, randomness, facts, ok };
}

async function checkEvidence(
  trine: Trine,
  game: Game,
  { provider, evidence, dueAt }: Receipt,
): Promise<Omit<RandomnessCheck, 'value'>> {
  const { source } = (await fetchProvider(trine, game, provider)).data;
  if (source.__kind === 'Switchboard') {
    const verified = evidence.__kind === 'Switchboard' ? null : false;
    return { provider: 'Switchboard On-Demand', verified, round: null };
  }
  const beacon = beaconOf(source);
  if (evidence.__kind !== 'Drand')
    return { provider: beaconName(beacon), verified: false, round: null };
  const verified = roundTime(beacon, evidence.round) >= dueAt && verifyRound(beacon, evidence);
  return { provider: beaconName(beacon), verified, round: evidence.round };
}
