// The keys that this browser has for its pass, and who pays its fees.

import type { Address, KeyPairSigner, TransactionSigner } from '@solana/kit';
import { SendError, type Sponsor, type Trine, solBalance } from '@trine/sdk';
import { type PassSigner, type Passkey, passSigner } from '@trine/sdk/pass';
import { shortAddress } from '../kit';
import type { SavedOwner, SavedPass } from '../wallet';
import { browserKey } from './browserKey';
import { passkeyOf } from './passkey';

/** What the browser's key is given for fees when there is no sponsor: some hundreds of actions. */
export const FEE_FLOAT_LAMPORTS = 5_000_000n;
/** Its rent-exempt minimum at the highest rent, and a few fees. */
export const LEAST_FEE_LAMPORTS = 1_000_000n;

/** Kept for this visit only, and never stored. */
let recoveryKey: KeyPairSigner | undefined;

export function holdRecoveryKey(key: KeyPairSigner | undefined): void {
  recoveryKey = key;
}

/** Stands for an owner that is not at hand, so that its actions can still be priced. */
function absent(address: Address, remedy: string): TransactionSigner {
  return { address, signTransactions: () => Promise.reject(new SendError('rejected', remedy)) };
}

function ownerOf(
  owner: SavedOwner,
  wallet: TransactionSigner | undefined,
): TransactionSigner | Passkey {
  if (owner.kind === 'passkey') return passkeyOf(owner.credential);
  const atHand = [wallet, recoveryKey].find((key) => key?.address === owner.id);
  const remedy =
    owner.kind === 'wallet'
      ? `This needs the wallet ${shortAddress(owner.id)}. Connect it on the pass's screen.`
      : "This needs your recovery file. Open it on the pass's screen.";
  return atHand ?? absent(owner.id, remedy);
}

/** With no sponsor the browser's key pays the fees or, while it has no SOL, a connected wallet does. */
export async function signerOf(
  trine: Trine,
  pass: SavedPass,
  wallet: TransactionSigner | undefined,
  sponsor: Sponsor | undefined,
): Promise<PassSigner> {
  const session = await browserKey(pass.address);
  const keys = { pass: pass.address, session, owner: ownerOf(pass.owner, wallet) };
  if (sponsor) return passSigner(trine, { ...keys, sponsor });
  const funded = (await solBalance(trine, session.address)) >= LEAST_FEE_LAMPORTS;
  return passSigner(trine, { ...keys, feePayer: funded ? session : (wallet ?? session) });
}
