import { getTransferSolInstruction } from '@solana-program/system';
import type { Address, TransactionSigner } from '@solana/kit';
import {
  type Action,
  combine,
  fitsInTransaction,
  mintTokens,
  prepare,
  type Token,
  tokenBySymbol,
  type Trine,
} from '@trine/sdk';
import { Hono } from 'hono';

import { type Rate, RateLimit } from './rate-limit';
import { type ClientOf, readBody, readWallet, spendOrRefuse } from './request';

export interface FaucetLimits {
  readonly perWallet: Rate;
  readonly perClient: Rate;
  /** Bounds the SOL that the faucet can spend on rent, however many wallets ask. */
  readonly overall: Rate;
}

export interface FaucetOptions {
  /** The mint authority of the test mints. */
  readonly signer: TransactionSigner;
  /** Base units by symbol. A test mint that is not named gives 100,000 whole tokens. */
  readonly amounts?: Readonly<Record<string, bigint>>;
  /** SOL from the signer with each grant: 5 on the local chain and none elsewhere, unless set. */
  readonly lamports?: bigint;
  readonly limits?: FaucetLimits;
}

const HOUR = 3_600;
const DEFAULT_TOKENS = 100_000n;
const PUBLIC_LIMITS: FaucetLimits = {
  perWallet: { count: 1, perSecs: 8 * HOUR },
  perClient: { count: 3, perSecs: 8 * HOUR },
  overall: { count: 60, perSecs: HOUR },
};
const LOCAL_LIMITS: FaucetLimits = {
  perWallet: { count: 5, perSecs: 60 },
  perClient: { count: 120, perSecs: 60 },
  overall: { count: 120, perSecs: 60 },
};

export function hasTestMints({ deployment }: Trine): boolean {
  return Object.values(deployment.mints).some((token) => token.test);
}

export function faucetRoute(trine: Trine, options: FaucetOptions, clientOf: ClientOf): Hono {
  const local = trine.deployment.cluster === 'local';
  const { signer, lamports: usual = local ? 5_000_000_000n : 0n } = options;
  const limits = options.limits ?? (local ? LOCAL_LIMITS : PUBLIC_LIMITS);
  const perWallet = new RateLimit(limits.perWallet);
  const perClient = new RateLimit(limits.perClient);
  const overall = new RateLimit(limits.overall);
  const grants = grantsOf(trine, options.amounts ?? {});

  async function actionsFor(to: Address, lamports: bigint): Promise<Action[]> {
    const mints = await Promise.all(grants.map((it) => mintTokens(trine, { signer, to, ...it })));
    if (lamports === 0n) return mints;
    const transfer = getTransferSolInstruction({
      source: signer,
      destination: to,
      amount: lamports,
    });
    return [
      prepare(trine, { label: 'Send SOL', payer: signer, instructions: [transfer] }),
      ...mints,
    ];
  }

  return new Hono().post('/', async (c) => {
    const body = await readBody(c);
    const wallet = readWallet(body.wallet);
    // A pass with a sponsor needs no SOL.
    const lamports = body.tokensOnly === true ? 0n : usual;
    const refund = spendOrRefuse('The faucet has given all that it may for now.', [
      [perWallet, wallet],
      [perClient, clientOf(c)],
      [overall, ''],
    ]);
    const signatures: string[] = [];
    let sent = false;
    let slot = 0n;
    try {
      for (const action of pack(trine, await actionsFor(wallet, lamports))) {
        const onStatus = ({ step }: { step: string }): void => void (sent ||= step === 'pending');
        const confirmed = await action.send({ onStatus });
        signatures.push(confirmed.signature);
        ({ slot } = confirmed);
      }
    } finally {
      if (!sent) refund();
    }
    return c.json({
      signatures,
      slot: `${slot}`,
      lamports: `${lamports}`,
      tokens: grants.map(({ token, amount }) => ({
        mint: token.address,
        symbol: token.symbol,
        amount: `${amount}`,
      })),
    });
  });
}

function grantsOf(
  trine: Trine,
  amounts: Readonly<Record<string, bigint>>,
): { token: Token; amount: bigint }[] {
  const named = new Map(Object.entries(amounts).map(([s, n]) => [tokenBySymbol(trine, s), n]));
  return Object.values(trine.deployment.mints)
    .filter((token) => token.test)
    .map((token) => ({
      token,
      amount: named.get(token) ?? DEFAULT_TOKENS * 10n ** BigInt(token.decimals),
    }))
    .filter(({ amount }) => amount > 0n);
}

/** Joins neighbouring actions while they fit in one transaction. */
function pack(trine: Trine, actions: readonly Action[]): Action[] {
  return actions.reduce<Action[]>((packed, action) => {
    const last = packed.at(-1);
    const joined = last && combine(trine, last, action);
    return joined && fitsInTransaction(joined)
      ? [...packed.slice(0, -1), joined]
      : [...packed, action];
  }, []);
}
