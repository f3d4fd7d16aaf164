import { batchOf, type RpcCall } from '@trine/sdk/rpc';

const ACCOUNTS_PER_UNIT = 25;

/** Roughly what providers charge, with a read of one account as 1. */
const COSTS = new Map([
  ['getProgramAccounts', 5],
  ['getTokenLargestAccounts', 5],
  ['getSignaturesForAddress', 2],
  ['getTokenAccountsByOwner', 2],
  ['sendTransaction', 2],
  ['simulateTransaction', 2],
]);

/** What a call takes from a visitor's allowance. */
export function costOf(call: RpcCall): number {
  return COSTS.get(call.method) ?? Math.max(1, Math.ceil(batchOf(call).length / ACCOUNTS_PER_UNIT));
}
