// Finds how an action will reach the network: by which way, and with what top-up from a sponsor.

import { SYSTEM_PROGRAM_ADDRESS } from '@solana-program/system';
import type { Address } from '@solana/kit';
import { fetchRawAccounts } from '../accounts';
import type { Trine } from '../client';
import { type Attempt, SendError, TrineError } from '../errors';
import { type Carried, courierOf, draftOf, isSponsor, type Parcel, type Way } from './courier';
import { RentShortError } from './failure';
import { type Draft, simulate, type Simulation, writableAccounts } from './simulate';

export interface Route extends Simulation {
  /** The transaction that was simulated. */
  readonly carried: Carried;
  readonly topUp: bigint;
  /** Absent for a signer that signs and pays for itself. */
  readonly way?: Way;
}

/** The key that pays another's fee cannot. */
export class FeePayerShortError extends SendError {
  constructor(
    readonly feePayer: Address,
    attempt: Attempt,
  ) {
    const message = `The key that pays the fee, ${feePayer}, does not have enough SOL. Send it some, and retry.`;
    super('insufficient-sol', message, attempt);
  }
}

/** `simulate`, for any signer. It asks nobody. */
export async function rehearse(
  trine: Trine,
  draft: Draft,
  watch: readonly Address[],
  abortSignal?: AbortSignal,
): Promise<Route> {
  const ways = courierOf(draft.payer)?.ways(draft.instructions);
  if (!ways) {
    return { ...(await simulate(trine, draft, watch, abortSignal)), carried: draft, topUp: 0n };
  }
  const attempt = async (way: Way, [next, ...later]: Way[]): Promise<Route> => {
    try {
      const route = await carry(trine, draft.payer.address, way, watch, abortSignal);
      return { ...route, way, computeUnits: route.computeUnits + (way.pending?.extraUnits ?? 0) };
    } catch (error) {
      if (next && error instanceof TrineError && way.givesWay?.(error)) return attempt(next, later);
      throw error;
    }
  };
  return attempt(ways[0], ways.slice(1));
}

/** Simulates a parcel, with the least top-up that lets `player` pay for it and still exist. */
export async function carry(
  trine: Trine,
  player: Address,
  parcel: Parcel,
  watch: readonly Address[],
  abortSignal?: AbortSignal,
): Promise<Route> {
  const { feePayer } = parcel;
  const run = async (topUp: bigint, watched = watch): Promise<Route | SendError> => {
    const carried = draftOf(parcel, player, topUp);
    try {
      return { ...(await simulate(trine, carried, watched, abortSignal)), carried, topUp };
    } catch (error) {
      return shortfallOf(error, player, feePayer.address);
    }
  };
  const orThrow = (result: Route | SendError): Route => {
    if (result instanceof SendError) throw result;
    return result;
  };

  const unaided = await run(0n);
  if (!(unaided instanceof SendError) || !isSponsor(feePayer)) return orThrow(unaided);
  const most = feePayer.maxTopUpLamports;
  const written = writableAccounts(draftOf(parcel, player, most));
  const { after } = orThrow(await run(most, written));
  const least = await trine.rpc.getMinimumBalanceForRentExemption(0n).send({ abortSignal });
  const net = most - (after[written.indexOf(player)]?.lamports ?? 0n) + least;
  const aided = net > 0n && net < most && (await run(net));
  if (aided && !(aided instanceof SendError)) return aided;

  // It pays rent before it is repaid, as a settler or a claim does. So it needs all that rent.
  const before = await fetchRawAccounts(trine, written);
  const gross = after.reduce<bigint>((sum, account, at) => {
    const gain = (account?.lamports ?? 0n) - (before[at]?.lamports ?? 0n);
    return gain > 0n && account?.programAddress !== SYSTEM_PROGRAM_ADDRESS ? sum + gain : sum;
  }, least);
  const fronted = gross < most && (await run(gross));
  return fronted && !(fronted instanceof SendError) ? fronted : orThrow(await run(most));
}

/** Gives the error for a player who is short of SOL, and throws any other. */
function shortfallOf(error: unknown, player: Address, feePayer: Address): SendError {
  if (error instanceof RentShortError && error.account === player) {
    const message = `${player} would be left with less SOL than rent requires. Add some and retry.`;
    return new SendError('insufficient-sol', message, error);
  }
  if (!(error instanceof SendError) || error.kind !== 'insufficient-sol') throw error;
  if (error.logs.some((line) => line.startsWith('Transfer: insufficient'))) return error;
  throw new FeePayerShortError(feePayer, error);
}
