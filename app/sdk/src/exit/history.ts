import type { Address } from '@solana/kit';
import type { Trine } from '../client';
import { ifUnsupported } from '../rpc/unsupported';
import { ANY_VERSION, whyUnreadable } from '../transactions';

export const TRANSACTIONS_TO_READ = 200;
const TRANSACTIONS_AT_ONCE = 5;

/**
 * Each program once, newest first. Anyone can name a wallet in a transaction to a lookalike of a
 * game, and the exit would then sign for it. So only what the wallet itself signed counts.
 */
export async function* programsCalledBy(
  { rpc }: Trine,
  wallet: Address,
): AsyncGenerator<Address[]> {
  const config = { ...ANY_VERSION, encoding: 'json' } as const;
  const history = await rpc
    .getSignaturesForAddress(wallet, { commitment: 'confirmed', limit: TRANSACTIONS_TO_READ })
    .send()
    .catch(ifUnsupported(() => []));
  const unread = history.filter(({ err }) => !err);
  const seen = new Set<Address>();
  while (unread.length > 0) {
    const transactions = await Promise.all(
      unread.splice(0, TRANSACTIONS_AT_ONCE).map(({ signature }) =>
        rpc
          .getTransaction(signature, config)
          .send()
          .catch((error: unknown) => {
            if (whyUnreadable(error)) return null;
            throw error;
          }),
      ),
    );
    const called = transactions.flatMap((it) => {
      if (!it) return [];
      const { accountKeys, header, instructions } = it.transaction.message;
      if (!accountKeys.slice(0, header.numRequiredSignatures).includes(wallet)) return [];
      return instructions.flatMap(({ programIdIndex }) => accountKeys[programIdIndex] ?? []);
    });
    const fresh = [...new Set(called)].filter((program) => !seen.has(program));
    for (const program of fresh) seen.add(program);
    yield fresh;
  }
}
