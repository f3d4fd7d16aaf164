// The sponsor of a Trine server, over HTTP.

import {
  address,
  type Address,
  getBase58Encoder,
  getBase64EncodedWireTransaction,
  type SignatureBytes,
} from '@solana/kit';
import type { Sponsor } from '../send/courier';
import { withTimeout } from '../wait';
import { SPONSOR_REASONS, SponsorError, type SponsorReason } from './error';

export interface SponsorDay {
  /** A UTC date by the chain's clock, as in `2026-12-31`. */
  readonly day: string;
  readonly lamports: bigint;
  readonly transactions: number;
}

/** What the sponsor has signed for, whether or not each transaction landed. */
export interface SponsorSpending {
  readonly address: Address;
  readonly balanceLamports: bigint;
  /** For one day. */
  readonly budgetLamports: bigint;
  /** Today, like `transactions`. */
  readonly spentLamports: bigint;
  readonly transactions: number;
  /** Newest first. A day with no spending is left out. */
  readonly days: readonly SponsorDay[];
}

/** What the sponsor can still pay today for one player, at the client that asks. */
export interface SponsorAllowance {
  readonly leftLamports: bigint;
  /** The budget that will run out first. */
  readonly reason: SponsorReason;
  /** What to tell the player once it has. */
  readonly message: string;
}

export interface ServerSponsor extends Sponsor {
  allowance(player: Address): Promise<SponsorAllowance>;
}

/** `Value` in JSON, where 64-bit integers are decimal strings. */
export type SponsorJson<Value> = Value extends bigint
  ? string
  : Value extends string | number
    ? Value
    : { readonly [Key in keyof Value]: SponsorJson<Value[Key]> };

export type SponsorTerms = Required<Omit<Sponsor, 'signTransaction'>>;

export type SponsorStatus = SponsorSpending & SponsorTerms;

const TIMEOUT_MS = 30_000;
const UNREACHABLE = 'The sponsor cannot be reached. Try again in a moment, or pay for yourself.';

/** Gives `undefined` if the server has no sponsor. */
async function ask<Answer>(
  serverUrl: string,
  path: string,
  body?: object,
  abortSignal?: AbortSignal,
): Promise<SponsorJson<Answer> | undefined> {
  const url = `${serverUrl.replace(/\/+$/, '')}/api/sponsor${path}`;
  const post = body && {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  const { status, answer } = await withTimeout(TIMEOUT_MS, abortSignal, async (signal) => {
    const response = await fetch(url, { ...post, signal });
    return { status: response.status, answer: (await response.json()) as unknown };
  }).catch((cause: unknown) => {
    abortSignal?.throwIfAborted();
    throw new SponsorError('unavailable', UNREACHABLE, { cause });
  });
  if (status === 200) return answer as SponsorJson<Answer>;
  if (status === 404) return undefined;
  const { error = UNREACHABLE, reason } = Object(answer) as { error?: string; reason?: string };
  throw new SponsorError(SPONSOR_REASONS.find((it) => it === reason) ?? 'unavailable', error);
}

function gone(): never {
  throw new SponsorError('not-covered', 'The studio has switched its sponsor off.');
}

/** The sponsor of the Trine server at `serverUrl`, or `undefined` if it has none. */
export async function connectSponsor(serverUrl: string): Promise<ServerSponsor | undefined> {
  const status = await ask<SponsorStatus>(serverUrl, '');
  if (!status) return undefined;
  return {
    address: address(status.address),
    maxTopUpLamports: BigInt(status.maxTopUpLamports),
    maxMicroLamports: BigInt(status.maxMicroLamports),
    async signTransaction(transaction, abortSignal) {
      const body = { transaction: getBase64EncodedWireTransaction(transaction) };
      const { signature } =
        (await ask<{ signature: string }>(serverUrl, '', body, abortSignal)) ?? gone();
      return getBase58Encoder().encode(signature) as SignatureBytes;
    },
    async allowance(player) {
      const allowance = (await ask<SponsorAllowance>(serverUrl, `/${player}`)) ?? gone();
      return { ...allowance, leftLamports: BigInt(allowance.leftLamports) };
    },
  };
}

/** Gives `undefined` if the server has no sponsor. */
export async function fetchSponsorSpending(
  serverUrl: string,
): Promise<SponsorSpending | undefined> {
  const status = await ask<SponsorStatus>(serverUrl, '');
  return (
    status && {
      address: address(status.address),
      balanceLamports: BigInt(status.balanceLamports),
      budgetLamports: BigInt(status.budgetLamports),
      spentLamports: BigInt(status.spentLamports),
      transactions: status.transactions,
      days: status.days.map((day) => ({ ...day, lamports: BigInt(day.lamports) })),
    }
  );
}
