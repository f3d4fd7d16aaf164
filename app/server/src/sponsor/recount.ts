// The chain outlives any database. Before a server first signs, what the sponsor paid today and the
// database does not know is added to the day's total, so a lost database does not renew the budget.

import type { Address, Signature } from '@solana/kit';
import { chainTime, type Trine, UnreadableError } from '@trine/sdk';

import { dayOf, type Ledger } from './ledger';

const PAGE = 1_000;

/** Gives the lamports that it added. */
export async function recount(trine: Trine, ledger: Ledger, sponsor: Address): Promise<bigint> {
  const day = dayOf(await chainTime(trine));
  let added = 0n;
  for (let before: Signature | undefined; ;) {
    const page = await trine.rpc
      .getSignaturesForAddress(sponsor, { commitment: 'confirmed', limit: PAGE, before })
      .send();
    const todays = page.filter(({ blockTime }) => blockTime === null || dayOf(blockTime) >= day);
    for (const signature of await ledger.unknown(todays.map((it) => it.signature))) {
      const lamports = await paidIn(trine, signature, sponsor);
      if (await ledger.restore(day, signature, lamports)) added += lamports;
    }
    if (todays.length < PAGE) return added;
    before = page.at(-1)?.signature;
  }
}

/** Nothing, in a transaction that someone else paid for, such as a deposit. */
async function paidIn({ rpc }: Trine, signature: Signature, sponsor: Address): Promise<bigint> {
  const found = await rpc
    .getTransaction(signature, {
      commitment: 'confirmed',
      encoding: 'json',
      maxSupportedTransactionVersion: 1,
    })
    .send();
  if (!found?.meta) throw new UnreadableError(signature, 'missing');
  if (found.transaction.message.accountKeys[0] !== sponsor) return 0n;
  const [before = 0n] = found.meta.preBalances;
  const [after = 0n] = found.meta.postBalances;
  return before > after ? before - after : 0n;
}
