import { type Action, type Trine, solBalance } from '@trine/sdk';
import { type PassSigner, type SessionTerms, openSession } from '@trine/sdk/pass';
import { browserKey } from './browserKey';
import { FEE_FLOAT_LAMPORTS } from './signer';

/** Gives this browser a session, in place of any that it has. With no sponsor it refills the key for fees. */
export async function renewSession(
  trine: Trine,
  signer: PassSigner,
  terms: SessionTerms,
): Promise<Action> {
  const { address: key } = await browserKey(signer.address);
  const [inPass, inKey] = await Promise.all([
    solBalance(trine, signer.address),
    solBalance(trine, key),
  ]);
  const refill =
    !signer.keys.sponsor && inKey < FEE_FLOAT_LAMPORTS && inPass > 3n * FEE_FLOAT_LAMPORTS;
  const feeLamports = refill ? FEE_FLOAT_LAMPORTS - inKey : undefined;
  return openSession(trine, { signer, key, terms, feeLamports });
}
