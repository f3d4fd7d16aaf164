// A tab that repeats another's requests for a wallet of its own. The server sees the same load as from
// a page, and one machine can be a thousand of them, since no reader runs and nothing is decoded.

import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { finished } from 'node:stream/promises';
import type { Address } from '@solana/kit';
import { addressSeed } from '@trine/sdk';
import { INDEX_PATH } from '@trine/sdk/indexed';

export interface Asked {
  readonly path: string;
  readonly headers: Readonly<Record<string, string>>;
  /** Of a POST. */
  readonly body?: string;
}

export interface EchoPlan {
  readonly serverUrl: string;
  readonly client: string;
  readonly wallet: Address;
  /** The wallet of the tab that it repeats. */
  readonly model: Address;
  readonly signal: AbortSignal;
  readonly onFailure: (error: unknown) => void;
}

/** Never rejects. */
export type Echo = (asked: Asked) => Promise<void>;

export const STREAM_PATH = `${INDEX_PATH}/stream`;

const agent = new Agent({ keepAlive: true });

/** A scan's filter names a wallet by its bytes. */
function hexOf(wallet: Address): string {
  return Buffer.from(addressSeed(wallet)).toString('hex');
}

/** Resolves once its stream is open. */
export async function openEcho(plan: EchoPlan): Promise<Echo> {
  const { serverUrl, client, wallet, model, signal, onFailure } = plan;
  const [modelHex, walletHex] = [hexOf(model), hexOf(wallet)];
  const own = (text: string): string =>
    text.replaceAll(model, wallet).replaceAll(modelHex, walletHex);

  async function send({ path, headers, body }: Asked): Promise<IncomingMessage> {
    const sending = request(serverUrl + own(path), {
      agent,
      signal,
      method: body === undefined ? 'GET' : 'POST',
      headers: { ...headers, 'accept-encoding': 'gzip', 'x-forwarded-for': client },
    });
    sending.on('error', onFailure).end(body && own(body));
    const [response] = (await once(sending, 'response')) as [IncomingMessage];
    const { statusCode } = response.resume();
    if (statusCode !== 200 && statusCode !== 304) throw new Error(`${path} got ${statusCode}.`);
    return response;
  }

  const stream = await send({ path: STREAM_PATH, headers: {} });
  finished(stream).then(() => onFailure(new Error('A stream ended.')), onFailure);
  return (asked) =>
    send(asked)
      .then((response) => finished(response))
      .catch(onFailure);
}
