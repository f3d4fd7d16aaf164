import {
  type Address,
  getBase58Decoder,
  type KeyPairSigner,
  type Signature,
  signBytes,
} from '@solana/kit';
import { describeError, type Log } from '@trine/node';
import { chainTime, formatSol, solBalance, type Trine } from '@trine/sdk';
import type { SponsorAllowance, SponsorStatus, SponsorTerms } from '@trine/sdk/sponsor';

import { cached } from '../cache';
import { coverOf } from './cover';
import { inspect } from './inspect';
import { dateOf, dayOf, Ledger } from './ledger';
import { type Limits, limitsOf, type SponsorOptions } from './options';
import { recount } from './recount';
import { BUDGET_GONE, OUT_OF_SOL, Refusal } from './refusal';
import { rehearse } from './rehearse';

/** A request waits this long for the recount, which then goes on without it. */
const RECOUNT_WAIT_MS = 10_000;

/** Signs as fee payer for the transactions that it has checked and charged. */
export class SponsorService {
  readonly terms: SponsorTerms;
  readonly #signer: KeyPairSigner;
  readonly #limits: Limits;
  readonly #ledger: Ledger;
  readonly #recounted: () => Promise<void>;
  #prunedOn: number | undefined;

  constructor(options: SponsorOptions, trine: Trine, log: Log) {
    const { signer } = options;
    const limits = limitsOf(options);
    const { maxTopUpLamports, maxMicroLamports } = limits;
    this.terms = { address: signer.address, maxTopUpLamports, maxMicroLamports };
    this.#signer = signer;
    this.#limits = limits;
    this.#ledger = new Ledger(options.database, limits, log);
    this.#recounted = cached(Infinity, async () => {
      try {
        const added = await recount(trine, this.#ledger, signer.address);
        if (added > 0n) log('warn', `The sponsor's database lacked ${formatSol(added)} of today.`);
      } catch (error) {
        log('warn', `The sponsor cannot read what it paid today: ${describeError(error)}`);
        throw error;
      }
    });
  }

  async sign(trine: Trine, base64: string, client: string): Promise<Signature> {
    const inspected = await inspect(base64, this.terms);
    const { player, payees } = await coverOf(trine, inspected);
    await rehearse(trine, this.terms.address, inspected, payees);
    const day = await this.#today(trine);
    const { transaction, feeLamports, topUpLamports } = inspected;
    const bytes = await signBytes(this.#signer.keyPair.privateKey, transaction.messageBytes);
    const signature = getBase58Decoder().decode(bytes) as Signature;
    await this.#ledger.charge({ day, client, player }, signature, feeLamports + topUpLamports);
    return signature;
  }

  async allowance(trine: Trine, player: Address, client: string): Promise<SponsorAllowance> {
    const [day, balance, least] = await Promise.all([
      this.#today(trine),
      solBalance(trine, this.terms.address),
      trine.rpc.getMinimumBalanceForRentExemption(0n).send(),
    ]);
    const { lamports, budget } = await this.#ledger.left({ day, client, player });
    const spare = balance > least ? balance - least : 0n;
    return spare < lamports
      ? { leftLamports: spare, reason: 'day-budget', message: OUT_OF_SOL }
      : { leftLamports: lamports, reason: budget, message: BUDGET_GONE[budget] };
  }

  async status(trine: Trine): Promise<SponsorStatus> {
    const [day, balanceLamports] = await Promise.all([
      this.#today(trine),
      solBalance(trine, this.terms.address),
    ]);
    const days = await this.#ledger.days();
    const today = days.find((it) => it.day === dateOf(day));
    return {
      ...this.terms,
      balanceLamports,
      budgetLamports: this.#limits.dayLamports,
      spentLamports: today?.lamports ?? 0n,
      transactions: today?.transactions ?? 0,
      days,
    };
  }

  /** By the chain's clock, on which all servers agree. No figure holds until the recount is done. */
  async #today(trine: Trine): Promise<number> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<never>((_, reject) => {
      const message = 'The sponsor is starting. Try again in a minute, or pay for yourself.';
      timer = setTimeout(() => reject(new Refusal('unavailable', message)), RECOUNT_WAIT_MS);
    });
    await Promise.race([this.#recounted(), late]).finally(() => clearTimeout(timer));
    const day = dayOf(await chainTime(trine));
    if (day !== this.#prunedOn) await this.#ledger.prune(day);
    this.#prunedOn = day;
    return day;
  }
}
