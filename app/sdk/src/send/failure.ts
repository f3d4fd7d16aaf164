import type { Address } from '@solana/kit';
import { CATALOGS } from '../catalogs';
import { programAt, type Trine } from '../client';
import { type Attempt, RefusalError, SendError, type TrineError } from '../errors';

const FAILED = /^Program (\w{32,44}) failed: (.*)$/;
const CUSTOM_CODE = /^custom program error: 0x([0-9a-f]+)$/;
const ANCHOR_ERROR =
  /^Program log: AnchorError(?: caused by account: (\w+))?.*Error Code: (\w+)\. Error Number: (\d+)\. Error Message: (.*?)\.?$/;
const SHORT_OF_SOL = /AccountNotFound|InsufficientFundsFor(?:Fee|Rent)|InvalidAccountForFee/;
const NOT_UPGRADED =
  'The deployed program is an earlier version, which cannot do this. Its studio must upgrade it first.';

/** An account other than the payer would be left under the minimum balance that rent sets. */
export class RentShortError extends SendError {
  constructor(
    readonly account: Address,
    attempt: Attempt,
  ) {
    const message = `The account ${account} would hold less SOL than rent requires. Send it some, and retry.`;
    super('failed', message, attempt);
  }
}

/** The account that a transaction's error finds short of rent, unless it is the payer. */
export function shortOfRent(error: unknown, accounts: readonly Address[]): Address | undefined {
  const short = error as { InsufficientFundsForRent?: { account_index: number | bigint } };
  const index = Number(short.InsufficientFundsForRent?.account_index ?? 0);
  return index > 0 ? accounts[index] : undefined;
}

/** Turns a failed transaction's error and logs into the error that explains it best. */
export function explainFailure(trine: Trine, error: unknown, attempt: Attempt): TrineError {
  const logs = attempt.logs ?? [];
  // A failure is logged again by each caller on the way out. The first line names its source.
  const [, program = '', detail] = firstMatch(logs, FAILED);
  const game = programAt(trine, program);
  const code = parseInt(CUSTOM_CODE.exec(detail ?? '')?.[1] ?? '', 16);
  if (game) {
    const known = CATALOGS[game].refusals[code];
    if (known) return new RefusalError(game, { code, ...known }, attempt);
    const [, account, reason, number, message] = firstMatch(logs, ANCHOR_ERROR);
    if (reason === 'InstructionFallbackNotFound') {
      return new RefusalError(game, { code, reason, message: NOT_UPGRADED }, attempt);
    }
    if (reason && Number(number) === code) {
      const full = account ? `${message} (account: ${account}).` : `${message}.`;
      return new RefusalError(game, { code, reason, message: full }, attempt);
    }
  }

  const summary = typeof error === 'string' ? error : stringify(error);
  if (SHORT_OF_SOL.test(summary) || logs.some((line) => /^Transfer: insufficient/.test(line))) {
    const message = 'The wallet does not have enough SOL for the fee and rent. Add some and retry.';
    return new SendError('insufficient-sol', message, attempt);
  }
  // 1 is InsufficientFunds in both token programs.
  if (program.startsWith('Token') && code === 1) {
    const message = 'The wallet does not have enough tokens for this.';
    return new SendError('insufficient-tokens', message, attempt);
  }
  const cause = detail ? `program ${program} reported "${detail}"` : summary;
  return new SendError('failed', `The transaction failed: ${cause}.`, attempt);
}

function firstMatch(lines: readonly string[], pattern: RegExp): (string | undefined)[] {
  return lines.map((line) => pattern.exec(line)).find((match) => match !== null) ?? [];
}

function stringify(error: unknown): string {
  return JSON.stringify(error, (_, value: unknown) =>
    typeof value === 'bigint' ? Number(value) : value,
  );
}
