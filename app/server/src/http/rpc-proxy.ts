import { deployedPrograms, type Deployment, programAddress, UnsupportedError } from '@trine/sdk';
import type { RpcCall, RpcPool } from '@trine/sdk/rpc';
import { type Context, Hono } from 'hono';

import { gzipOf, takesGzip } from './gzip';
import { readBody } from './request';
import { type Answer, readAnswer, SHARED_ID, textFor } from './rpc/answer';
import { askFrom, Floors } from './rpc/floors';
import type { SharedReads } from './rpc/shared-reads';
import type { Visitors } from './visitors';

/** What the SDK and wallets call. The studio pays for each request, so the rest stays closed. */
export const RPC_METHODS: ReadonlySet<unknown> = new Set([
  'getAccountInfo',
  'getBalance',
  'getBlockHeight',
  'getBlockTime',
  'getEpochInfo',
  'getFeeForMessage',
  'getFirstAvailableBlock',
  'getGenesisHash',
  'getHealth',
  'getLatestBlockhash',
  'getMinimumBalanceForRentExemption',
  'getMultipleAccounts',
  'getProgramAccounts',
  'getRecentPrioritizationFees',
  'getSignatureStatuses',
  'getSignaturesForAddress',
  'getSlot',
  'getTokenAccountBalance',
  'getTokenAccountsByOwner',
  'getTokenLargestAccounts',
  'getTokenSupply',
  'getTransaction',
  'getVersion',
  'isBlockhashValid',
  'sendTransaction',
  'simulateTransaction',
]);

const LEAST_GZIPPED_BYTES = 1_024;

export function rpcProxy(
  pool: RpcPool,
  deployment: Deployment,
  visitors: Visitors,
  reads: SharedReads,
): Hono {
  const programs = new Set<unknown>(
    deployedPrograms(deployment).map((program) => programAddress(deployment, program)),
  );
  const floors = new Floors();
  const whyRefused = ({ id, method, params = [] }: Record<string, unknown>): string | undefined => {
    if (typeof method !== 'string') return 'Send one JSON-RPC request at a time.';
    if (!RPC_METHODS.has(method)) return `This server does not offer ${method.slice(0, 40)}.`;
    // An endpoint answers such a request with silence or an HTTP error, and would be rested for it.
    const hasId = typeof id === 'string' || (Number.isSafeInteger(id) && Number(id) >= 0);
    if (!hasId || !Array.isArray(params)) return 'A request needs an id, and its params in a list.';
    const scansOurs = programs.has(params[0]);
    if (method === 'getProgramAccounts' && !scansOurs)
      return "Only the games' programs are listed.";
    return undefined;
  };

  return new Hono().post('/', async (c) => {
    const request = await readBody(c);
    const message = whyRefused(request);
    const refuse = (error: { code: number; message: string }): Response =>
      c.json({ jsonrpc: '2.0', id: request.id ?? null, error });
    if (message) return refuse({ code: -32601, message });
    // What was checked is what is sent: parsers differ on a repeated key.
    const { id, method, params } = request;
    const call = { id: SHARED_ID, method, ...(params !== undefined && { params }) } as RpcCall;
    const visitor = visitors.of(c);
    // Once, whether it is shared or has to wait for a node.
    visitor.onCall?.(call);
    // The visitor's own client tries again, and is charged for it.
    const options = { visitor: { id: visitor.id }, attempts: 1 };
    const ask = async (it: RpcCall): Promise<Answer> =>
      readAnswer(it, await pool.forward(it, options));
    try {
      const floor = floors.of(visitor.id);
      const answer = await reads.read(call, floor, () => askFrom(floor, call, ask));
      if (answer.confirms > 0) {
        floors.raise(visitor.id, answer.confirms);
        reads.confirmed(answer.confirms);
      }
      return await respond(c, textFor(id, answer));
    } catch (error) {
      if (!(error instanceof UnsupportedError)) throw error;
      return refuse({ code: error.code, message: error.message });
    }
  });
}

async function respond(c: Context, text: string): Promise<Response> {
  const plain = Buffer.from(text);
  const isGzipped = plain.length >= LEAST_GZIPPED_BYTES && takesGzip(c);
  const body = isGzipped ? await gzipOf(plain) : plain;
  return c.body(body, 200, {
    'content-type': 'application/json',
    'content-length': `${body.length}`,
    ...(isGzipped && { 'content-encoding': 'gzip' }),
  });
}
