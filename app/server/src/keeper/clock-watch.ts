import {
  beaconOf,
  fetchConfig,
  fetchProvider,
  isLocalBeacon,
  postRound,
  roundAt,
  roundTime,
} from '@trine/sdk';

import type { KeeperContext } from './context';
import { lend } from './send';

/** A relay whose newest round is older than this by the machine's clock would hide a lag. */
const STALE_RELAY_SECS = 60;

/**
 * A draw binds to a round that is `lead` seconds ahead of the chain's clock. If that clock runs
 * late, such a round may already be public. A posted round proves the real time to the program.
 */
export class ClockWatch {
  /** Negative if the chain is ahead, and `null` if it is not known or the game has no beacon. */
  lagSecs: number | null = null;
  warning: string | undefined;
  #leadSecs = Infinity;
  #lastSlot: bigint | undefined;

  constructor(private readonly context: KeeperContext) {}

  /** Often enough that the newest posted round is never a whole lead old. */
  get intervalMs(): number {
    return Math.min(this.context.timing.clockCheckMs, (this.#leadSecs * 1000) / 3);
  }

  async check(): Promise<void> {
    const { trine, reader, game, signer, relays, signal, log } = this.context;
    const { provider, leadSecs } = (await reader.read((it) => fetchConfig(it, game))).data.shared;
    const { source, newestRound } = (await reader.read((it) => fetchProvider(it, game, provider)))
      .data;
    this.#leadSecs = leadSecs;
    if (source.__kind !== 'Drand') return this.#record(null);

    const beacon = beaconOf(source);
    const recently = BigInt(Math.floor(Date.now() / 1000) - STALE_RELAY_SECS);
    const atLeast = isLocalBeacon(beacon) ? 0n : roundAt(beacon, recently);
    const latest = await relays.latest(beacon, atLeast, signal).catch(() => undefined);
    if (!latest) return this.#record(null, 'No relay has a recent round. Check the relays.');

    // Read after the round, so that a slow relay does not look like a late clock.
    const { slot, time } = await reader.clock();
    const lastSlot = this.#lastSlot;
    this.#lastSlot = slot;
    const lagSecs = Number(roundTime(beacon, latest.round) - time);
    if (lagSecs * 2 < leadSecs) return this.#record(lagSecs);
    // An endpoint that has stopped shows an old clock too, and the endpoints' health names it.
    if (slot === lastSlot) return this.#record(null);

    const warning = `The chain's clock is ${lagSecs} s behind the beacon, and the lead is ${leadSecs} s. Keep a keeper running, or raise the lead.`;
    // One reading cannot tell the two apart, but posting the round is right either way.
    this.#record(lagSecs, lastSlot === undefined ? undefined : warning);
    if (latest.round <= newestRound) return;
    const posting = await postRound(trine, { game, signer, provider, ...latest });
    // Not awaited: a transaction that is slow to land must not hold back the next, newer round.
    lend(this.context, posting).then(
      (signature) => log('warn', `${warning} Posted round ${latest.round}: ${signature}`),
      () => signal.aborted || log('warn', `${warning} Round ${latest.round} could not be posted.`),
    );
  }

  #record(lagSecs: number | null, warning?: string): void {
    this.lagSecs = lagSecs;
    this.warning = warning;
  }
}
