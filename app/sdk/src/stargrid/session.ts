// Onto the map and off it.

import { type Account, type Address, type Instruction, isSome, unwrapOption } from '@solana/kit';
import type { Trine } from '../client';
import { NOBODY } from '../governance';
import { escrowAddress, heldNftAccount, nftToken } from '../nfts';
import { type Action, actionOf, type Signed } from '../send/action';
import { receivingAccount } from '../tokens';
import { cellAddress, counterAddress, trustAddress } from './addresses';
import { counterName, fetchCounter, type OfCounter } from './counters';
import { fuelInput } from './fuel';
import {
  type Cell,
  getEvictInstruction,
  getLogInInstruction,
  getLogOutInstruction,
  getReclaimCounterInstruction,
  type Hex,
  type Landing,
  type Player,
  type Prepayment,
} from './generated';
import { fetchCell, hexName, terrainOf } from './map';
import { fetchStanding, sessionOf, type Standing } from './players';
import { type FuelQuote, quoteLogin as priceLogin } from './rules';
import { here, type World } from './world';

export interface Login {
  /** The Counter's mint. */
  readonly counter: Address;
  /** On empty space the login founds a planet, unless `beside` is given. */
  readonly hex: Hex;
  /** The wallet's own planet next to `hex`, on which another Counter stands. */
  readonly beside?: Hex;
  /** The own planet to grow. By default the one landed on or beside, if it can. */
  readonly grow?: Hex;
  readonly prepayment: Prepayment;
}

function landingOn(cell: Cell | null, { beside }: Login): Landing {
  if (beside) return { __kind: 'Beside', planet: beside };
  return cell && isSome(cell.planet) ? { __kind: 'Planet' } : { __kind: 'NewPlanet' };
}

async function price(
  trine: Trine,
  { world, player }: Standing,
  login: Login,
  landing: Landing,
): Promise<FuelQuote> {
  const counter = (await fetchCounter(trine, login.counter)).data.state;
  const founding = landing.__kind === 'NewPlanet';
  return priceLogin(
    world.moment,
    world.ledger,
    player.data.state,
    counter,
    login.hex,
    founding,
    login.prepayment,
  );
}

/** What a login burns, planet fee included, and what its first period would make. */
export async function quoteLogin(trine: Trine, wallet: Address, login: Login): Promise<FuelQuote> {
  const landing = landingOn(await fetchCell(trine, login.hex), login);
  return price(trine, await fetchStanding(trine, wallet), login, landing);
}

export async function logIn(trine: Trine, login: Signed & Login): Promise<Action> {
  const { signer, counter: mint, hex, beside, prepayment } = login;
  const wallet = signer.address;
  const [standing, counter, cell] = await Promise.all([
    fetchStanding(trine, wallet),
    fetchCounter(trine, mint),
    fetchCell(trine, hex),
  ]);
  const { element } = counter.data.state;
  const landing = landingOn(cell, login);
  const { planet } = terrainOf(beside ? await fetchCell(trine, beside) : cell, wallet);
  const grow =
    login.grow ?? (planet?.owned && planet.state.element === element ? (beside ?? hex) : undefined);
  const instruction = getLogInInstruction(
    {
      ...standing.world.accounts,
      ...(await fuelInput(trine, wallet, element, await price(trine, standing, login, landing))),
      wallet: signer,
      player: standing.player.address,
      counter: counter.address,
      counterMint: mint,
      counterToken: await heldNftAccount(trine, wallet, mint),
      escrow: await escrowAddress(trine, 'stargrid', mint),
      cell: await cellAddress(trine, hex),
      growingCell: grow && (await cellAddress(trine, grow)),
      homeCell: beside && (await cellAddress(trine, beside)),
      trust: await markerTrust(trine, cell, wallet),
      hex,
      landing,
      prepayment,
    },
    here(trine),
  );
  return actionOf(
    trine,
    signer,
    `Log ${counterName(counter.data)} in at ${hexName(hex)}`,
    instruction,
  );
}

/** The trust record between `wallet` and the marker of a cell, if that is someone else. */
export async function markerTrust(
  trine: Trine,
  cell: Cell | null,
  wallet: Address,
): Promise<Address | undefined> {
  if (!cell || cell.marker === NOBODY || cell.marker === wallet) return undefined;
  return trustAddress(trine, wallet, cell.marker);
}

export async function growingCell(
  trine: Trine,
  player: Account<Player>,
): Promise<Address | undefined> {
  const session = unwrapOption(player.data.state.session);
  const growing = session && unwrapOption(session.growing);
  return growing ? cellAddress(trine, growing.hex) : undefined;
}

type Departure = World['accounts'] &
  Record<'player' | 'counter' | 'cell', Address> & { growingCell: Address | undefined };

/** The accounts that change when a player's Counter leaves the map. */
export async function departure(trine: Trine, { world, player }: Standing): Promise<Departure> {
  return {
    ...world.accounts,
    player: player.address,
    cell: await cellAddress(trine, sessionOf(player).hex),
    counter: await counterAddress(trine, player.data.counterMint),
    growingCell: await growingCell(trine, player),
  };
}

interface Release {
  readonly opening: Instruction[];
  readonly input: Record<'counterMint' | 'escrow' | 'counterToken', Address>;
}

async function release(trine: Trine, { signer, counter }: OfCounter): Promise<Release> {
  const { address, opening } = await receivingAccount(
    trine,
    signer,
    signer.address,
    nftToken(counter),
  );
  const escrow = await escrowAddress(trine, 'stargrid', counter);
  return { opening, input: { counterMint: counter, escrow, counterToken: address } };
}

/** Takes the Counter back to the wallet. What was prepaid for later periods goes on hold. */
export async function logOut(trine: Trine, { signer }: Signed): Promise<Action> {
  const standing = await fetchStanding(trine, signer.address);
  const leaving = await departure(trine, standing);
  const { opening, input } = await release(trine, {
    signer,
    counter: standing.player.data.counterMint,
  });
  const instruction = getLogOutInstruction({ ...leaving, ...input, wallet: signer }, here(trine));
  return actionOf(trine, signer, 'Log out', ...opening, instruction);
}

/** Takes an idle wallet's Counter off the map. Anyone may. */
export async function evict(
  trine: Trine,
  { signer, wallet }: Signed & { readonly wallet: Address },
): Promise<Action> {
  const leaving = await departure(trine, await fetchStanding(trine, wallet));
  return actionOf(
    trine,
    signer,
    'Log an idle Counter out',
    getEvictInstruction({ ...leaving, wallet }, here(trine)),
  );
}

/** Takes back a Counter that was defeated or evicted. */
export async function reclaimCounter(trine: Trine, order: OfCounter): Promise<Action> {
  const { signer } = order;
  const { world, player } = await fetchStanding(trine, signer.address);
  const [counter, { opening, input }] = await Promise.all([
    fetchCounter(trine, order.counter),
    release(trine, order),
  ]);
  const instruction = getReclaimCounterInstruction(
    {
      ...world.accounts,
      ...input,
      wallet: signer,
      player: player.address,
      counter: counter.address,
    },
    here(trine),
  );
  return actionOf(trine, signer, `Take ${counterName(counter.data)} back`, ...opening, instruction);
}
