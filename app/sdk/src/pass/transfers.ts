// Moves SOL and NFTs: into a pass with a wallet as the signer, and out with the pass.

import { getTransferSolInstruction, SYSTEM_PROGRAM_ADDRESS } from '@solana-program/system';
import { AccountState, getTransferCheckedInstruction } from '@solana-program/token';
import type { Address, Instruction } from '@solana/kit';
import { fetchRawAccounts } from '../accounts';
import { formatSol } from '../amounts';
import type { Trine } from '../client';
import { InputError, TrineError } from '../errors';
import { heldNftAccount, nftToken } from '../nfts';
import { type Action, actionOf, type Signed } from '../send/action';
import { readTokenAccount, receivingAccount, solBalance } from '../tokens';
import type { PassHolding } from './types';

export interface Transfer extends Signed {
  /** A wallet or a pass. */
  readonly to: Address;
}

/** What goes to a token account, a mint or a program is lost. */
export async function checkRecipient(trine: Trine, { signer, to }: Transfer): Promise<void> {
  if (to === signer.address) throw new InputError('This would send it to where it already is.');
  const [account] = await fetchRawAccounts(trine, [to]);
  if (account && account.programAddress !== SYSTEM_PROGRAM_ADDRESS) {
    throw new InputError(`${to} is not a wallet or a pass. Give the owner's own address.`);
  }
}

export async function transferSol(
  trine: Trine,
  order: Transfer & { readonly lamports: bigint },
): Promise<Action> {
  const { signer, to, lamports } = order;
  if (lamports <= 0n) throw new InputError('Enter an amount above zero.');
  await checkRecipient(trine, order);
  const held = await solBalance(trine, signer.address);
  if (held < lamports) {
    const message = `This sends ${formatSol(lamports)}, and there is only ${formatSol(held)}.`;
    throw new TrineError('insufficient-sol', message);
  }
  const least = await trine.rpc.getMinimumBalanceForRentExemption(0n).send();
  if (lamports < held && held - lamports < least) {
    throw new InputError(`Leave at least ${formatSol(least)} for rent, or send it all.`);
  }
  const instruction = getTransferSolInstruction({
    source: signer,
    destination: to,
    amount: lamports,
  });
  return actionOf(trine, signer, `Send ${formatSol(lamports)}`, instruction);
}

/** Sends an NFT that the signer holds. One that a game holds must be taken back first. */
export async function transferNft(
  trine: Trine,
  order: Transfer & { readonly mint: Address },
): Promise<Action> {
  const { signer, mint } = order;
  await checkRecipient(trine, order);
  const account = await heldNftAccount(trine, signer.address, mint);
  const [stored] = await fetchRawAccounts(trine, [account]);
  if (readTokenAccount(stored)?.state === AccountState.Frozen) {
    throw new InputError('This NFT is frozen where it is, as a Driver always is. It cannot move.');
  }
  const token = { ...nftToken(mint), symbol: 'NFT', decimals: 0 };
  const instructions = await moving(trine, order, { account, token, amount: 1n });
  return actionOf(trine, signer, 'Send the NFT', ...instructions);
}

/** Opens the recipient's account if need be, and moves `amount` into it. */
export async function moving(
  trine: Trine,
  { signer, to }: Transfer,
  { account, token, amount }: Pick<PassHolding, 'account' | 'token' | 'amount'>,
): Promise<Instruction[]> {
  const { address: destination, opening } = await receivingAccount(trine, signer, to, token);
  const { address: mint, decimals, program: programAddress } = token;
  const input = { source: account, mint, destination, authority: signer, amount, decimals };
  return [...opening, getTransferCheckedInstruction(input, { programAddress })];
}
