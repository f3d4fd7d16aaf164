import type { Address } from '@solana/kit';
import { fetchRawAccounts, InputError, readMint, readTokenAccount, type Trine } from '@trine/sdk';

/** Tokens sent to an account that is owned by a mint or by a token account are lost for good. */
export async function requireWallet(trine: Trine, address: Address): Promise<Address> {
  const [account] = await fetchRawAccounts(trine, [address]);
  const owner = readTokenAccount(account)?.owner;
  if (owner) throw new InputError(`${address} is a token account. Give its wallet, ${owner}.`);
  if (readMint(account) || account?.executable) {
    throw new InputError(`${address} is a mint or a program, not a wallet.`);
  }
  return address;
}
