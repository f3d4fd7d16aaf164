// Dragons, eggs and Counters, which the market program holds while they are listed.

import {
  type Account,
  type Address,
  type Instruction,
  type TransactionSigner,
  unwrapOption,
} from '@solana/kit';
import { chainTime, fetchMaybeAccount, findAccounts } from '../accounts';
import { formatTokens } from '../amounts';
import type { Trine } from '../client';
import { configAddress, fetchConfig } from '../config';
import type { Token } from '../deployment';
import { TrineError } from '../errors';
import { heldNftAccount, nftToken } from '../nfts';
import { type Action, actionOf } from '../send/action';
import { once } from '../send/usage';
import { fetchToken, receivingAccount, requireBalance } from '../tokens';
import * as client from './generated';
import { accounts, listingOffsets } from './generated/catalog';
import { type ItemOf, withItems } from './items';
import { GAME_OF_KIND, hasMarket } from './kinds';
import { cancelNftOffer, claimLabel, offerForNft, openOffers, whyClosed, winnings } from './offers';
import * as rules from './rules';
import {
  fetchStall,
  inMarket,
  KIND_CODES,
  KIND_NAMES,
  listingAddress,
  marketConfigAddress,
  marketEscrowAddress,
  type OpenStall,
  till,
} from './stalls';
import { wantsAsSeen, whyUntradable } from './traits';
import type { Claim, Item, Listing, Offer, Terms } from './types';
import type { ListingSearch, Proceeds, Venue } from './venue';

export type Listable = 'dragon' | 'egg' | 'counter';
type Held = ItemOf<Listable>;

const HATCHED = 'The egg has hatched since it was listed. Its seller can list the dragon instead.';

async function terms(trine: Trine, kind: Listable): Promise<Terms> {
  const [{ data }, closed] = await Promise.all([
    fetchConfig(trine, kind === 'counter' ? 'stargrid' : 'modragon'),
    whyClosed(trine, kind),
  ]);
  const mint = 'waterMint' in data.setup ? data.setup.waterMint : data.setup.currencyMint;
  return {
    kind,
    token: await fetchToken(trine, mint),
    feeBps: rules.feeBps(),
    royaltyBps: data.branding.royaltyBps,
    listingsClosed: closed,
    offersClosed: closed,
  };
}

async function findListingAccounts(
  trine: Trine,
  kind: Listable,
  sold: boolean,
  { seller, id }: ListingSearch,
): Promise<Account<client.Listing>[]> {
  if (!hasMarket(trine.deployment)) return [];
  const bytes = Uint8Array.of(KIND_CODES[kind], Number(sold));
  const kindAndSold = { offset: listingOffsets['state.kind'], bytes };
  return findAccounts(trine, accounts.listing, { seller, mint: id }, [kindAndSold]);
}

export async function listingsOf(
  trine: Trine,
  kind: Listable,
  unsold: readonly Account<client.Listing>[],
): Promise<Listing[]> {
  if (unsold.length === 0) return [];
  const [{ token }, pairs, now] = await Promise.all([
    fetchStall(trine, GAME_OF_KIND[kind]),
    withItems(trine, kind, unsold, ({ data }) => data.mint),
    chainTime(trine),
  ]);
  return pairs.map(([account, item]) => nftListing(account, item, token, now));
}

export function nftListing(
  { address, data: { seller, state } }: Account<client.Listing>,
  item: Item,
  token: Token,
  now: bigint,
): Listing {
  const { price, royaltyBps } = state;
  const [kind, quote] = [KIND_NAMES[state.kind], rules.saleAt(price, royaltyBps)];
  const blocked = item.kind === kind ? whyUntradable(item, now) : HATCHED;
  return { address, kind, item, seller, token, price, royaltyBps, quote, blocked };
}

export async function proceedsOf(
  trine: Trine,
  kind: Listable,
  sold: readonly Account<client.Listing>[],
): Promise<Claim[]> {
  if (sold.length === 0) return [];
  const { token } = await fetchStall(trine, GAME_OF_KIND[kind]);
  return sold.map(({ address, data: { mint, state } }) => ({
    type: 'proceeds',
    address,
    of: { kind, id: mint },
    token,
    amount: rules.saleAt(state.price, state.royaltyBps).proceeds,
  }));
}

/** The game's accounts that prove what the item is. Spread them in. */
async function proofOf(
  trine: Trine,
  item: Held,
): Promise<{ gameConfig: Address; nftState: Address; provider?: Address }> {
  return {
    gameConfig: await configAddress(trine, item.game),
    nftState: item.nft.address,
    provider: item.kind === 'egg' ? unwrapOption(item.nft.data.draw)?.provider : undefined,
  };
}

async function custody(
  trine: Trine,
  { id }: Held,
  token: Address,
): Promise<Record<'nftMint' | 'nftToken' | 'escrow', Address>> {
  return { nftMint: id, nftToken: token, escrow: await marketEscrowAddress(trine, id) };
}

async function ownListing(
  trine: Trine,
  { address }: TransactionSigner,
  { id }: Held,
): Promise<Account<client.Listing> | null> {
  return fetchMaybeAccount(trine, accounts.listing, await listingAddress(trine, id, address));
}

async function claiming(
  trine: Trine,
  seller: TransactionSigner,
  stall: OpenStall,
  listing: Address,
): Promise<Instruction[]> {
  const { address, opening } = await receivingAccount(trine, seller, seller.address, stall.token);
  const input = { ...stall.accounts, ...till(stall, address), seller, listing };
  const claim = client.getClaimProceedsInstruction(input, inMarket(trine));
  return [...opening, once(claim, `claim ${listing}`)];
}

async function list(
  trine: Trine,
  seller: TransactionSigner,
  item: Held,
  price: bigint,
): Promise<Action> {
  const [stall, game, earlier, token] = await Promise.all([
    fetchStall(trine, item.game),
    fetchConfig(trine, item.game),
    ownListing(trine, seller, item),
    heldNftAccount(trine, seller.address, item.id),
  ]);
  const { proceeds } = rules.saleAt(price, game.data.branding.royaltyBps);
  const instruction = client.getListInstruction(
    {
      ...stall.accounts,
      ...(await proofOf(trine, item)),
      ...(await custody(trine, item, token)),
      seller,
      listing: await listingAddress(trine, item.id, seller.address),
      ask: { kind: KIND_CODES[item.kind], price, minProceeds: proceeds },
    },
    inMarket(trine),
  );
  // This wallet sold it before, and that listing still holds the proceeds.
  const first = earlier ? await claiming(trine, seller, stall, earlier.address) : [];
  const label = `List the ${item.name} at ${formatTokens(price, stall.token)}`;
  return actionOf(trine, seller, label, ...first, instruction);
}

async function reprice(
  trine: Trine,
  seller: TransactionSigner,
  item: Held,
  price: bigint,
): Promise<Action> {
  rules.saleAt(price, 0);
  const { accounts, token } = await fetchStall(trine, item.game);
  const listing = await listingAddress(trine, item.id, seller.address);
  const instruction = client.getRepriceInstruction(
    { seller, config: accounts.config, listing, price },
    inMarket(trine),
  );
  const label = `Reprice the ${item.name} at ${formatTokens(price, token)}`;
  return actionOf(trine, seller, label, instruction);
}

/** The instructions that delist, and the token account that then holds the NFT. */
async function delisting(
  trine: Trine,
  seller: TransactionSigner,
  item: Held,
): Promise<{ token: Address; instructions: Instruction[] }> {
  const receiving = await receivingAccount(trine, seller, seller.address, nftToken(item.id));
  const instruction = client.getDelistInstruction(
    {
      ...(await custody(trine, item, receiving.address)),
      seller,
      config: await marketConfigAddress(trine),
      listing: await listingAddress(trine, item.id, seller.address),
    },
    inMarket(trine),
  );
  return { token: receiving.address, instructions: [...receiving.opening, instruction] };
}

async function delist(trine: Trine, seller: TransactionSigner, item: Held): Promise<Action> {
  const { instructions } = await delisting(trine, seller, item);
  return actionOf(trine, seller, `Delist the ${item.name}`, ...instructions);
}

async function buy(
  trine: Trine,
  buyer: TransactionSigner,
  item: Held,
  { address, price, blocked }: Listing,
): Promise<Action> {
  if (blocked !== null) throw new TrineError('not-ready', blocked);
  const [stall, listing, receiving] = await Promise.all([
    fetchStall(trine, item.game),
    fetchMaybeAccount(trine, accounts.listing, address),
    receivingAccount(trine, buyer, buyer.address, nftToken(item.id)),
  ]);
  if (!listing || listing.data.state.sold) {
    throw new TrineError('not-found', `The ${item.name} has been sold or delisted.`);
  }
  const cost = listing.data.state.price < price ? listing.data.state.price : price;
  const instruction = client.getBuyInstruction(
    {
      ...stall.accounts,
      ...(await proofOf(trine, item)),
      ...(await custody(trine, item, receiving.address)),
      ...till(stall, await requireBalance(trine, buyer.address, stall.token, cost)),
      buyer,
      listing: address,
      maxPrice: price,
      wants: wantsAsSeen(item),
    },
    inMarket(trine),
  );
  const label = `Buy the ${item.name} for ${formatTokens(price, stall.token)}`;
  return actionOf(trine, buyer, label, ...receiving.opening, instruction);
}

async function accept(
  trine: Trine,
  seller: TransactionSigner,
  item: Held,
  offer: Offer,
): Promise<Action> {
  const [stall, game, listing] = await Promise.all([
    fetchStall(trine, item.game),
    fetchConfig(trine, item.game),
    ownListing(trine, seller, item),
  ]);
  const { token, instructions: first } =
    listing && !listing.data.state.sold
      ? await delisting(trine, seller, item)
      : { token: await heldNftAccount(trine, seller.address, item.id), instructions: [] };
  const payout = await receivingAccount(trine, seller, seller.address, stall.token);
  const { proceeds } = rules.saleAt(offer.price, game.data.branding.royaltyBps);
  const instruction = client.getAcceptOfferInstruction(
    {
      ...stall.accounts,
      ...(await proofOf(trine, item)),
      ...(await custody(trine, item, token)),
      ...till(stall, payout.address),
      seller,
      offer: offer.address,
      minProceeds: proceeds,
    },
    inMarket(trine),
  );
  const label = `Sell the ${item.name}, and receive ${formatTokens(proceeds, stall.token)}`;
  return actionOf(trine, seller, label, ...first, ...payout.opening, instruction);
}

async function claimProceeds(
  trine: Trine,
  seller: TransactionSigner,
  claim: Proceeds,
): Promise<Action> {
  const stall = await fetchStall(trine, GAME_OF_KIND[claim.of.kind]);
  const instructions = await claiming(trine, seller, stall, claim.address);
  return actionOf(trine, seller, claimLabel(claim), ...instructions);
}

export const nftVenue: Venue<Held> = {
  terms,
  listings: async (trine, kind: Listable, search) =>
    listingsOf(trine, kind, await findListingAccounts(trine, kind, false, search)),
  offers: openOffers,
  claims: async (trine, kind: Listable, seller) => {
    const sold = await findListingAccounts(trine, kind, true, { seller });
    return [...(await proceedsOf(trine, kind, sold)), ...(await winnings(trine, kind, seller))];
  },
  list,
  reprice,
  delist,
  buy,
  offer: offerForNft,
  cancel: cancelNftOffer,
  accept,
  claimProceeds,
};
