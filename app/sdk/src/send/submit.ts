import {
  getBase58Decoder,
  getBase64EncodedWireTransaction,
  getSignatureFromTransaction,
  getSignersFromTransactionMessage,
  isSolanaError,
  isTransactionModifyingSigner,
  isTransactionPartialSigner,
  setTransactionMessageLifetimeUsingBlockhash,
  signAndSendTransactionMessageWithSigners,
  type Signature,
  signTransactionMessageWithSigners,
  SOLANA_ERROR__JSON_RPC__SERVER_ERROR_SEND_TRANSACTION_PREFLIGHT_FAILURE as PREFLIGHT_FAILURE,
  SOLANA_ERROR__TRANSACTION_ERROR__ACCOUNT_NOT_FOUND as ACCOUNT_NOT_FOUND,
  SOLANA_ERROR__TRANSACTION_ERROR__ALREADY_PROCESSED as ALREADY_PROCESSED,
  SOLANA_ERROR__TRANSACTION_ERROR__BLOCKHASH_NOT_FOUND as BLOCKHASH_NOT_FOUND,
  SOLANA_ERROR__TRANSACTION_ERROR__INSUFFICIENT_FUNDS_FOR_FEE as SHORT_FOR_FEE,
  SOLANA_ERROR__TRANSACTION_ERROR__INSUFFICIENT_FUNDS_FOR_RENT as SHORT_FOR_RENT,
} from '@solana/kit';
import type { Trine } from '../client';
import { messageOf, SendError } from '../errors';
import { sleep, withTimeout } from '../wait';
import { awaitVerdict, type Confirmed, expired } from './confirm';
import { explainFailure } from './failure';
import { type Budget, buildMessage, type Draft } from './simulate';

export type SendStatus =
  | { readonly step: 'signing' }
  /** Keep both values to call `confirm` after a reload. */
  | {
      readonly step: 'pending';
      readonly signature: Signature;
      readonly lastValidBlockHeight: bigint;
    }
  | { readonly step: 'confirmed'; readonly signature: Signature };

export interface SendOptions {
  readonly onStatus?: (status: SendStatus) => void;
  /** Stops waiting. A transaction that is already pending may still land. */
  readonly abortSignal?: AbortSignal;
}

const BROADCAST_TIMEOUT_MS = 10_000;
/** A node that lags may not know a fresh blockhash yet, so it is asked more than once. */
const BLOCKHASH_ATTEMPTS = 4;

export async function submit(
  trine: Trine,
  draft: Draft,
  budget: Budget,
  { onStatus, abortSignal }: SendOptions,
): Promise<Confirmed> {
  const { value: lifetime } = await trine.rpc
    .getLatestBlockhash({ commitment: 'confirmed' })
    .send({ abortSignal });
  const message = setTransactionMessageLifetimeUsingBlockhash(
    lifetime,
    buildMessage(draft, budget),
  );
  const { lastValidBlockHeight } = lifetime;
  const refusedToSign = (cause: unknown): never => {
    abortSignal?.throwIfAborted();
    throw new SendError('rejected', `The wallet did not sign: ${messageOf(cause)}`, { cause });
  };
  const walletSends = getSignersFromTransactionMessage(message).some(
    (signer) => !isTransactionPartialSigner(signer) && !isTransactionModifyingSigner(signer),
  );

  onStatus?.({ step: 'signing' });
  let confirmed: Confirmed;
  if (walletSends) {
    const sent = signAndSendTransactionMessageWithSigners(message, { abortSignal });
    const signature = getBase58Decoder().decode(await sent.catch(refusedToSign)) as Signature;
    onStatus?.({ step: 'pending', signature, lastValidBlockHeight });
    confirmed = await awaitVerdict(trine, signature, { lastValidBlockHeight, abortSignal });
  } else {
    const signed = await signTransactionMessageWithSigners(message, { abortSignal }).catch(
      refusedToSign,
    );
    const signature = getSignatureFromTransaction(signed);
    const wire = getBase64EncodedWireTransaction(signed);
    const broadcast = (skipPreflight: boolean, signal: AbortSignal): Promise<Signature> =>
      trine.rpc
        .sendTransaction(wire, {
          encoding: 'base64',
          preflightCommitment: 'confirmed',
          skipPreflight,
        })
        .send({ abortSignal: signal });
    // A wallet may have replaced the blockhash.
    const expiry =
      'lastValidBlockHeight' in signed.lifetimeConstraint
        ? signed.lifetimeConstraint.lastValidBlockHeight
        : lastValidBlockHeight;
    abortSignal?.throwIfAborted();
    onStatus?.({ step: 'pending', signature, lastValidBlockHeight: expiry });
    await passPreflight(trine, (signal) => broadcast(false, signal), abortSignal);
    confirmed = await awaitVerdict(
      trine,
      signature,
      { lastValidBlockHeight: expiry, abortSignal },
      (signal) => broadcast(true, signal),
    );
  }
  onStatus?.({ step: 'confirmed', signature: confirmed.signature });
  return confirmed;
}

/** Throws only when the node says that it did not forward the transaction. */
async function passPreflight(
  trine: Trine,
  broadcast: (signal: AbortSignal) => Promise<unknown>,
  abortSignal: AbortSignal | undefined,
): Promise<void> {
  for (let attempt = 0; attempt < BLOCKHASH_ATTEMPTS; attempt++) {
    try {
      await withTimeout(BROADCAST_TIMEOUT_MS, abortSignal, broadcast);
      return;
    } catch (error) {
      if (!isSolanaError(error, PREFLIGHT_FAILURE)) return;
      const { cause } = error;
      if (isSolanaError(cause, ALREADY_PROCESSED)) return;
      if (!isSolanaError(cause, BLOCKHASH_NOT_FOUND)) {
        const short = ([ACCOUNT_NOT_FOUND, SHORT_FOR_FEE, SHORT_FOR_RENT] as const).some((code) =>
          isSolanaError(cause, code),
        );
        const summary = short ? 'InsufficientFundsForFee' : messageOf(cause ?? error);
        throw explainFailure(trine, summary, { logs: error.context.logs ?? [] });
      }
      await sleep(trine.confirmation.pollMs, abortSignal);
    }
  }
  throw expired();
}
