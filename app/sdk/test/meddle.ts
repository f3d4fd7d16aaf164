import {
  createDefaultRpcTransport,
  createSolanaRpcFromTransport,
  type RpcTransport,
} from '@solana/kit';
import type { Stack } from '@trine/demo';
import { createTrine, type TrineOptions } from '@trine/sdk';

export type Meddle = (
  method: string,
  forward: () => Promise<unknown>,
  params: unknown[],
) => unknown;

/** A client whose requests pass through `meddle` on their way to the chain. */
export function meddledClient(stack: Stack, meddle: Meddle, options: Partial<TrineOptions> = {}) {
  const real = createDefaultRpcTransport({ url: stack.rpcUrl });
  const transport = async (request: Parameters<RpcTransport>[0]) => {
    const { method, params } = request.payload as { method: string; params: unknown[] };
    return await meddle(method, () => real(request), params);
  };
  const rpc = createSolanaRpcFromTransport(transport as RpcTransport);
  return createTrine({ rpc, deployment: stack.deployment, ...options });
}

/** Makes a blockhash run out within a few slots. */
export async function nearlyExpired(forward: () => Promise<unknown>) {
  const answer = (await forward()) as {
    result: { value: { blockhash: string; lastValidBlockHeight: bigint } };
  };
  answer.result.value.lastValidBlockHeight -= 148n;
  return answer;
}
