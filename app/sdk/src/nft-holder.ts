import type { Address } from '@solana/kit';
import { fetchRawAccounts } from './accounts';
import type { Trine } from './client';
import { ifUnsupported } from './rpc/unsupported';
import { readTokenAccount } from './tokens';
import { ANY_VERSION } from './transactions';

const TRANSACTIONS_TO_READ = 5;

/** The wallet that holds an NFT, or `null` if it was burned or the endpoints cannot find it. */
export async function findNftHolder(trine: Trine, mint: Address): Promise<Address | null> {
  const candidates = await largestAccounts(trine, mint)
    .catch(ifUnsupported(() => recentAccounts(trine, mint)))
    .catch(ifUnsupported(() => []));
  const accounts = (await fetchRawAccounts(trine, candidates)).map(readTokenAccount);
  return accounts.find((it) => it?.mint === mint && it.amount === 1n)?.owner ?? null;
}

async function largestAccounts({ rpc }: Trine, mint: Address): Promise<Address[]> {
  const { value } = await rpc.getTokenLargestAccounts(mint, { commitment: 'confirmed' }).send();
  return value.filter(({ amount }) => amount === '1').map(({ address }) => address);
}

/** Opening a token account names its mint, so the holder's is in the mint's latest transactions. */
async function recentAccounts({ rpc }: Trine, mint: Address): Promise<Address[]> {
  const history = await rpc
    .getSignaturesForAddress(mint, { commitment: 'confirmed', limit: TRANSACTIONS_TO_READ })
    .send();
  const config = { ...ANY_VERSION, encoding: 'json' } as const;
  const transactions = await Promise.all(
    history.map(({ signature }) => rpc.getTransaction(signature, config).send()),
  );
  const named = transactions.flatMap((it) => [
    ...(it?.transaction.message.accountKeys ?? []),
    ...(it?.meta?.loadedAddresses?.writable ?? []),
  ]);
  return [...new Set(named)];
}
