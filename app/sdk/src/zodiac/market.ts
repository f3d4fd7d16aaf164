import { formatTokens } from '../amounts';
import type { Trine } from '../client';
import { InputError, isRefusal } from '../errors';
import type { Nft } from '../nfts';
import { type Action, actionOf } from '../send/action';
import { coveringRent } from '../send/rent';
import { inZodiac, playerAddress } from './addresses';
import { cardName, findCards } from './cards';
import { type CardAction, depositAccounts, readCard, releaseAccounts } from './custody';
import {
  type Card,
  Currency,
  getBuyCardInstruction,
  getDelistCardInstruction,
  getListCardInstruction,
  getRepriceCardInstruction,
  type Sale,
} from './generated';
import * as rules from './rules';
import type { Paying } from './shop';
import {
  currencyToken,
  gameAccounts,
  lessSlippage,
  openPlayer,
  payingAccounts,
  type ZodiacState,
} from './state';

export interface Asking {
  /** In base units of MST. */
  readonly price: bigint;
  /**
   * The least USDT to accept after the fee, or `null` to take MST only. By default, 2% under what
   * the current rate gives, or MST only if there is no rate.
   */
  readonly minUsdtProceeds?: bigint | null;
}

/** The price and how it divides, in MST, with the least USDT that the seller signs. */
export interface ListingQuote extends Sale, Required<Asking> {}

export interface CardPurchase extends CardAction, Paying {
  /** In base units of the currency. By default, the price now: pass the one that the buyer saw. */
  readonly maxCost?: bigint;
  /** By default, the card's attack now: pass the one that the buyer saw. */
  readonly minAttackMilli?: bigint;
}

export interface ListedCard extends Nft<Card>, Required<Asking> {}

/** Every card for sale, cheapest first. Its seller is its `data.owner`. */
export async function findListings(trine: Trine): Promise<ListedCard[]> {
  const cards = await findCards(trine, { place: 'market' });
  return cards
    .map((card) => ({ ...card, ...rules.listingOf(card.data.state) }))
    .sort((a, b) => Number(a.price - b.price) || (a.mint < b.mint ? -1 : 1));
}

export function quoteListing({ config, ledger, now }: ZodiacState, asking: Asking): ListingQuote {
  const { price } = asking;
  if (price <= 0n) throw new InputError('Enter a price above zero.');
  const saleIn = (currency: Currency): Sale =>
    rules.saleAt(price, currency, ledger.data.books.usdtRate, config.data.setup.terms, now);
  const leastUsdt = (): bigint | null => {
    try {
      return lessSlippage(saleIn(Currency.Usdt).proceeds);
    } catch (error) {
      if (isRefusal(error, 'NoUsdtRate')) return null;
      throw error;
    }
  };
  const { minUsdtProceeds = leastUsdt() } = asking;
  return { ...saleIn(Currency.Mst), price, minUsdtProceeds };
}

/** What a listed card costs in `currency`. Throws the reason that it cannot be bought so. */
export function quotePurchase(
  { config, ledger, now }: ZodiacState,
  card: Card,
  currency: Currency = Currency.Mst,
): Sale {
  const { usdtRate } = ledger.data.books;
  return rules.listingQuote(
    rules.listingOf(card.state),
    currency,
    usdtRate,
    config.data.setup.terms,
    now,
  );
}

async function describeOffer(
  trine: Trine,
  { config }: ZodiacState,
  card: Card,
  price: bigint,
): Promise<string> {
  const mst = await currencyToken(trine, config.data, Currency.Mst);
  return `the ${cardName(card.state.stats)} at ${formatTokens(price, mst)}`;
}

/** The game holds the card's NFT until it is sold or delisted. */
export async function listCard(trine: Trine, offer: CardAction & Asking): Promise<Action> {
  const { signer, mint, price } = offer;
  const [state, card] = await readCard(trine, mint);
  rules.checkInWallet(card.data.state);
  const { player, opening } = await openPlayer(trine, signer);
  const instruction = getListCardInstruction(
    {
      owner: signer,
      config: state.config.address,
      player,
      ...(await depositAccounts(trine, card, signer.address)),
      listing: quoteListing(state, offer),
    },
    inZodiac(trine),
  );
  const label = `List ${await describeOffer(trine, state, card.data, price)}`;
  return actionOf(trine, signer, label, ...opening, instruction);
}

/** A listing that takes MST only goes on doing so, unless `minUsdtProceeds` is given. */
export async function repriceCard(trine: Trine, offer: CardAction & Asking): Promise<Action> {
  const { signer, mint, price } = offer;
  const [state, card] = await readCard(trine, mint);
  const mstOnly = rules.listingOf(card.data.state).minUsdtProceeds === null;
  const { minUsdtProceeds = mstOnly ? null : undefined } = offer;
  const listing = quoteListing(state, { price, minUsdtProceeds });
  const instruction = getRepriceCardInstruction(
    { owner: signer, config: state.config.address, card: card.address, listing },
    inZodiac(trine),
  );
  const label = `Reprice ${await describeOffer(trine, state, card.data, price)}`;
  return actionOf(trine, signer, label, instruction);
}

export async function delistCard(trine: Trine, { signer, mint }: CardAction): Promise<Action> {
  const [state, card] = await readCard(trine, mint);
  rules.listingOf(card.data.state);
  const { custody, opening } = await releaseAccounts(trine, card, signer.address, signer);
  const instruction = getDelistCardInstruction(
    { owner: signer, config: state.config.address, ...custody },
    inZodiac(trine),
  );
  const label = `Delist the ${cardName(card.data.state.stats)}`;
  return actionOf(trine, signer, label, ...opening, instruction);
}

export async function buyCard(trine: Trine, purchase: CardPurchase): Promise<Action> {
  const { signer, mint, currency = Currency.Mst } = purchase;
  const [state, card] = await readCard(trine, mint);
  const {
    owner: seller,
    state: { stats },
  } = card.data;
  const { cost } = quotePurchase(state, card.data, currency);
  const { maxCost = cost, minAttackMilli = stats.attackMilli } = purchase;
  const { custody, opening } = await releaseAccounts(trine, card, signer.address, signer);
  const instruction = getBuyCardInstruction(
    {
      buyer: signer,
      seller,
      ...gameAccounts(state),
      sellerPlayer: await playerAddress(trine, seller),
      ...custody,
      ...(await payingAccounts(trine, state.config.data, signer.address, currency, cost)),
      offer: { currency, maxCost, minAttackMilli },
    },
    inZodiac(trine),
  );
  return actionOf(
    trine,
    signer,
    `Buy the ${cardName(stats)}`,
    ...opening,
    coveringRent(trine, signer, instruction),
  );
}
