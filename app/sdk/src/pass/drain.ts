import { getTransferSolInstruction } from '@solana-program/system';
import type { Trine } from '../client';
import { type Action, actionOf } from '../send/action';
import { solBalance } from '../tokens';
import { checkRecipient, type Transfer } from './transfers';

const FEE_LAMPORTS = 5_000n;

/** Empties a plain key that pays its own fee, such as a session's. It bids no priority fee, so that the sum is exact. */
export async function transferAllSol(trine: Trine, order: Transfer): Promise<Action> {
  const { signer: source, to: destination } = order;
  await checkRecipient(trine, order);
  const held = await solBalance(trine, source.address);
  const amount = held > FEE_LAMPORTS ? held - FEE_LAMPORTS : 0n;
  const transfer = getTransferSolInstruction({ source, destination, amount });
  const unhurried = { ...trine, priorityFee: { maxMicroLamports: 0n } };
  return actionOf(unhurried, source, 'Send all the SOL', transfer);
}
