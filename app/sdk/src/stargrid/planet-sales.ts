// Selling and buying planets.

import { randomBytes } from '@noble/hashes/utils.js';
import { type Address, getU64Decoder } from '@solana/kit';
import { fetchMaybeAccount } from '../accounts';
import { formatTokens } from '../amounts';
import type { Trine } from '../client';
import { configAddress } from '../config';
import type { Token } from '../deployment';
import { TrineError } from '../errors';
import { type Action, actionOf, type Signed } from '../send/action';
import { receivingAccount, requireBalance } from '../tokens';
import {
  booksAddress,
  cellAddress,
  ledgerAddress,
  planetOfferAddress,
  planetVaultAddress,
  playerAddress,
} from './addresses';
import { elementToken } from './elements';
import * as client from './generated';
import { accounts } from './generated/catalog';
import { hexName } from './map';
import { fetchPlanetCell, fetchPlanetMarket, type PlanetMarket } from './planet-market';
import { fetchStanding } from './players';
import { here } from './world';

type OnPlanet = Signed & { readonly hex: client.Hex };
type OnOffer = Signed & { readonly offer: Address };
type Accounts<Name extends string> = Record<Name, Address>;

async function gameAccounts(trine: Trine): Promise<Accounts<'config' | 'books' | 'ledger'>> {
  return {
    config: await configAddress(trine, 'stargrid'),
    books: await booksAddress(trine),
    ledger: await ledgerAddress(trine),
  };
}

async function openMarket(trine: Trine): Promise<PlanetMarket> {
  const market = await fetchPlanetMarket(trine);
  if (market) return market;
  throw new TrineError('not-ready', 'The studio has not opened the sale of planets.');
}

function till(
  { token, vault }: PlanetMarket,
  walletTokens: Address,
): Accounts<'currencyMint' | 'vault' | 'walletTokens' | 'tokenProgram'> {
  return { currencyMint: token.address, vault, walletTokens, tokenProgram: token.program };
}

async function fetchOffer(trine: Trine, address: Address): Promise<client.PlanetOffer> {
  const offer = await fetchMaybeAccount(trine, accounts.planetOffer, address);
  if (offer) return offer.data;
  throw new TrineError('not-found', 'That offer has been accepted or cancelled.');
}

/** Opens the sale of planets for good, as the authority. They sell for WATER by default. */
export async function openPlanetMarket(
  trine: Trine,
  { signer, token }: Signed & { readonly token?: Token },
): Promise<Action> {
  const currency = token ?? elementToken(trine, client.Element.Water, 'produced');
  const instruction = client.getOpenPlanetMarketInstruction(
    {
      ...(await gameAccounts(trine)),
      authority: signer,
      currencyMint: currency.address,
      vault: await planetVaultAddress(trine),
      tokenProgram: currency.program,
    },
    here(trine),
  );
  const label = `StarGrid: open the sale of planets, for ${currency.symbol}`;
  return actionOf(trine, signer, label, instruction);
}

/** Puts an own planet up for sale, or changes its price. It goes on producing until it sells. */
export async function listPlanet(
  trine: Trine,
  { signer, hex, price }: OnPlanet & { readonly price: bigint },
): Promise<Action> {
  const { token } = await openMarket(trine);
  await fetchPlanetCell(trine, hex);
  const instruction = client.getListPlanetInstruction(
    { ...(await gameAccounts(trine)), wallet: signer, cell: await cellAddress(trine, hex), price },
    here(trine),
  );
  const label = `List the planet at ${hexName(hex)} for ${formatTokens(price, token)}`;
  return actionOf(trine, signer, label, instruction);
}

export async function delistPlanet(trine: Trine, { signer, hex }: OnPlanet): Promise<Action> {
  const instruction = client.getDelistPlanetInstruction(
    { ...(await gameAccounts(trine)), wallet: signer, cell: await cellAddress(trine, hex) },
    here(trine),
  );
  return actionOf(trine, signer, `Take the planet at ${hexName(hex)} off sale`, instruction);
}

/** Buys a listed planet. Pass the price and the land that the buyer saw in `quotePlanetSale`. */
export async function buyPlanet(
  trine: Trine,
  { signer, hex, maxPrice, minLand }: OnPlanet & Readonly<Record<'maxPrice' | 'minLand', bigint>>,
): Promise<Action> {
  const { world, player } = await fetchStanding(trine, signer.address);
  const market = await openMarket(trine);
  const { owner, price } = await fetchPlanetCell(trine, hex);
  const most = price < maxPrice ? price : maxPrice;
  const instruction = client.getBuyPlanetInstruction(
    {
      ...world.accounts,
      ...till(market, await requireBalance(trine, signer.address, market.token, most)),
      wallet: signer,
      cell: await cellAddress(trine, hex),
      sellerPlayer: await playerAddress(trine, owner),
      buyerPlayer: player.address,
      maxPrice,
      minLand,
    },
    here(trine),
  );
  return actionOf(trine, signer, `Buy the planet at ${hexName(hex)}`, instruction);
}

export interface PlanetBid extends Signed {
  readonly price: bigint;
  /** In the chain's time. */
  readonly expiresAt: bigint;
  /** Each of these narrows which planets will do. */
  readonly minLand?: bigint;
  readonly element?: client.Element;
  readonly hex?: client.Hex;
}

/** Makes a funded offer for one planet. The action's `offer` is its address. */
export async function offerForPlanet(
  trine: Trine,
  { signer, price, expiresAt, minLand = 0n, element, hex }: PlanetBid,
): Promise<Action & { readonly offer: Address }> {
  const { world, player } = await fetchStanding(trine, signer.address);
  const market = await openMarket(trine);
  const id = getU64Decoder().decode(randomBytes(8));
  const offer = await planetOfferAddress(trine, signer.address, id);
  const instruction = client.getOfferForPlanetInstruction(
    {
      ...world.accounts,
      ...till(market, await requireBalance(trine, signer.address, market.token, price)),
      wallet: signer,
      player: player.address,
      offer,
      id,
      terms: { price, expiresAt, minLand, element: element ?? null, hex: hex ?? null },
    },
    here(trine),
  );
  const what = hex ? `the planet at ${hexName(hex)}` : 'a planet';
  const label = `Offer ${formatTokens(price, market.token)} for ${what}`;
  return Object.assign(actionOf(trine, signer, label, instruction), { offer });
}

/** Takes an offer's price and rent back, before or after its expiry. */
export async function cancelPlanetOffer(trine: Trine, { signer, offer }: OnOffer): Promise<Action> {
  const { terms } = await fetchOffer(trine, offer);
  const market = await openMarket(trine);
  const { address, opening } = await receivingAccount(trine, signer, signer.address, market.token);
  const instruction = client.getCancelPlanetOfferInstruction(
    { ...(await gameAccounts(trine)), ...till(market, address), wallet: signer, offer },
    here(trine),
  );
  const label = `Cancel the offer of ${formatTokens(terms.price, market.token)} for a planet`;
  return actionOf(trine, signer, label, ...opening, instruction);
}

/** Sells an own planet to an offer. The proceeds wait for `claimPlanetProceeds`. */
export async function acceptPlanetOffer(
  trine: Trine,
  { signer, offer, hex, minPrice }: OnOffer & OnPlanet & { readonly minPrice: bigint },
): Promise<Action> {
  const { buyer } = await fetchOffer(trine, offer);
  const { owner } = await fetchPlanetCell(trine, hex);
  const instruction = client.getAcceptPlanetOfferInstruction(
    {
      ...(await gameAccounts(trine)),
      wallet: signer,
      cell: await cellAddress(trine, hex),
      sellerPlayer: await playerAddress(trine, owner),
      buyerPlayer: await playerAddress(trine, buyer),
      offer,
      buyer,
      minPrice,
    },
    here(trine),
  );
  return actionOf(trine, signer, `Sell the planet at ${hexName(hex)}`, instruction);
}

/** Pays out all that the wallet's planets have sold for. */
export async function claimPlanetProceeds(trine: Trine, { signer }: Signed): Promise<Action> {
  const market = await openMarket(trine);
  const { address, opening } = await receivingAccount(trine, signer, signer.address, market.token);
  const instruction = client.getClaimPlanetProceedsInstruction(
    {
      ...(await gameAccounts(trine)),
      ...till(market, address),
      wallet: signer,
      player: await playerAddress(trine, signer.address),
    },
    here(trine),
  );
  return actionOf(trine, signer, 'Claim what your planets sold for', ...opening, instruction);
}

/** Pays the wallet `to` out of the fees of planet sales, as the authority. */
export async function withdrawPlanetFees(
  trine: Trine,
  {
    signer,
    to = signer.address,
    amount,
  }: Signed & { readonly to?: Address; readonly amount: bigint },
): Promise<Action> {
  const market = await openMarket(trine);
  const { address, opening } = await receivingAccount(trine, signer, to, market.token);
  const instruction = client.getWithdrawPlanetFeesInstruction(
    { ...(await gameAccounts(trine)), ...till(market, address), authority: signer, amount },
    here(trine),
  );
  const label = `StarGrid: withdraw ${formatTokens(amount, market.token)} of planet fees`;
  return actionOf(trine, signer, label, ...opening, instruction);
}
