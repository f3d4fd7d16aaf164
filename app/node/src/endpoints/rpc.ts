import { createSolanaRpcFromTransport, type RpcTransport } from '@solana/kit';
import { parseJsonWithBigInts, stringifyJsonWithBigInts } from '@solana/rpc-spec-types';
import { SendError, type TrineRpc } from '@trine/sdk';

import { redactor } from '../redact';
import { UpstreamError, type UpstreamOptions, Upstreams } from './upstreams';

/** JSON-RPC errors that describe the node, not the request: another node may do better. */
const NODE_IS_UNFIT = /^\s*\{[^[]{0,100}"error"\s*:\s*\{[^{]*"code"\s*:\s*(429|-32429|-32005)\b/;

/** Solana RPC endpoints with failover and backoff. Nothing that comes out holds their URLs. */
export class RpcPool {
  readonly #upstreams: Upstreams;
  readonly #redact: (text: string) => string;

  constructor(urls: readonly string[], options: UpstreamOptions = {}) {
    this.#upstreams = new Upstreams('RPC', urls, options);
    this.#redact = redactor(urls);
  }

  /** Sends a JSON-RPC request as it is. A signed transaction is safe to send twice. */
  async forward(body: string, signal?: AbortSignal): Promise<string> {
    const read = (status: number, text: string): string => {
      // Some providers give 400 with a JSON-RPC error, which is the request's fault.
      if (status !== 200 && status !== 400) throw new UpstreamError(`answered ${status}`);
      if (NODE_IS_UNFIT.test(text)) throw new UpstreamError('is overloaded or behind');
      const answers = [JSON.parse(text) as object].flat();
      if (!answers.every((it) => it instanceof Object && ('result' in it || 'error' in it))) {
        throw new UpstreamError('did not answer in JSON-RPC');
      }
      return answers.some((it) => 'error' in it) ? this.#redact(text) : text;
    };
    return (await this.#upstreams.ask({ body, signal, read })) as string;
  }

  /** A Kit client over these endpoints. Aborting `stop` ends every request that it has open. */
  client(stop?: AbortSignal): TrineRpc {
    const transport: RpcTransport = async <T>(request: Parameters<RpcTransport>[0]) => {
      stop?.throwIfAborted();
      try {
        const body = stringifyJsonWithBigInts(request.payload);
        return parseJsonWithBigInts(await this.forward(body, request.signal ?? stop)) as T;
      } catch (error) {
        throw error instanceof UpstreamError ? new SendError('rpc', error.message) : error;
      }
    };
    return createSolanaRpcFromTransport(transport);
  }
}
