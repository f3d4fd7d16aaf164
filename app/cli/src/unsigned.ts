import {
  appendTransactionMessageInstructions,
  compileTransaction,
  createTransactionMessage,
  getBase58Decoder,
  getTransactionEncoder,
  pipe,
  setTransactionMessageFeePayer,
  setTransactionMessageLifetimeUsingBlockhash,
} from '@solana/kit';
import type { Action, Trine } from '@trine/sdk';

/** An action for a multisig to import. It has no compute budget: a CPI cannot set one. */
export async function unsignedTransaction(trine: Trine, action: Action): Promise<string> {
  const { value: lifetime } = await trine.rpc.getLatestBlockhash().send();
  const message = pipe(
    createTransactionMessage({ version: 'legacy' }),
    (it) => setTransactionMessageFeePayer(action.payer.address, it),
    (it) => setTransactionMessageLifetimeUsingBlockhash(lifetime, it),
    (it) => appendTransactionMessageInstructions(action.instructions, it),
  );
  return getBase58Decoder().decode(getTransactionEncoder().encode(compileTransaction(message)));
}
