import type { TransactionSigner } from '@solana/kit';
import {
  type PassAssets,
  type PassSigner,
  type PassState,
  fetchPass,
  fetchPassAssets,
  isPassSigner,
} from '@trine/sdk/pass';
import type { ReadOptions } from '../chain';
import { useMine } from '../wallet';

/** `null` if the chain has no such pass, as after a restart of the local one. */
export function usePassState(options?: ReadOptions): PassState | null {
  return useMine('pass/state', fetchPass, options);
}

export function usePassAssets(options?: ReadOptions): PassAssets {
  return useMine('pass/assets', fetchPassAssets, options);
}

/** The signer that the action flow gives while a pass is playing. */
export function asPass(signer: TransactionSigner): PassSigner {
  if (isPassSigner(signer)) return signer;
  throw new Error('Sign in to your pass first.');
}

/** Passkeys work on this site alone, so they are no way in once it is gone. */
export function needsSecondOwner({ owners }: PassState): boolean {
  return owners.every(({ kind }) => kind === 'passkey');
}
