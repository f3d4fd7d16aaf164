import type { Address } from '@solana/kit';
import type { Trine } from '../client';
import { heldNftAccount } from '../nfts';
import type { Counter } from './generated';

/** The token account that shows a wallet to own a Counter. One in escrow for it needs none. */
export async function proofOfOwnership(
  trine: Trine,
  wallet: Address,
  { mint, heldFor }: Counter,
): Promise<Address | undefined> {
  return heldFor === wallet ? undefined : heldNftAccount(trine, wallet, mint);
}
