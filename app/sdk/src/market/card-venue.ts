// Cards are listed on Zodiac's own market. The market program adds offers, which it fills there.

import type { Account, Address, TransactionSigner } from '@solana/kit';
import { findAccounts } from '../accounts';
import { formatTokens } from '../amounts';
import type { Trine } from '../client';
import { fetchConfig } from '../config';
import type { Token } from '../deployment';
import { escrowAddress } from '../nfts';
import { type Action, actionOf } from '../send/action';
import { ledgerAddress, playerAddress } from '../zodiac/addresses';
import { claimCredit } from '../zodiac/books';
import { fetchCard, findCards } from '../zodiac/cards';
import { type Card, Currency } from '../zodiac/generated';
import { accounts } from '../zodiac/generated/catalog';
import { buyCard, delistCard, listCard, repriceCard } from '../zodiac/market';
import { listingOf } from '../zodiac/rules';
import { currencyToken, fetchPlayer } from '../zodiac/state';
import { getAcceptCardOfferInstruction } from './generated';
import { cardItem, type ItemOf } from './items';
import { cancelNftOffer, offerForNft, openOffers, whyClosed, winnings } from './offers';
import * as rules from './rules';
import { fetchStall, inMarket, marketEscrowAddress } from './stalls';
import type { Claim, Listing, Offer, Terms } from './types';
import type { ListingSearch, Proceeds, Venue } from './venue';

const kind = 'card';

async function terms(trine: Trine): Promise<Terms> {
  const [{ data }, offersClosed] = await Promise.all([
    fetchConfig(trine, 'zodiac'),
    whyClosed(trine, kind),
  ]);
  const paused = data.governance.paused ? 'The game is paused. Delisting still works.' : null;
  return {
    kind,
    token: await currencyToken(trine, data, Currency.Mst),
    feeBps: rules.feeBps(),
    royaltyBps: 0,
    listingsClosed: paused,
    offersClosed: offersClosed ?? paused,
  };
}

export function cardListing(card: Account<Card>, token: Token): Listing {
  const { owner: seller, mint, state } = card.data;
  const { price } = listingOf(state);
  const asking = { token, price, royaltyBps: 0, quote: rules.saleAt(price, 0) };
  const item = cardItem({ ...card, mint });
  return { address: card.address, kind, item, seller, ...asking, blocked: null };
}

async function listings(trine: Trine, { seller, id }: ListingSearch): Promise<Listing[]> {
  const found = await (seller || id
    ? findAccounts(trine, accounts.card, { owner: seller, mint: id })
    : findCards(trine, { place: 'market' }));
  const cards = found.filter(({ data }) => data.state.place.__kind === 'Market');
  if (cards.length === 0) return [];
  const token = await currencyToken(trine, (await fetchConfig(trine, 'zodiac')).data, Currency.Mst);
  return cards.map((card) => cardListing(card, token));
}

async function credits(trine: Trine, wallet: Address): Promise<Claim[]> {
  const player = await fetchPlayer(trine, wallet);
  if (!player) return [];
  const { creditMst, creditUsdt } = player.data.purse;
  const owed = [
    { currency: Currency.Mst, amount: creditMst },
    { currency: Currency.Usdt, amount: creditUsdt },
  ].filter(({ amount }) => amount > 0n);
  if (owed.length === 0) return [];
  const { data } = await fetchConfig(trine, 'zodiac');
  return Promise.all(
    owed.map(async ({ currency, amount }): Promise<Claim> => {
      const token = await currencyToken(trine, data, currency);
      return { type: 'proceeds', address: player.address, of: { kind, id: null }, token, amount };
    }),
  );
}

async function claimProceeds(
  trine: Trine,
  signer: TransactionSigner,
  { token }: Proceeds,
): Promise<Action> {
  const { mstMint } = (await fetchConfig(trine, 'zodiac')).data.setup;
  const currency = token.address === mstMint ? Currency.Mst : Currency.Usdt;
  return claimCredit(trine, { signer, currency });
}

/** Lists the card at the offer's price, and has the market buy it, in one transaction. */
async function accept(
  trine: Trine,
  signer: TransactionSigner,
  { id: mint, name }: ItemOf<'card'>,
  { address: offer, price }: Offer,
): Promise<Action> {
  const [stall, zodiac, card] = await Promise.all([
    fetchStall(trine, 'zodiac'),
    fetchConfig(trine, 'zodiac'),
    fetchCard(trine, mint),
  ]);
  const ask = card.data.state.place.__kind === 'Market' ? repriceCard : listCard;
  const listing = await ask(trine, { signer, mint, price, minUsdtProceeds: null });
  const instruction = getAcceptCardOfferInstruction(
    {
      ...stall.accounts,
      seller: signer,
      offer,
      vault: stall.data.vault,
      nftMint: mint,
      escrow: await marketEscrowAddress(trine, mint),
      card: card.address,
      zodiacProgram: stall.data.program,
      zodiacConfig: zodiac.address,
      zodiacLedger: await ledgerAddress(trine),
      sellerPlayer: await playerAddress(trine, signer.address),
      zodiacEscrow: await escrowAddress(trine, 'zodiac', mint),
      zodiacVault: zodiac.data.setup.mstVault,
      currencyMint: stall.token.address,
      tokenProgram: stall.token.program,
    },
    inMarket(trine),
  );
  const proceeds = formatTokens(rules.saleAt(price, 0).proceeds, stall.token);
  const label = `Sell the ${name}, for ${proceeds} to claim`;
  return actionOf(trine, signer, label, ...listing.instructions, instruction);
}

export const cardVenue: Venue<ItemOf<'card'>> = {
  terms,
  listings: (trine, _, search) => listings(trine, search),
  offers: (trine, _, buyer) => openOffers(trine, kind, buyer),
  claims: async (trine, _, wallet) =>
    (await Promise.all([credits(trine, wallet), winnings(trine, kind, wallet)])).flat(),
  list: (trine, signer, { id }, price) => listCard(trine, { signer, mint: id, price }),
  reprice: (trine, signer, { id }, price) => repriceCard(trine, { signer, mint: id, price }),
  delist: (trine, signer, { id }) => delistCard(trine, { signer, mint: id }),
  buy: (trine, signer, { id, nft }, { price }) => {
    const minAttackMilli = nft.data.state.stats.attackMilli;
    return buyCard(trine, { signer, mint: id, maxCost: price, minAttackMilli });
  },
  offer: offerForNft,
  cancel: cancelNftOffer,
  accept,
  claimProceeds,
};
