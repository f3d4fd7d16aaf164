// The step that ends a pending draw. Expiry comes last, when no randomness can be had.

import { type Address, createNoopSigner, type TransactionSigner } from '@solana/kit';
import { chainTime } from '../accounts';
import { closeRound, findPostedRounds } from '../beacon/providers';
import type { Trine } from '../client';
import { fetchConfig } from '../config';
import { drawExpiresAt, expireDraw } from '../draws/expire';
import type { PendingDraw } from '../draws/pending';
import { drawStatus, fetchDrawRound, moveDraw, settleDraw } from '../draws/settle';
import { fulfilDraw } from '../draws/switchboard';
import { TrineError } from '../errors';
import type { Game } from '../games';
import type { Action } from '../send/action';
import type { ExitStep } from './step';

/** Randomness that is this close is waited for, even by a draw that has expired. */
const WORTH_WAITING_SECS = 3_600n;

export async function drawSteps(
  trine: Trine,
  wallet: Address,
  draws: readonly PendingDraw[],
): Promise<ExitStep[]> {
  const now = await chainTime(trine);
  return Promise.all(
    draws.map(async (pending, at) => {
      const step = await drawStep(trine, createNoopSigner(wallet), pending, now);
      const { queue } = pending;
      const queued = queue !== undefined && draws.findIndex((it) => it.queue === queue) < at;
      if (step.wait || !queued) return step;
      return { ...step, wait: { reason: `An earlier draw of the ${queue} must end first.` } };
    }),
  );
}

async function drawStep(
  trine: Trine,
  wallet: TransactionSigner,
  pending: PendingDraw,
  now: bigint,
): Promise<ExitStep> {
  const { game, address, draw, expiry } = pending;
  const expiresAt = drawExpiresAt(pending);
  const settle: ExitStep = {
    id: `${game} settle ${address}`,
    game,
    label: pending.label,
    action: (signer) => settleDraw(trine, { signer, pending }),
  };
  const comesInTime = draw.readyAt <= expiresAt || draw.readyAt <= now + WORTH_WAITING_SECS;
  if (now < draw.readyAt && comesInTime) {
    return { ...settle, wait: { reason: 'Its draw is not due yet.', until: draw.readyAt } };
  }
  const obstacle = await obstacleTo(trine, wallet, pending);
  if (obstacle === undefined) return settle;

  const move = (signer: TransactionSigner): Promise<Action> => moveDraw(trine, { signer, pending });
  const replaced = (await fetchConfig(trine, game)).data.shared.provider !== draw.provider;
  if (replaced && (await refusalOf(move(wallet))) === undefined) {
    const label = `${pending.label}: move its draw to the game's current provider`;
    return { id: `${game} move ${address}`, game, label, action: move };
  }
  const reason = `${obstacle} If that lasts, the draw can be ended without its randomness.`;
  return {
    id: `${game} expire ${address}`,
    game,
    label: expiry?.label ?? pending.label,
    forfeit: expiry?.forfeit,
    wait: now < expiresAt ? { reason, until: expiresAt } : undefined,
    action: (signer) => expireDraw(trine, { signer, pending }),
  };
}

/** Why a draw's randomness cannot be had now, as a sentence. */
async function obstacleTo(
  trine: Trine,
  signer: TransactionSigner,
  pending: PendingDraw,
): Promise<string | undefined> {
  const status = await drawStatus(trine, pending);
  switch (status.step) {
    case 'ready':
      return undefined;
    case 'waiting':
      return "The provider's randomness would come only after the draw expires.";
    case 'needs-binding':
      return "The game's oracle operator has not asked for the draw's randomness.";
    case 'needs-reveal':
      return refusalOf(fulfilDraw(trine, { signer, pending }));
    case 'needs-round':
      return fetchDrawRound(trine, pending, status.round).then(
        () => undefined,
        (error: unknown) => messageOfKind(error, 'beacon', 'not-ready'),
      );
  }
}

/** The game's objection to an action. A wallet that cannot pay the fee yet hears none. */
async function refusalOf(action: Promise<Action>): Promise<string | undefined> {
  try {
    await (await action).cost();
    return undefined;
  } catch (error) {
    if (error instanceof TrineError && error.kind === 'insufficient-sol') return undefined;
    return messageOfKind(error, 'refused');
  }
}

/** Any other error is thrown: a failed request must not pass for a dead provider. */
function messageOfKind(error: unknown, ...kinds: TrineError['kind'][]): string {
  if (error instanceof TrineError && kinds.includes(error.kind)) return error.message;
  throw error;
}

/** Takes back the rent of each round that the wallet posted, and that none of `draws` needs. */
export async function roundSteps(
  trine: Trine,
  game: Game,
  wallet: Address,
  draws: readonly PendingDraw[],
): Promise<ExitStep[]> {
  const needed = draws.flatMap(({ draw: { provider, binding } }) =>
    binding.__kind === 'Round' ? [`${provider} ${binding.round}`] : [],
  );
  return (await findPostedRounds(trine, game, wallet))
    .filter(({ data }) => !needed.includes(`${data.provider} ${data.round}`))
    .map(({ address, data: { provider, round } }) => ({
      id: `${game} round ${address}`,
      game,
      label: `Take back the rent of round ${round}`,
      action: (signer) => closeRound(trine, { game, signer, provider, round }),
    }));
}
