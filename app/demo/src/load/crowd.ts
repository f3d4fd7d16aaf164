import { setMaxListeners } from 'node:events';
import {
  type Address,
  createDefaultRpcTransport,
  createSolanaRpcFromTransport,
  type RpcTransport,
} from '@solana/kit';
import type { Deployment } from '@trine/sdk';
import { openTab, type Screen, SCREENS, type Tab } from '../tabs';
import { type Asked, type Echo, openEcho, STREAM_PATH } from './echo';
import { type ByteMeter, countBytes } from './meters';
import { inBatches } from './plant';
import type { World } from './world';

export interface Crowd {
  /** Every read and request that has failed. */
  failures(): unknown[];
  /** How many requests the tabs have made, besides their streams. */
  requests(): number;
  /** What a tab of each screen has moved since the last time. */
  takeBytes(): Record<string, number>;
  close(): void;
}

interface Model {
  readonly screen: Screen;
  readonly wallet: Address;
  readonly meter: ByteMeter;
  readonly asked: Asked[];
  readonly echoes: Echo[];
}

export const SCREEN_PATHS = Object.keys(SCREENS) as Screen[];

const OPENING_AT_ONCE = 8;
/** Longer than the server keeps an answer, so that a screen's tabs cannot all share one. */
const SPREAD_MS = 2_000;

/**
 * A tab for each wallet, each from an address of its own, with the screens taking turns. The fighters
 * and the first watcher of each screen run the page's readers. The other watchers echo that one.
 */
export async function openCrowd(
  serverUrl: string,
  deployment: Deployment,
  { watchers, fighters }: World,
): Promise<Crowd> {
  const closed = new AbortController();
  const { signal } = closed;
  setMaxListeners(0, signal);
  const failures: unknown[] = [];
  let [clients, requests] = [0, 0];
  const newClient = (): string => `10.0.${clients >> 8}.${clients++ & 255}`;

  function repeat({ asked, echoes }: Model, it: Asked): void {
    asked.push(it);
    requests += echoes.length;
    echoes.forEach((echo, at) => {
      setTimeout(() => void echo(it), (SPREAD_MS * at) / echoes.length);
    });
  }

  function open(screen: Screen, wallet: Address, model?: Model): Promise<Tab> {
    return openHeard(
      model?.meter.url ?? serverUrl,
      newClient(),
      { deployment, screen, wallet },
      (it) => {
        requests++;
        if (model) repeat(model, it);
      },
    );
  }

  const models = await inBatches(SCREEN_PATHS, async (screen, at): Promise<Model> => {
    const wallet = watchers[at] as Address;
    return { screen, wallet, meter: await countBytes(serverUrl), asked: [], echoes: [] };
  });
  const modelAt = (at: number): Model => models[at % models.length] as Model;
  const tabs = [
    ...(await inBatches(models, (it) => open(it.screen, it.wallet, it), OPENING_AT_ONCE)),
    ...(await inBatches(fighters, (it, at) => open(modelAt(at).screen, it), OPENING_AT_ONCE)),
  ];

  async function join(wallet: Address, at: number): Promise<void> {
    const model = modelAt(at);
    const echo = await openEcho({
      ...{ serverUrl, client: newClient(), wallet, model: model.wallet, signal },
      onFailure: (error) => failures.push(error),
    });
    requests += model.asked.length;
    await inBatches(model.asked, echo, OPENING_AT_ONCE);
    model.echoes.push(echo);
  }
  await inBatches(watchers.slice(models.length), join, OPENING_AT_ONCE);

  return {
    failures: () => [...tabs.flatMap((tab) => tab.failures), ...failures],
    requests: () => requests,
    takeBytes: () => Object.fromEntries(models.map(({ screen, meter }) => [screen, meter.take()])),
    close() {
      closed.abort();
      for (const tab of tabs) tab.close();
    },
  };
}

/** A tab that runs the page's readers, and tells `onAsked` of each request but its stream's. */
function openHeard(
  url: string,
  client: string,
  page: { deployment: Deployment; screen: Screen; wallet: Address },
  onAsked: (asked: Asked) => void,
): Promise<Tab> {
  const from = { 'x-forwarded-for': client };
  const post = createDefaultRpcTransport({ url: `${url}/rpc`, headers: from });
  const transport: RpcTransport = (call) => {
    const body = JSON.stringify(call.payload, (_, it: unknown) =>
      typeof it === 'bigint' ? Number(it) : it,
    );
    onAsked({ path: '/rpc', headers: { 'content-type': 'application/json' }, body });
    return post(call);
  };
  return openTab({
    ...page,
    url,
    rpc: createSolanaRpcFromTransport(transport),
    fetch(input, init) {
      const path = (input as string).slice(url.length);
      const headers = Object.fromEntries(new Headers(init?.headers));
      if (path !== STREAM_PATH) onAsked({ path, headers });
      return fetch(input, { ...init, headers: { ...headers, ...from } });
    },
  });
}
