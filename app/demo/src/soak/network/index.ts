import { Random } from '../random';
import type { Tally } from '../tally';
import { type Node, serve } from './endpoint';
import { Faults } from './faults';
import { Timeline } from './timeline';

/** Three endpoints in front of one chain, none of them sound. */
export interface Network {
  /** Flaky, until `halt` stops it for good. */
  readonly doomed: string;
  /** Limited to `FREE_PLAN_PER_SEC`, with no index and no history. */
  readonly freePlan: string;
  /** Flaky, with a node that lags. It alone can serve everything. */
  readonly balancer: string;
  readonly faults: Tally;
  halt(): Promise<void>;
  close(): void;
}

export const FREE_PLAN_PER_SEC = 15;

/** With `loseOneIn`, some transactions reach no block, and their senders wait out the blockhash. */
export async function startNetwork(
  rpcUrl: string,
  seed: number,
  loseOneIn?: number,
): Promise<Network> {
  const timeline = new Timeline(rpcUrl);
  await timeline.readClock();
  const faults = new Faults(timeline, new Random(`${seed} network`));
  const lossy = loseOneIn ? faults.losing(loseOneIn) : (node: Node): Node => node;
  const sound = lossy(faults.sound);
  const refusal = (code: number): { error: { code: number; message: string } } => ({
    error: { code, message: 'Not available on this plan' },
  });

  let first = faults.flaky(sound);
  const doomed = await serve((call) => first(call));
  const withoutIndexOrHistory = faults.lacking(
    {
      getProgramAccounts: refusal(-32010),
      getTokenAccountsByOwner: 403,
      getTokenLargestAccounts: refusal(-32601),
      getSignaturesForAddress: refusal(-32011),
      getTransaction: { result: null },
    },
    sound,
  );
  const freePlan = await serve(faults.limited(FREE_PLAN_PER_SEC, withoutIndexOrHistory));
  const balanced = faults.flaky(faults.balancing(sound, lossy(faults.lagging)));
  const balancer = await serve(
    faults.lacking(
      { getTokenLargestAccounts: 410, getRecentPrioritizationFees: refusal(-32601) },
      balanced,
    ),
  );
  return {
    doomed: doomed.url,
    freePlan: freePlan.url,
    balancer: balancer.url,
    faults: faults.tally,
    async halt() {
      first = await faults.stopped();
    },
    close() {
      timeline.stop();
      for (const endpoint of [doomed, freePlan, balancer]) endpoint.close();
    },
  };
}
