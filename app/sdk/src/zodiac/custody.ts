import type { Address, Instruction, TransactionSigner } from '@solana/kit';
import type { Trine } from '../client';
import { escrowAddress, heldNftAccount, type Nft, nftToken } from '../nfts';
import type { Signed } from '../send/action';
import { receivingAccount } from '../tokens';
import { fieldAddress } from './addresses';
import { fetchCard } from './cards';
import type { Card } from './generated';
import { fetchState, type ZodiacState } from './state';

export interface CardAction extends Signed {
  readonly mint: Address;
}

type Custody = Record<'card' | 'nftMint' | 'nftToken' | 'escrow', Address>;

export function readCard(trine: Trine, mint: Address): Promise<[ZodiacState, Nft<Card>]> {
  return Promise.all([fetchState(trine), fetchCard(trine, mint)]);
}

/** The accounts that move a card from `holder`'s wallet into the game. */
export async function depositAccounts(
  trine: Trine,
  { address, mint }: Nft<Card>,
  holder: Address,
): Promise<Custody> {
  return {
    card: address,
    nftMint: mint,
    nftToken: await heldNftAccount(trine, holder, mint),
    escrow: await escrowAddress(trine, 'zodiac', mint),
  };
}

/** The accounts that give a card to `recipient`, and the instructions that must come first. */
export async function releaseAccounts(
  trine: Trine,
  { address, mint }: Nft<Card>,
  recipient: Address,
  payer: TransactionSigner,
): Promise<{ custody: Custody; opening: Instruction[] }> {
  const receiving = await receivingAccount(trine, payer, recipient, nftToken(mint));
  return {
    custody: {
      card: address,
      nftMint: mint,
      nftToken: receiving.address,
      escrow: await escrowAddress(trine, 'zodiac', mint),
    },
    opening: receiving.opening,
  };
}

/** The accounts that show `owner`'s right to a card, wherever it is. */
export async function whereabouts(
  trine: Trine,
  { address, mint, data }: Nft<Card>,
  owner: Address,
): Promise<{ card: Address; nftToken?: Address; field?: Address }> {
  const { place } = data.state;
  switch (place.__kind) {
    case 'Wallet':
      return { card: address, nftToken: await heldNftAccount(trine, owner, mint) };
    case 'Field':
      return { card: address, field: await fieldAddress(trine, place.seating.field) };
    case 'Market':
      return { card: address };
  }
}
