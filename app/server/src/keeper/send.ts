// Every transaction of the keeper's leaves through one of these two functions.

import type { Signature } from '@solana/kit';
import { type Action, CostLimitError, SendError, type Trine } from '@trine/sdk';

import type { KeeperContext } from './context';

const SIGNATURE_FEE = 5_000n;
const MAX_COMPUTE_UNITS = 1_400_000n;

/** Sends an action whose rent comes back to the keeper when the account that it opens is closed. */
export async function lend({ signal }: KeeperContext, action: Action): Promise<string> {
  return (await action.send({ abortSignal: signal })).signature;
}

/** Sends an action that should cost only its fee. Anything more comes out of the rent allowance. */
export async function send(context: KeeperContext, action: Action): Promise<string> {
  const { trine, rent, signal: abortSignal } = context;
  const highestFee =
    SIGNATURE_FEE + (MAX_COMPUTE_UNITS * trine.priorityFee.maxMicroLamports) / 1_000_000n;
  let estimate: bigint;
  try {
    return (await action.send({ abortSignal, maxLamports: highestFee })).signature;
  } catch (error) {
    if (!(error instanceof CostLimitError)) throw error;
    estimate = error.lamports;
  }

  const charge = rent.charge(estimate);
  try {
    const { signature } = await action.send({ abortSignal, maxLamports: estimate });
    // The keeper's other transactions move its balance during a simulation, and spoil the estimate.
    charge.lamports = (await rentPaidIn(trine, signature).catch(() => undefined)) ?? estimate;
    return signature;
  } catch (error) {
    if (!(error instanceof SendError && error.kind === 'unconfirmed')) charge.lamports = 0n;
    throw error;
  }
}

async function rentPaidIn({ rpc }: Trine, signature: Signature): Promise<bigint | undefined> {
  const transaction = await rpc
    .getTransaction(signature, {
      commitment: 'confirmed',
      encoding: 'base64',
      maxSupportedTransactionVersion: 1,
    })
    .send();
  if (!transaction?.meta) return undefined;
  const { preBalances, postBalances, fee } = transaction.meta;
  const paid = (preBalances[0] ?? 0n) - (postBalances[0] ?? 0n) - fee;
  return paid > 0n ? paid : 0n;
}
