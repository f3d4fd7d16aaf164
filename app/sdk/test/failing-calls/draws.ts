import type { TransactionSigner } from '@solana/kit';
import * as sdk from '@trine/sdk';
import type { Sweep } from './sweep';

/** Waits for a draw's round, and fetches it. */
export async function roundOf({ stack }: Sweep, { draw }: sdk.PendingDraw) {
  await stack.skipTo(draw.readyAt);
  const { beacon } = stack.beacon;
  const round = sdk.roundAt(beacon, draw.readyAt);
  return sdk.fetchRound({ relays: stack.trine.relays, beacon, round });
}

/** Posts a draw's round, outside the sweep. */
export async function post(sweep: Sweep, signer: TransactionSigner, pending: sdk.PendingDraw) {
  const posting = { game: pending.game, signer, ...(await roundOf(sweep, pending)) };
  await (await sdk.postRound(sweep.trine, posting)).send();
}

/** Each kind of draw has its own code for its expiry, its settle and its check. */
export async function endDraw(sweep: Sweep, signer: TransactionSigner, pending: sdk.PendingDraw) {
  await sweep.refused('DrawNotExpired', sdk.expireDraw, { signer, pending });
  await post(sweep, signer, pending);
  const settled = await sweep.act(sdk.settleDraw, { signer, pending });
  await sweep.read(sdk.checkResult, settled.signature);
  return settled;
}

/** Settles draws outside the sweep. */
export async function finish(sweep: Sweep, signer: TransactionSigner, draws: sdk.PendingDraw[]) {
  for (const pending of draws) {
    await sweep.stack.skipTo(pending.draw.readyAt);
    await sdk.finishDraw(sweep.trine, { signer, pending });
  }
}
