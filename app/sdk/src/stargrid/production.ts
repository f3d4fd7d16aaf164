import { type Address, isSome } from '@solana/kit';
import type { Trine } from '../client';
import { type Action, actionOf, type Signed } from '../send/action';
import { mark, once } from '../send/usage';
import { receivingAccount } from '../tokens';
import { cellAddress, counterAddress } from './addresses';
import { elementKey, elementToken } from './elements';
import { fuelInput } from './fuel';
import {
  type Element,
  getChoosePlanetInstruction,
  getPrepayInstruction,
  getSettleInstruction,
  getWithdrawInstruction,
  type Hex,
  type PlayerStateArgs,
  type Prepayment,
} from './generated';
import { hexName } from './map';
import { fetchPlayer, fetchStanding } from './players';
import * as rules from './rules';
import { growingCell } from './session';
import { fetchWorld, here, type World } from './world';

/** A wallet with no Driver is shown what it would have as a new player. */
async function outlook(trine: Trine, wallet: Address): Promise<[World, PlayerStateArgs]> {
  const [world, player] = await Promise.all([fetchWorld(trine), fetchPlayer(trine, wallet)]);
  return [world, player?.data.state ?? rules.newPlayer(world.moment)];
}

/** A wallet's Driver, Counter, planets, balances and periods in one element, as if just settled. */
export async function economicInformation(
  trine: Trine,
  wallet: Address,
  element: Element,
): Promise<rules.EconomicInformation> {
  const [{ moment, ledger, books }, player] = await outlook(trine, wallet);
  return rules.economicInformation(
    moment,
    ledger,
    player,
    element,
    books.land[elementKey(element)],
  );
}

/**
 * The burn that keeps a wallet's Driver full for `periods` periods, at the others' burns in the
 * last period and this one. What they have booked for later can be taken back, so it does not count.
 */
export async function suggestBurn(
  trine: Trine,
  wallet: Address,
  { element, periods }: { readonly element: Element; readonly periods: number },
): Promise<Prepayment> {
  const [{ moment, ledger }, player] = await outlook(trine, wallet);
  return rules.suggestBurn(moment, ledger, player, element, periods);
}

/** What a new plan costs beyond what is already prepaid, and what its first period would make. */
export async function quotePrepayment(
  trine: Trine,
  wallet: Address,
  prepayment: Prepayment,
): Promise<rules.FuelQuote> {
  const { world, player } = await fetchStanding(trine, wallet);
  return rules.quotePrepayment(world.moment, world.ledger, player.data.state, prepayment);
}

/** Replaces the burn of every period that has not begun. */
export async function prepay(
  trine: Trine,
  { signer, prepayment }: Signed & { readonly prepayment: Prepayment },
): Promise<Action> {
  const { world, player } = await fetchStanding(trine, signer.address);
  const { state } = player.data;
  const quote = rules.quotePrepayment(world.moment, world.ledger, state, prepayment);
  const fuel = await fuelInput(trine, signer.address, state.plan.element, quote);
  const instruction = getPrepayInstruction(
    { ...world.accounts, ...fuel, wallet: signer, player: player.address, prepayment },
    here(trine),
  );
  const { periods } = prepayment;
  const label = `Prepay ${periods} period${periods === 1 ? '' : 's'}`;
  const usage = {
    kind: 'sole',
    key: `stargrid plan ${signer.address}`,
    what: 'the prepayment',
  } as const;
  return actionOf(trine, signer, label, mark(instruction, usage));
}

/** Chooses the own planet that grows. */
export async function choosePlanet(
  trine: Trine,
  { signer, hex }: Signed & { readonly hex: Hex },
): Promise<Action> {
  const { world, player } = await fetchStanding(trine, signer.address);
  const instruction = getChoosePlanetInstruction(
    {
      ...world.accounts,
      wallet: signer,
      player: player.address,
      chosenCell: await cellAddress(trine, hex),
      growingCell: await growingCell(trine, player),
    },
    here(trine),
  );
  return actionOf(trine, signer, `Grow the planet at ${hexName(hex)}`, instruction);
}

/** Settles a wallet's ended periods, and brings its Counter and planet up to date. Anyone may. */
export async function settle(
  trine: Trine,
  { signer, wallet = signer.address }: Signed & { readonly wallet?: Address },
): Promise<Action> {
  const { world, player } = await fetchStanding(trine, wallet);
  const { state, counterMint } = player.data;
  const instruction = getSettleInstruction(
    {
      ...world.accounts,
      player: player.address,
      counter: isSome(state.session) ? await counterAddress(trine, counterMint) : undefined,
      growingCell: await growingCell(trine, player),
    },
    here(trine),
  );
  return actionOf(trine, signer, 'Settle the ended periods', instruction);
}

/** Settles, and mints all of the wallet's earnings in one token. */
export async function withdraw(
  trine: Trine,
  { signer, element }: Signed & { readonly element: Element },
): Promise<Action> {
  const { world, player } = await fetchStanding(trine, signer.address);
  const produced = elementToken(trine, element, 'produced');
  const { address, opening } = await receivingAccount(trine, signer, signer.address, produced);
  const instruction = getWithdrawInstruction(
    {
      ...world.accounts,
      wallet: signer,
      player: player.address,
      mint: produced.address,
      walletToken: address,
      element,
    },
    here(trine),
  );
  const claim = once(instruction, `stargrid withdraw ${address}`);
  return actionOf(trine, signer, `Withdraw ${produced.symbol}`, ...opening, claim);
}
