import type { Trine } from '../client';
import { InputError } from '../errors';
import * as rules from '../rules/shared';
import { type Action, prepare, type Signed } from '../send/action';
import type { PendingDraw } from './pending';

export interface ExpiryAction extends Action {
  /** What the signer gives up by sending it, as a sentence. Show it, and ask first. */
  readonly forfeit?: string;
}

/** The chain time from which a draw can be ended without its randomness. */
export function drawExpiresAt({ draw }: Pick<PendingDraw, 'draw'>): bigint {
  return rules.drawExpiresAt(draw.dueAt);
}

/**
 * Ends an expired draw. One between two players is called off, by anyone. Any other gives the worst
 * result that it allowed, and only its owner can choose that.
 */
export async function expireDraw(
  trine: Trine,
  { signer, pending: { expiry } }: Signed & { readonly pending: PendingDraw },
): Promise<ExpiryAction> {
  if (!expiry) throw new InputError('This draw does not say how it expires. Read it again.');
  const { label, forfeit } = expiry;
  const instructions = await expiry.instructions(signer);
  return { ...prepare(trine, { label, payer: signer, instructions }), forfeit };
}
