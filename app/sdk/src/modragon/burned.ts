// Eggs that their holders burned before they hatched.

import { type Address, isSome } from '@solana/kit';
import { fetchRawAccounts, findAccounts } from '../accounts';
import { inProgram, type Trine } from '../client';
import { type Action, actionOf, type Signed } from '../send/action';
import { readMint } from '../tokens';
import { creatureAddress } from './addresses';
import { getCloseBurnedEggInstruction } from './generated';
import { accounts, creatureOffsets } from './generated/catalog';

/** The mints of the burned eggs whose draws are still pending. */
export async function findBurnedEggs(trine: Trine): Promise<Address[]> {
  const unhatched = { offset: creatureOffsets.dragon, bytes: Uint8Array.of(0) };
  const eggs = await findAccounts(trine, accounts.creature, {}, [unhatched]);
  const pending = eggs.flatMap(({ data }) => (isSome(data.draw) ? [data.mint] : []));
  const mints = await fetchRawAccounts(trine, pending);
  return pending.filter((_, at) => readMint(mints[at])?.supply === 0n);
}

/** Ends a burned egg's draw. Anyone may. */
export async function closeBurnedEgg(
  trine: Trine,
  { signer, mint }: Signed & { readonly mint: Address },
): Promise<Action> {
  const input = { creature: await creatureAddress(trine, mint), nftMint: mint };
  const instruction = getCloseBurnedEggInstruction(input, inProgram(trine, 'modragon'));
  return actionOf(trine, signer, "Close the burned egg's draw", instruction);
}
