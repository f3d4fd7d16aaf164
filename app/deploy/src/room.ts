// Room for an upgrade. `anchor deploy` makes its own, but an upgrade through a multisig cannot.

import { SYSTEM_PROGRAM_ADDRESS } from '@solana-program/system';
import { AccountRole, getTupleEncoder, getU32Encoder, type TransactionSigner } from '@solana/kit';
import {
  type Action,
  actionOf,
  fetchRawAccounts,
  InputError,
  type Program,
  PROGRAM_TITLES,
  programDataAddress,
  programOf,
  type Trine,
  UPGRADEABLE_LOADER_ADDRESS,
} from '@trine/sdk';

/** ProgramData's tag, slot and upgrade authority, which come before the code. */
export const PROGRAM_HEADER_BYTES = 45;
/** The loader's `ExtendProgram`, and the least that it adds. */
const EXTEND_PROGRAM = 6;
const LEAST_GROWTH_BYTES = 10_240;

/** Grows a program's account to hold `bytes` of code, or gives `null` if it already does. */
export async function makeRoom(
  trine: Trine,
  { game, signer, bytes }: { game: Program; signer: TransactionSigner; bytes: number },
): Promise<Action | null> {
  const programData = await programDataAddress(trine, game);
  const [account] = await fetchRawAccounts(trine, [programData]);
  if (!account) throw new InputError(`${PROGRAM_TITLES[game]} is not deployed on this cluster.`);
  const lacking = bytes + PROGRAM_HEADER_BYTES - account.data.length;
  if (lacking <= 0) return null;

  const growth = Math.max(lacking, LEAST_GROWTH_BYTES);
  const payer = { address: signer.address, role: AccountRole.WRITABLE_SIGNER, signer };
  return actionOf(trine, signer, `${PROGRAM_TITLES[game]}: make room for ${growth} more bytes`, {
    programAddress: UPGRADEABLE_LOADER_ADDRESS,
    accounts: [
      { address: programData, role: AccountRole.WRITABLE },
      { address: programOf(trine, game), role: AccountRole.WRITABLE },
      { address: SYSTEM_PROGRAM_ADDRESS, role: AccountRole.READONLY },
      payer,
    ],
    data: getTupleEncoder([getU32Encoder(), getU32Encoder()]).encode([EXTEND_PROGRAM, growth]),
  });
}
