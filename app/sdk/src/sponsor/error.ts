import { SendError } from '../errors';

export const SPONSOR_REASONS = [
  'player-budget',
  'client-budget',
  'day-budget',
  'not-covered',
  'would-fail',
  'unavailable',
] as const;

export type SponsorReason = (typeof SPONSOR_REASONS)[number];

/** The sponsor did not sign, so nothing was sent. The player can still pay for themselves. */
export class SponsorError extends SendError {
  constructor(
    readonly reason: SponsorReason,
    message: string,
    options?: ErrorOptions,
  ) {
    super(reason === 'unavailable' ? 'rpc' : 'insufficient-sol', message, options);
  }
}
