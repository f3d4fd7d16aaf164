// The market program's offers, which are the same for every NFT until one is accepted.

import { randomBytes } from '@noble/hashes/utils.js';
import { type Account, type Address, getU64Decoder, type TransactionSigner } from '@solana/kit';
import { chainTime, findAccounts } from '../accounts';
import { formatTokens } from '../amounts';
import type { Trine } from '../client';
import { InputError } from '../errors';
import { NOBODY } from '../governance';
import { nftToken } from '../nfts';
import { type Action, actionOf } from '../send/action';
import { receivingAccount, requireBalance } from '../tokens';
import { describeWanted } from './describe';
import * as client from './generated';
import { accounts, offerOffsets } from './generated/catalog';
import { withItems } from './items';
import { GAME_OF_KIND, hasMarket } from './kinds';
import * as rules from './rules';
import {
  fetchMaybeMarketConfig,
  fetchMaybeStall,
  fetchStall,
  inMarket,
  KIND_CODES,
  marketConfigAddress,
  marketEscrowAddress,
  type NftKindName,
  noStall,
  offerAddress,
  till,
} from './stalls';
import { wantedOf, wantsOf } from './traits';
import type { Claim, Offer } from './types';
import type { Bid, OfferAction, Winnings } from './venue';

/** Why the program takes no new order for this kind, or `null`. */
export async function whyClosed(trine: Trine, kind: NftKindName): Promise<string | null> {
  const game = GAME_OF_KIND[kind];
  const [config, stall] = await Promise.all([
    fetchMaybeMarketConfig(trine),
    fetchMaybeStall(trine, game),
  ]);
  if (!config || !stall) return noStall(game);
  return config.data.governance.paused
    ? 'The market is paused. Delisting, cancelling and claiming still work.'
    : null;
}

async function findOfferAccounts(
  trine: Trine,
  kind: NftKindName,
  filled: boolean,
  buyer?: Address,
): Promise<Account<client.Offer>[]> {
  if (!hasMarket(trine.deployment)) return [];
  // `Wants` has its variants in the order of `Kind`.
  return findAccounts(trine, accounts.offer, { buyer }, [
    { offset: offerOffsets['state.filled'], bytes: Uint8Array.of(Number(filled)) },
    { offset: offerOffsets['state.wants'], bytes: Uint8Array.of(KIND_CODES[kind]) },
  ]);
}

export async function offersOf(
  trine: Trine,
  kind: NftKindName,
  found: readonly Account<client.Offer>[],
): Promise<Offer[]> {
  if (found.length === 0) return [];
  const { token } = await fetchStall(trine, GAME_OF_KIND[kind]);
  return found.map(({ address, data: { buyer, mint, state } }) => ({
    address,
    buyer,
    id: mint === NOBODY ? null : mint,
    wanted: wantedOf(state.wants),
    token,
    price: state.price,
    expiresAt: state.expiresAt,
  }));
}

export async function winningsOf(
  trine: Trine,
  kind: NftKindName,
  filled: readonly Account<client.Offer>[],
): Promise<Claim[]> {
  const pairs = await withItems(trine, kind, filled, ({ data }) => data.mint);
  return pairs.map(([{ address, data }, item]) => ({
    type: 'nft',
    address,
    item,
    price: data.state.price,
  }));
}

export async function openOffers(
  trine: Trine,
  kind: NftKindName,
  buyer?: Address,
): Promise<Offer[]> {
  return offersOf(trine, kind, await findOfferAccounts(trine, kind, false, buyer));
}

export async function winnings(trine: Trine, kind: NftKindName, buyer: Address): Promise<Claim[]> {
  return winningsOf(trine, kind, await findOfferAccounts(trine, kind, true, buyer));
}

export async function offerForNft(
  trine: Trine,
  signer: TransactionSigner,
  { price, expiresAt, wanted, item }: Bid,
): Promise<OfferAction> {
  if (wanted.kind === 'planet') throw new InputError('A planet is not an NFT.');
  const wants = wantsOf(wanted);
  const [stall, now] = await Promise.all([
    fetchStall(trine, GAME_OF_KIND[wanted.kind]),
    chainTime(trine),
  ]);
  rules.checkOffer(price, expiresAt, wants, now);
  const nonce = getU64Decoder().decode(randomBytes(8));
  const offer = await offerAddress(trine, signer.address, nonce);
  const instruction = client.getMakeOfferInstruction(
    {
      ...stall.accounts,
      ...till(stall, await requireBalance(trine, signer.address, stall.token, price)),
      buyer: signer,
      offer,
      nonce,
      mint: item?.id ?? null,
      price,
      expiresAt,
      wants,
    },
    inMarket(trine),
  );
  const what = item ? `the ${item.name}` : describeWanted(wanted);
  const label = `Offer ${formatTokens(price, stall.token)} for ${what}`;
  return Object.assign(actionOf(trine, signer, label, instruction), { offer });
}

export function cancelLabel({ price, token, wanted }: Offer): string {
  const noun = wanted.kind === 'counter' ? 'Counter' : wanted.kind;
  return `Take back the ${formatTokens(price, token)} offered for ${noun === 'egg' ? 'an' : 'a'} ${noun}`;
}

export async function cancelNftOffer(
  trine: Trine,
  signer: TransactionSigner,
  offer: Offer,
): Promise<Action> {
  const stall = await fetchStall(trine, GAME_OF_KIND[offer.wanted.kind]);
  const { address, opening } = await receivingAccount(trine, signer, signer.address, stall.token);
  const instruction = client.getCancelOfferInstruction(
    { ...stall.accounts, ...till(stall, address), buyer: signer, offer: offer.address },
    inMarket(trine),
  );
  return actionOf(trine, signer, cancelLabel(offer), ...opening, instruction);
}

export function claimLabel(claim: Claim): string {
  return claim.type === 'nft'
    ? `Collect the ${claim.item.name} that your offer bought`
    : `Claim ${formatTokens(claim.amount, claim.token)} from a sale`;
}

export async function claimNft(
  trine: Trine,
  signer: TransactionSigner,
  claim: Winnings,
): Promise<Action> {
  const mint = claim.item.id;
  const receiving = await receivingAccount(trine, signer, signer.address, nftToken(mint));
  const instruction = client.getClaimNftInstruction(
    {
      buyer: signer,
      config: await marketConfigAddress(trine),
      offer: claim.address,
      nftMint: mint,
      nftToken: receiving.address,
      escrow: await marketEscrowAddress(trine, mint),
    },
    inMarket(trine),
  );
  return actionOf(trine, signer, claimLabel(claim), ...receiving.opening, instruction);
}
