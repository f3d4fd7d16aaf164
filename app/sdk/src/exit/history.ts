import { AccountRole, type Address, getBase58Encoder, type Instruction } from '@solana/kit';
import type { Trine } from '../client';
import { ifUnsupported } from '../rpc/unsupported';
import { ANY_VERSION, whyUnreadable } from '../transactions';

export const TRANSACTIONS_TO_READ = 200;
const TRANSACTIONS_AT_ONCE = 5;

export interface Landed {
  readonly signers: readonly Address[];
  /** Their accounts' roles are not read. */
  readonly instructions: readonly Instruction[];
}

/** The latest transactions that name `address` and succeeded, newest first and a few at a time. */
export async function* historyOf({ rpc }: Trine, address: Address): AsyncGenerator<Landed[]> {
  const config = { ...ANY_VERSION, encoding: 'json' } as const;
  const history = await rpc
    .getSignaturesForAddress(address, { commitment: 'confirmed', limit: TRANSACTIONS_TO_READ })
    .send()
    .catch(ifUnsupported(() => []));
  const unread = history.filter(({ err }) => !err);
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
    yield transactions.flatMap((it): Landed[] => {
      if (!it || it.meta?.err) return [];
      const { accountKeys, header, instructions } = it.transaction.message;
      const { writable = [], readonly = [] } = it.meta?.loadedAddresses ?? {};
      const keys = [...accountKeys, ...writable, ...readonly];
      const read = instructions.flatMap(({ programIdIndex, accounts, data }): Instruction[] => {
        const programAddress = keys[programIdIndex];
        const named = accounts.flatMap((index) => keys[index] ?? []);
        const metas = named.map((address) => ({ address, role: AccountRole.READONLY }));
        return programAddress
          ? [{ programAddress, accounts: metas, data: getBase58Encoder().encode(data) }]
          : [];
      });
      return [{ signers: keys.slice(0, header.numRequiredSignatures), instructions: read }];
    });
  }
}

/**
 * Each program once, newest first. Anyone can name a wallet in a transaction to a lookalike of a
 * game, and the exit would then sign for it. So only what the wallet itself signed counts.
 */
export async function* programsCalledBy(trine: Trine, wallet: Address): AsyncGenerator<Address[]> {
  const seen = new Set<Address>();
  for await (const transactions of historyOf(trine, wallet)) {
    const called = transactions
      .filter(({ signers }) => signers.includes(wallet))
      .flatMap(({ instructions }) => instructions.map(({ programAddress }) => programAddress));
    const fresh = [...new Set(called)].filter((program) => !seen.has(program));
    for (const program of fresh) seen.add(program);
    yield fresh;
  }
}
