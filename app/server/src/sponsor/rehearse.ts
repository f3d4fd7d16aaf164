import { SYSTEM_PROGRAM_ADDRESS } from '@solana-program/system';
import { type Address, getBase64EncodedWireTransaction } from '@solana/kit';
import { fetchRawAccounts, type Trine } from '@trine/sdk';

import type { Inspected } from './inspect';
import { notCovered, OUT_OF_SOL, Refusal } from './refusal';

/** Rent is charged on an account's data and on 128 bytes more. */
const [EMPTY_ACCOUNT_BYTES, TOKEN_ACCOUNT_BYTES] = [128n, 128n + 165n];

/**
 * Simulates a transaction that the sponsor has not signed, since an RPC server could send one that
 * it has. Refuses one that fails, and a top-up that is handed on or kept in place of paying rent.
 */
export async function rehearse(
  trine: Trine,
  sponsor: Address,
  { transaction, writable, feeLamports, topUpLamports }: Inspected,
  payees: readonly Address[],
): Promise<void> {
  const watched = topUpLamports > 0n ? writable : [];
  const [[own, ...before], least, { value }] = await Promise.all([
    fetchRawAccounts(trine, [sponsor, ...watched]),
    trine.rpc.getMinimumBalanceForRentExemption(0n).send(),
    trine.rpc
      .simulateTransaction(getBase64EncodedWireTransaction(transaction), {
        accounts: { addresses: watched, encoding: 'base64' },
        commitment: 'confirmed',
        encoding: 'base64',
        replaceRecentBlockhash: true,
      })
      .send(),
  ]);
  if ((own?.lamports ?? 0n) < feeLamports + topUpLamports + least) {
    throw new Refusal('day-budget', OUT_OF_SOL);
  }
  if (value.err) {
    const message = 'The transaction would fail, so nothing was sent. Check it, and try again.';
    throw new Refusal('would-fail', message);
  }

  // What a pass pays unasked is rent only for a token account. The rest it could take back at once.
  const unasked = (least * TOKEN_ACCOUNT_BYTES) / EMPTY_ACCOUNT_BYTES;
  const rent = watched.reduce((sum, address, index) => {
    const account = value.accounts[index];
    const gain = (account?.lamports ?? 0n) - (before[index]?.lamports ?? 0n);
    if (gain <= 0n || account?.owner === SYSTEM_PROGRAM_ADDRESS) return sum;
    return sum + (payees.includes(address) && gain > unasked ? unasked : gain);
  }, 0n);
  // The player's own account must keep its minimum balance too.
  if (topUpLamports > rent + least) {
    throw notCovered('it asks for more SOL than its rent needs');
  }
}
