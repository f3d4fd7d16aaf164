// Reading what planets sell for.

import { type Account, type Address, unwrapOption } from '@solana/kit';
import { fetchAccount, findAccounts } from '../accounts';
import type { Trine } from '../client';
import type { Token } from '../deployment';
import { TrineError } from '../errors';
import { NOBODY } from '../governance';
import { fetchToken } from '../tokens';
import { booksAddress } from './addresses';
import type { Cell, Hex, PlanetFunds, PlanetOffer, PlanetState } from './generated';
import { accounts, cellOffsets } from './generated/catalog';
import { fetchCell, hexName } from './map';
import { fetchStanding } from './players';
import * as rules from './rules';

export interface PlanetMarket {
  /** What planets sell for. */
  readonly token: Token;
  readonly vault: Address;
  readonly funds: PlanetFunds;
}

/** `null` until the studio opens the sale of planets. */
export async function fetchPlanetMarket(trine: Trine): Promise<PlanetMarket | null> {
  const books = await fetchAccount(trine, accounts.books, await booksAddress(trine));
  const { mint, vault, funds } = books.data.planetMarket;
  return mint === NOBODY ? null : { token: await fetchToken(trine, mint), vault, funds };
}

/** The planets for sale, cheapest first. */
export async function fetchPlanetListings(
  trine: Trine,
  where: { readonly owner?: Address } = {},
): Promise<Cell[]> {
  const listed = { offset: cellOffsets.listed, bytes: Uint8Array.of(1) };
  const cells = await findAccounts(trine, accounts.cell, where, [listed]);
  return cells.map(({ data }) => data).sort((a, b) => Number(a.price - b.price));
}

/** The offers for planets, highest first. An expired one stays until its maker cancels it. */
export async function fetchPlanetOffers(
  trine: Trine,
  where: { readonly buyer?: Address } = {},
): Promise<Account<PlanetOffer>[]> {
  const offers = await findAccounts(trine, accounts.planetOffer, where);
  return offers.sort((a, b) => Number(b.data.terms.price - a.data.terms.price));
}

export interface PlanetForSale {
  readonly cell: Cell;
  /** At the size that settling its owner gives it, as a sale or a mark does. */
  readonly planet: PlanetState;
  /** What a sale adds to the buyer's land. A stranger's mark keeps the rest. */
  readonly land: bigint;
}

/** A planet as a buyer would get it now, whether or not it is listed. */
export async function quotePlanetSale(trine: Trine, hex: Hex): Promise<PlanetForSale> {
  const cell = await fetchPlanetCell(trine, hex);
  const { world, player } = await fetchStanding(trine, cell.owner);
  const { moment, ledger } = world;
  const planet = rules.settledPlanet(moment, ledger, player.data.state, hex, cell.state);
  return { cell, planet, land: rules.ownersLand(planet) };
}

export async function fetchPlanetCell(
  trine: Trine,
  hex: Hex,
): Promise<Cell & { readonly state: PlanetState }> {
  const cell = await fetchCell(trine, hex);
  const state = cell && unwrapOption(cell.planet);
  if (!state) throw new TrineError('not-found', `There is no planet at ${hexName(hex)}.`);
  return { ...cell, state };
}
