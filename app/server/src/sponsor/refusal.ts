import type { SponsorReason } from '@trine/sdk/sponsor';

export type Budget = Extract<SponsorReason, `${string}-budget`>;

const PAY_YOURSELF = 'Pay for yourself, or wait until midnight UTC.';

export const BUDGET_GONE: Readonly<Record<Budget, string>> = {
  'player-budget': `The studio has paid all that it pays for one player in a day. ${PAY_YOURSELF}`,
  'client-budget': `The studio has paid all that it pays for one network in a day. ${PAY_YOURSELF}`,
  'day-budget': `The studio's budget for players' fees is used up for today. ${PAY_YOURSELF}`,
};

export const OUT_OF_SOL = "The studio's sponsor has run out of SOL. Pay for yourself.";

/** The sponsor does not sign. The message goes to the client. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly reason: SponsorReason,
    message: string,
  ) {
    super(message);
  }
}

export function notCovered(why: string): Refusal {
  return new Refusal('not-covered', `The sponsor does not pay for this transaction: ${why}.`);
}
