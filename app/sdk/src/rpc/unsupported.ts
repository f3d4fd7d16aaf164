import { isSolanaError } from '@solana/kit';
import { TrineError } from '../errors';

/** The JSON-RPC error codes with which a node says what it does not have. */
export const LACK_CODES = { method: -32601, index: -32010, history: -32011 } as const;

/** No endpoint has the method, the index or the history that a call needs. Asking again is useless. */
export class UnsupportedError extends TrineError {
  override readonly name = 'UnsupportedError';

  constructor(
    message: string,
    readonly code: number,
  ) {
    super('unsupported', message);
  }
}

/** Whether `error` is an `UnsupportedError`, or the same news from a plain Kit client. */
export function isUnsupported(error: unknown): boolean {
  return (
    error instanceof UnsupportedError ||
    Object.values(LACK_CODES).some((code) => isSolanaError(error, code))
  );
}

/** A `catch` handler that takes another way where a call is unsupported, and rethrows the rest. */
export function ifUnsupported<T>(otherWay: () => T): (error: unknown) => T {
  return (error) => {
    if (isUnsupported(error)) return otherWay();
    throw error;
  };
}
