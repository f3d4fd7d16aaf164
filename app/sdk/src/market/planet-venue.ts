// Planets are no NFTs, and StarGrid sells them itself.

import { type Address, type TransactionSigner, unwrapOption } from '@solana/kit';
import { fetchAccounts, findAccounts } from '../accounts';
import type { Trine } from '../client';
import { fetchConfig } from '../config';
import type { Token } from '../deployment';
import { InputError } from '../errors';
import { cellAddress } from '../stargrid/addresses';
import { accounts, cellOffsets } from '../stargrid/generated/catalog';
import { fetchPlanetMarket, fetchPlanetOffers } from '../stargrid/planet-market';
import * as sales from '../stargrid/planet-sales';
import { fetchPlayer } from '../stargrid/players';
import { planetSale, planetSaleFeeBps } from '../stargrid/rules';
import { fetchToken } from '../tokens';
import { type ItemOf, planetItems } from './items';
import type { Claim, Listing, Offer, SaleQuote, Terms } from './types';
import type { Bid, ListingSearch, OfferAction, Venue } from './venue';

const kind = 'planet';

export function quotePlanet(price: bigint): SaleQuote {
  return { price, royalty: 0n, ...planetSale(price) };
}

async function terms(trine: Trine): Promise<Terms> {
  const [{ data }, market] = await Promise.all([
    fetchConfig(trine, 'stargrid'),
    fetchPlanetMarket(trine),
  ]);
  const paused = data.governance.paused
    ? 'The game is paused. Delisting, cancelling and claiming still work.'
    : null;
  const closed = market ? paused : 'The studio has not opened the sale of planets.';
  return {
    kind,
    token: market?.token ?? (await fetchToken(trine, data.setup.waterMint)),
    feeBps: planetSaleFeeBps(),
    royaltyBps: 0,
    listingsClosed: closed,
    offersClosed: closed,
  };
}

export function planetListing(item: ItemOf<'planet'>, token: Token): Listing {
  const { owner: seller, price } = item.cell.data;
  const asking = { token, price, royaltyBps: 0, quote: quotePlanet(price) };
  return { address: item.id, kind, item, seller, ...asking, blocked: null };
}

async function listings(trine: Trine, { seller, id }: ListingSearch): Promise<Listing[]> {
  const market = await fetchPlanetMarket(trine);
  if (!market) return [];
  const listed = { offset: cellOffsets.listed, bytes: Uint8Array.of(1) };
  const cells = id
    ? (await fetchAccounts(trine, accounts.cell, [id])).filter((cell) => cell !== null)
    : await findAccounts(trine, accounts.cell, { owner: seller }, [listed]);
  const forSale = cells.filter(({ data }) => data.listed && (seller ?? data.owner) === data.owner);
  return planetItems(forSale).map((item) => planetListing(item, market.token));
}

async function offers(trine: Trine, buyer?: Address): Promise<Offer[]> {
  const market = await fetchPlanetMarket(trine);
  if (!market) return [];
  return Promise.all(
    (await fetchPlanetOffers(trine, { buyer })).map(async ({ address, data }): Promise<Offer> => {
      const { price, expiresAt, minLand, element } = data.terms;
      const hex = unwrapOption(data.terms.hex);
      return {
        address,
        buyer: data.buyer,
        id: hex && (await cellAddress(trine, hex)),
        wanted: { kind, element: unwrapOption(element) ?? undefined, minLand },
        token: market.token,
        price,
        expiresAt,
      };
    }),
  );
}

async function claims(trine: Trine, wallet: Address): Promise<Claim[]> {
  const player = await fetchPlayer(trine, wallet);
  const market = player?.data.proceeds ? await fetchPlanetMarket(trine) : null;
  if (!player || !market) return [];
  const { address, data } = player;
  const of = { kind, id: null } as const;
  return [{ type: 'proceeds', address, of, token: market.token, amount: data.proceeds }];
}

function offer(trine: Trine, signer: TransactionSigner, bid: Bid): Promise<OfferAction> {
  const { price, expiresAt, wanted, item } = bid;
  if (wanted.kind !== kind) throw new InputError('StarGrid itself sells only planets.');
  const hex = item?.kind === kind ? item.cell.data.hex : undefined;
  const { element, minLand } = wanted;
  return sales.offerForPlanet(trine, { signer, price, expiresAt, minLand, element, hex });
}

const list: Venue<ItemOf<'planet'>>['list'] = (trine, signer, { cell }, price) =>
  sales.listPlanet(trine, { signer, hex: cell.data.hex, price });

export const planetVenue: Venue<ItemOf<'planet'>> = {
  terms,
  listings: (trine, _, search) => listings(trine, search),
  offers: (trine, _, buyer) => offers(trine, buyer),
  claims: (trine, _, wallet) => claims(trine, wallet),
  list,
  reprice: list,
  delist: (trine, signer, { cell }) => sales.delistPlanet(trine, { signer, hex: cell.data.hex }),
  buy: (trine, signer, { cell, land }, { price }) =>
    sales.buyPlanet(trine, { signer, hex: cell.data.hex, maxPrice: price, minLand: land }),
  offer,
  cancel: (trine, signer, { address }) =>
    sales.cancelPlanetOffer(trine, { signer, offer: address }),
  accept: (trine, signer, { cell }, { address, price }) =>
    sales.acceptPlanetOffer(trine, { signer, offer: address, hex: cell.data.hex, minPrice: price }),
  claimProceeds: (trine, signer) => sales.claimPlanetProceeds(trine, { signer }),
};
