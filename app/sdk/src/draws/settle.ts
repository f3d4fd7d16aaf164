import type { Address, TransactionSigner } from '@solana/kit';
import { chainTime } from '../accounts';
import { beaconOf, type SignedRound } from '../beacon/beacon';
import {
  closeRound,
  fetchPostedRound,
  fetchProvider,
  postRound,
  roundAddress,
} from '../beacon/providers';
import { fetchRound } from '../beacon/relays';
import { inProgram, type Trine } from '../client';
import { fetchConfig } from '../config';
import { isRefusal, TrineError } from '../errors';
import { type Action, combine, prepare } from '../send/action';
import type { Confirmed } from '../send/confirm';
import { fitsInTransaction } from '../send/simulate';
import type { SendOptions } from '../send/submit';
import { mark, once } from '../send/usage';
import { getMoveDrawInstruction } from '../shared';
import type { PendingDraw } from './pending';
import { fulfilDraw } from './switchboard';

export type DrawRef = Pick<PendingDraw, 'game' | 'address' | 'draw'>;

export type DrawStatus =
  | { readonly step: 'waiting'; readonly readyAt: bigint; readonly secondsLeft: bigint }
  /** Anyone can fetch the round and post it. */
  | { readonly step: 'needs-round'; readonly round: bigint }
  /** The Switchboard operator has yet to bind a randomness account. */
  | { readonly step: 'needs-binding' }
  /** Anyone can fulfil it once the oracle has revealed. */
  | { readonly step: 'needs-reveal'; readonly randomness: Address }
  | { readonly step: 'ready' };

export interface Settling {
  readonly signer: TransactionSigner;
  readonly pending: PendingDraw;
  /** Leave a round that the signer paid for on chain, for other draws. By default it is closed. */
  readonly keepRound?: boolean;
}

export interface SettleAction extends Action {
  /** False when this only posts the round. Send it, then call `settleDraw` again. */
  readonly settles: boolean;
}

/** A post, a settle, and one race lost. */
const MOST_TRANSACTIONS = 3;

export async function drawStatus(trine: Trine, { game, draw }: DrawRef): Promise<DrawStatus> {
  const { binding, readyAt } = draw;
  const secondsLeft = readyAt - (await chainTime(trine));
  if (secondsLeft > 0n) return { step: 'waiting', readyAt, secondsLeft };
  switch (binding.__kind) {
    case 'Round': {
      const posted = await fetchPostedRound(trine, game, draw.provider, binding.round);
      return posted ? { step: 'ready' } : { step: 'needs-round', round: binding.round };
    }
    case 'Unbound':
      return { step: 'needs-binding' };
    case 'Bound':
      return { step: 'needs-reveal', randomness: binding.account };
    case 'Revealed':
      return { step: 'ready' };
  }
}

/**
 * The next transaction towards settling a draw, for any wallet to send. It fetches, verifies and
 * posts the round if need be. A settle with many accounts has no room for that, and takes two.
 */
export async function settleDraw(trine: Trine, settling: Settling): Promise<SettleAction> {
  const { signer, pending, keepRound = false } = settling;
  const { game, draw } = pending;
  const status = await drawStatus(trine, pending);
  if (status.step === 'waiting') {
    throw new TrineError('not-ready', `The draw is due in ${status.secondsLeft} seconds.`);
  }
  if (status.step === 'needs-binding') {
    throw new TrineError('not-ready', "The draw is waiting for the game's oracle operator.");
  }

  const { provider } = draw;
  const round = draw.binding.__kind === 'Round' ? draw.binding.round : undefined;
  const roundAccount =
    round === undefined ? undefined : await roundAddress(trine, game, provider, round);
  const first =
    status.step === 'ready'
      ? undefined
      : status.step === 'needs-round'
        ? await fetchAndPost(trine, settling, status.round)
        : await fulfilDraw(trine, { signer, pending });
  if (first && pending.readsRandomness) return { ...first, settles: false };
  let action = await settleReadyDraw(trine, { signer, pending, round: roundAccount });

  if (first) {
    action = combine(trine, first, action);
    if (!fitsInTransaction(action)) return { ...first, settles: false };
  }
  if (round !== undefined && !keepRound) {
    const posted = await fetchPostedRound(trine, game, provider, round);
    const close = await closeRound(trine, { game, signer, provider, round });
    const last = { kind: 'last', key: `round ${roundAccount}` } as const;
    const instructions = close.instructions.map((it) => mark(it, last));
    const closing = combine(trine, action, { ...close, instructions });
    const paidFor = (posted?.data.rentPayer ?? signer.address) === signer.address;
    if (paidFor && fitsInTransaction(closing)) action = closing;
  }
  return { ...action, label: pending.label, settles: true };
}

/** Only the settle, for a caller that posts rounds itself. `round` is the posted round's account. */
export async function settleReadyDraw(
  trine: Trine,
  { signer, pending, round }: Omit<Settling, 'keepRound'> & { readonly round: Address | undefined },
): Promise<Action> {
  const instructions = await pending.settle(signer, round);
  return prepare(trine, { label: pending.label, payer: signer, instructions });
}

/** Sends what `settleDraw` gives until the draw is settled, and returns the last transaction. */
export async function finishDraw(
  trine: Trine,
  settling: Settling,
  options?: SendOptions,
): Promise<Confirmed> {
  for (let sent = 1; sent <= MOST_TRANSACTIONS; sent++) {
    const action = await settleDraw(trine, settling);
    try {
      const confirmed = await action.send(options);
      if (action.settles) return confirmed;
    } catch (error) {
      // Another wallet posted the round first, so its rent is not this one's to take back.
      if (!isRefusal(error, 'WrongRentPayer')) throw error;
    }
  }
  throw new TrineError('not-ready', 'The round is not on chain yet. Try again in a moment.');
}

/** A round of a draw's own beacon, verified, from the first relay that has it. */
export async function fetchDrawRound(
  trine: Trine,
  { game, draw }: DrawRef,
  round: bigint,
): Promise<SignedRound> {
  const { source } = (await fetchProvider(trine, game, draw.provider)).data;
  if (source.__kind !== 'Drand')
    throw new TrineError('beacon', "The draw's provider has no rounds.");
  return fetchRound({ relays: trine.relays, beacon: beaconOf(source), round });
}

async function fetchAndPost(
  trine: Trine,
  { signer, pending }: Settling,
  round: bigint,
): Promise<Action> {
  const { game, draw } = pending;
  const signed = await fetchDrawRound(trine, pending, round);
  const post = await postRound(trine, { game, signer, provider: draw.provider, ...signed });
  const key = `post ${game} ${draw.provider} ${round}`;
  return prepare(trine, { ...post, instructions: post.instructions.map((it) => once(it, key)) });
}

/** Moves a draw whose provider has been silent for 7 days to the game's current one. */
export async function moveDraw(
  trine: Trine,
  { signer, pending }: { readonly signer: TransactionSigner; readonly pending: DrawRef },
): Promise<Action> {
  const config = await fetchConfig(trine, pending.game);
  const instruction = getMoveDrawInstruction(
    {
      config: config.address,
      oldProvider: pending.draw.provider,
      newProvider: config.data.shared.provider,
      holder: pending.address,
    },
    inProgram(trine, pending.game),
  );
  const label = 'Move the draw to the current provider';
  return prepare(trine, { label, payer: signer, instructions: [instruction] });
}
