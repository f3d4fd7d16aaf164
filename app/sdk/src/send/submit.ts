import {
  type BlockhashLifetimeConstraint,
  getBase58Decoder,
  getBase64EncodedWireTransaction,
  getSignatureFromTransaction,
  getSignersFromTransactionMessage,
  isSolanaError,
  isTransactionModifyingSigner,
  isTransactionPartialSigner,
  isTransactionWithinSizeLimit,
  partiallySignTransactionMessageWithSigners,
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
  type Transaction,
  type TransactionMessageWithBlockhashLifetime,
} from '@solana/kit';
import type { Trine } from '../client';
import { messageOf, SendError, TrineError } from '../errors';
import { withTimeout } from '../wait';
import { raisePriceAfterExpiry } from './budget';
import { awaitVerdict, type Confirmed } from './confirm';
import type { Carried, Sponsor } from './courier';
import { explainFailure } from './failure';
import { type Budget, buildMessage } from './simulate';

export type SendStatus =
  | { readonly step: 'signing' }
  /** Keep both values to call `confirm` after a reload. A later one replaces one that failed. */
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
  /** Throws a `CostLimitError`, and signs nothing, if the cost's `lamports` would be more. */
  readonly maxLamports?: bigint;
}

/** A transaction that has left for the network. */
export interface Flight {
  readonly signature: Signature;
  readonly lastValidBlockHeight: bigint;
  readonly budget: Budget;
  /** Absent when the wallet sent it. */
  readonly broadcast?: (skipPreflight: boolean, signal: AbortSignal) => Promise<unknown>;
}

type Message = ReturnType<typeof buildMessage> & TransactionMessageWithBlockhashLifetime;

const BROADCAST_TIMEOUT_MS = 10_000;
/** How far a wallet's RPC server may be ahead of ours. */
const WALLET_LEAD_BLOCKS = 32n;
/** The code with which wallets report that their user said no, and the words. */
const DECLINED = { code: 4001, words: /reject|den(?:y|ied)|declin|cancel/i };
const NEVER = 2n ** 64n - 1n;

function latestBlockhash(
  { rpc }: Trine,
  abortSignal?: AbortSignal,
): Promise<BlockhashLifetimeConstraint> {
  const request = rpc.getLatestBlockhash({ commitment: 'confirmed' });
  return request.send({ abortSignal }).then(({ value }) => value);
}

function notSigned(cause: unknown): SendError {
  return new SendError('rejected', `The wallet did not sign: ${messageOf(cause)}`, { cause });
}

/** Has the transaction signed. A wallet that cannot return it sends it too. */
export async function sign(
  trine: Trine,
  draft: Carried,
  budget: Budget,
  { onStatus, abortSignal }: SendOptions,
): Promise<Flight> {
  const lifetime = await latestBlockhash(trine, abortSignal);
  const message = setTransactionMessageLifetimeUsingBlockhash(
    lifetime,
    buildMessage(draft, budget),
  );
  const walletSends = getSignersFromTransactionMessage(message).some(
    (signer) => !isTransactionPartialSigner(signer) && !isTransactionModifyingSigner(signer),
  );
  const { sponsor } = draft;
  if (walletSends && sponsor) {
    const text = 'This wallet sends its transactions itself, so a sponsor cannot pay for them.';
    throw new TrineError('unsupported', text);
  }
  onStatus?.({ step: 'signing' });
  if (walletSends) return { budget, ...(await sendByWallet(trine, message, abortSignal)) };

  const signing = sponsor
    ? partiallySignTransactionMessageWithSigners(message, { abortSignal })
    : signTransactionMessageWithSigners(message, { abortSignal });
  const byPlayer = await signing.catch((cause: unknown) => {
    abortSignal?.throwIfAborted();
    throw notSigned(cause);
  });
  abortSignal?.throwIfAborted();
  if (!isTransactionWithinSizeLimit(byPlayer)) {
    const text = 'The wallet made the transaction too large to send. Do it in smaller steps.';
    throw new SendError('failed', text);
  }
  const signed = sponsor ? await cosign(sponsor, byPlayer, abortSignal) : byPlayer;
  const wire = getBase64EncodedWireTransaction(signed);
  // A wallet may have replaced the blockhash, even by a durable nonce.
  const { lifetimeConstraint: kept } = byPlayer;
  return {
    signature: getSignatureFromTransaction(signed),
    lastValidBlockHeight: 'lastValidBlockHeight' in kept ? kept.lastValidBlockHeight : NEVER,
    budget,
    broadcast: (skipPreflight, signal) =>
      trine.rpc
        .sendTransaction(wire, {
          encoding: 'base64',
          preflightCommitment: 'confirmed',
          skipPreflight,
        })
        .send({ abortSignal: signal }),
  };
}

async function cosign(
  sponsor: Sponsor,
  transaction: Transaction,
  abortSignal: AbortSignal | undefined,
): Promise<Transaction> {
  const signature = await sponsor.signTransaction(transaction, abortSignal);
  return {
    ...transaction,
    signatures: { ...transaction.signatures, [sponsor.address]: signature },
  };
}

async function sendByWallet(
  trine: Trine,
  message: Message,
  abortSignal: AbortSignal | undefined,
): Promise<Omit<Flight, 'budget'>> {
  const bytes = await signAndSendTransactionMessageWithSigners(message, { abortSignal }).catch(
    (cause: unknown) => {
      abortSignal?.throwIfAborted();
      const { code } = Object(cause) as { code?: unknown };
      if (code === DECLINED.code || DECLINED.words.test(messageOf(cause))) throw notSigned(cause);
      const text = `The wallet may have sent the transaction, but reported "${messageOf(cause)}". Check its activity before trying again.`;
      throw new SendError('unconfirmed', text, { cause });
    },
  );
  // The wallet may have put in a later blockhash, but none later than the newest one now.
  const lastValidBlockHeight = await latestBlockhash(trine).then(
    (newest) => newest.lastValidBlockHeight + WALLET_LEAD_BLOCKS,
    () => NEVER,
  );
  return { signature: getBase58Decoder().decode(bytes) as Signature, lastValidBlockHeight };
}

/** Broadcasts a signed transaction and waits for its verdict. `again` if it has left before. */
export async function follow(
  trine: Trine,
  flight: Flight,
  { onStatus, abortSignal }: SendOptions,
  again: boolean = false,
): Promise<Confirmed> {
  const { signature, lastValidBlockHeight, budget, broadcast } = flight;
  onStatus?.({ step: 'pending', signature, lastValidBlockHeight });
  const offered = again || (await passPreflight(trine, flight, abortSignal));
  const confirmed = await awaitVerdict(
    trine,
    signature,
    { lastValidBlockHeight, abortSignal },
    broadcast && ((signal) => broadcast(true, signal)),
  ).catch((error: unknown) => {
    const outbid = offered && error instanceof SendError && error.kind === 'expired';
    if (outbid) raisePriceAfterExpiry(trine, budget);
    throw error;
  });
  onStatus?.({ step: 'confirmed', signature });
  return confirmed;
}

/**
 * Throws only when the node says that the transaction would fail. Gives false if the node does not
 * know the blockhash: it has run out or the node lags, and only the block height can tell which.
 */
async function passPreflight(
  trine: Trine,
  { broadcast }: Flight,
  abortSignal: AbortSignal | undefined,
): Promise<boolean> {
  if (!broadcast) return true;
  try {
    await withTimeout(BROADCAST_TIMEOUT_MS, abortSignal, (signal) => broadcast(false, signal));
    return true;
  } catch (error) {
    if (!isSolanaError(error, PREFLIGHT_FAILURE)) return true;
    const { cause } = error;
    if (isSolanaError(cause, ALREADY_PROCESSED)) return true;
    if (isSolanaError(cause, BLOCKHASH_NOT_FOUND)) return false;
    const short = ([ACCOUNT_NOT_FOUND, SHORT_FOR_FEE, SHORT_FOR_RENT] as const).some((code) =>
      isSolanaError(cause, code),
    );
    const summary = short ? 'InsufficientFundsForFee' : messageOf(cause ?? error);
    throw explainFailure(trine, summary, { logs: error.context.logs ?? [] });
  }
}
