import type { Signature } from '@solana/kit';
import type { Program } from './programs';

export type SendErrorKind =
  /** The wallet did not sign. Nothing was sent. */
  | 'rejected'
  /** The blockhash ran out. The transaction did not land and never will, so it is safe to resend. */
  | 'expired'
  /** The transaction may have landed. Pass its signature to `confirm` before sending it again. */
  | 'unconfirmed'
  | 'insufficient-sol'
  | 'insufficient-tokens'
  | 'rpc'
  | 'failed';

export type ErrorKind =
  SendErrorKind | 'refused' | 'input' | 'not-found' | 'beacon' | 'not-ready' | 'unsupported';

/** The base of the SDK's errors. The message is fit to show to a player. */
export class TrineError extends Error {
  override readonly name: string = 'TrineError';

  constructor(
    readonly kind: ErrorKind,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** A value that was typed or passed in cannot be used. */
export class InputError extends TrineError {
  override readonly name = 'InputError';

  constructor(message: string, options?: ErrorOptions) {
    super('input', message, options);
  }
}

export interface Attempt {
  /** Present once the transaction has left for the network. */
  readonly signature?: Signature;
  readonly logs?: readonly string[];
}

export interface Refusal {
  readonly code: number;
  /** The refusal's name in the program, such as `Paused`. */
  readonly reason: string;
  readonly message: string;
}

/** A game refused an action, on chain or in a quote from its rules. */
export class RefusalError extends TrineError {
  override readonly name = 'RefusalError';
  readonly code: number;
  readonly reason: string;
  readonly signature?: Signature;
  readonly logs: readonly string[];

  constructor(
    /** Absent when a rule that all the games share refused. */
    readonly game: Program | undefined,
    refusal: Refusal,
    attempt: Attempt = {},
  ) {
    super('refused', refusal.message);
    this.code = refusal.code;
    this.reason = refusal.reason;
    this.signature = attempt.signature;
    this.logs = attempt.logs ?? [];
  }
}

/** A request or a transaction failed for a reason outside the game's rules. */
export class SendError extends TrineError {
  override readonly name = 'SendError';
  readonly signature?: Signature;
  readonly logs: readonly string[];

  constructor(
    override readonly kind: SendErrorKind,
    message: string,
    details: Attempt & ErrorOptions = {},
  ) {
    super(kind, message, 'cause' in details ? { cause: details.cause } : undefined);
    this.signature = details.signature;
    this.logs = details.logs ?? [];
  }
}

/** Whether `error` is a refusal, and one of `reasons` if any are given. */
export function isRefusal(error: unknown, ...reasons: string[]): error is RefusalError {
  return error instanceof RefusalError && (reasons.length === 0 || reasons.includes(error.reason));
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  // Wallets reject with plain objects.
  const { message } = Object(error) as { message?: unknown };
  return typeof message === 'string' ? message : String(error);
}
