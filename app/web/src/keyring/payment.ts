// The sponsor first, and the player when it cannot pay.

import type { Address } from '@solana/kit';
import { type Cost, TrineError } from '@trine/sdk';
import { type ServerSponsor, SponsorError, connectSponsor } from '@trine/sdk/sponsor';
import { type Site, queryClient } from '../chain';

const TERMS_LAST_MS = 60_000;
/** With less than a fee left, the sponsor is not tried. */
const LEAST_LAMPORTS = 5_000n;

export interface Paid<Result> {
  result: Result;
  /** Why the player pays although the studio has a sponsor. */
  unsponsored?: string;
}

/** The sponsor would not pay, and the player cannot. */
export class UnpaidError extends TrineError {
  constructor(
    readonly unsponsored: string,
    cause: TrineError,
  ) {
    super(cause.kind, cause.message, { cause });
  }
}

export function isShortOfSol(error: unknown): error is TrineError {
  return error instanceof TrineError && error.kind === 'insufficient-sol';
}

export async function sponsorOf({ features }: Site): Promise<ServerSponsor | undefined> {
  if (!features.sponsor) return undefined;
  const { sponsor } = await queryClient.fetchQuery({
    queryKey: ['sponsor'],
    queryFn: async () => ({ sponsor: await connectSponsor(location.origin) }),
    staleTime: TERMS_LAST_MS,
    retry: false,
  });
  return sponsor;
}

/** Prices something with the sponsor if its budget for `player` covers the cost, and otherwise without. */
export async function sponsorFirst<Result extends { cost: Cost }>(
  site: Site,
  player: Address,
  price: (sponsor: ServerSponsor | undefined) => Promise<Result>,
): Promise<Paid<Result>> {
  let unsponsored: string | undefined;
  try {
    const sponsor = await sponsorOf(site);
    if (sponsor) {
      const { leftLamports, message } = await sponsor.allowance(player);
      const result =
        leftLamports >= LEAST_LAMPORTS &&
        (await price(sponsor).catch((error: unknown) => {
          if (isShortOfSol(error)) return false as const;
          throw error;
        }));
      if (result && (result.cost.sponsoredLamports ?? 0n) <= leftLamports) return { result };
      const tooMuch = !result && leftLamports >= sponsor.maxTopUpLamports;
      unsponsored = tooMuch ? 'This needs more SOL than the studio pays at one time.' : message;
    }
  } catch (error) {
    if (!(error instanceof SponsorError)) throw error;
    unsponsored = error.message;
  }
  try {
    return { result: await price(undefined), unsponsored };
  } catch (error) {
    throw unsponsored && isShortOfSol(error) ? new UnpaidError(unsponsored, error) : error;
  }
}
