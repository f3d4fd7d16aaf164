import { getTransferSolInstruction } from '@solana-program/system';
import type { Address, Instruction, TransactionSigner } from '@solana/kit';
import { fetchRawAccounts } from '../accounts';
import type { Trine } from '../client';
import { RentShortError } from './failure';
import { renewable } from './renew';
import { once } from './usage';

/**
 * A network refuses to pay SOL into an account that would still be under the minimum balance, as
 * an emptied wallet can be after a rise in rent. That must not hold up an instruction that returns an
 * escrow's rent to another wallet, so `payer` makes up the minimum of any such account.
 */
export function coveringRent(
  trine: Trine,
  payer: TransactionSigner,
  instruction: Instruction,
  covered: readonly Address[] = [],
): Instruction {
  return renewable(instruction, async (error) => {
    if (!(error instanceof RentShortError) || covered.includes(error.account)) return undefined;
    const { account: destination } = error;
    if (!instruction.accounts?.some(({ address }) => address === destination)) return undefined;
    const [account] = await fetchRawAccounts(trine, [destination]);
    const least = await trine.rpc
      .getMinimumBalanceForRentExemption(BigInt(account?.data.length ?? 0))
      .send();
    const amount = least - (account?.lamports ?? 0n);
    if (amount <= 0n) return undefined;
    return [
      once(
        getTransferSolInstruction({ source: payer, destination, amount }),
        `rent ${destination}`,
      ),
      coveringRent(trine, payer, instruction, [...covered, destination]),
    ];
  });
}
