import { onTestFinished } from 'vitest';

import { type Node, serve } from '../../../demo/src/soak/network/endpoint';
import { Faults } from '../../../demo/src/soak/network/faults';
import { Timeline } from '../../../demo/src/soak/network/timeline';
import { Random } from '../../../demo/src/soak/random';

export { FAULTS } from '../../../demo/src/soak/network/faults';

/** The soak's faults over a chain, one at a time, until the test ends. */
export async function faultsOver(rpcUrl: string) {
  const timeline = new Timeline(rpcUrl);
  onTestFinished(() => timeline.stop());
  await timeline.readClock();
  async function urlOf(node: Node) {
    const endpoint = await serve(node);
    onTestFinished(() => endpoint.close());
    return endpoint.url;
  }
  return { timeline, faults: new Faults(timeline, new Random('test')), urlOf };
}
