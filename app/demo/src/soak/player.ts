import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Address,
  getBase58Decoder,
  type KeyPairSigner,
  type Signature,
  type TransactionPartialSigner,
} from '@solana/kit';
import {
  type Action,
  formatTokens,
  isRefusal,
  type Token,
  tokenBalance,
  type Trine,
  TrineError,
} from '@trine/sdk';
import type { Intent, Journal } from './journal';
import type { Random } from './random';

export interface PlayerOptions {
  readonly key: KeyPairSigner;
  /** Through the faulty endpoints. */
  readonly trine: Trine;
  /** Straight to the chain, for checks only. */
  readonly truth: Trine;
  readonly random: Random;
  readonly journal: Journal;
}

/** Each turn of one player in one game. The first is number 0. */
export type Turns = (turn: number) => Promise<void>;

type Build = () => Promise<Action>;

/** The errors whose message tells a player to try again. */
const PASSING = ['rpc', 'expired'];
/** The game, or the SDK on its behalf, says no. */
const REFUSING = ['refused', 'not-ready', 'not-found', 'input'];
const MOST_TRIES = 30;
const PAUSE_MS = 500;

/** A patient person, who does as each error message says. Any other error fails the soak. */
export class Player {
  readonly trine: Trine;
  readonly random: Random;
  readonly wallet: Address;
  /** Notes each signature, so that the audit needs nothing from the SDK. */
  readonly signer: TransactionPartialSigner;
  #intent: Intent | undefined;

  constructor(private readonly options: PlayerOptions) {
    const { key } = options;
    this.trine = options.trine;
    this.random = options.random;
    this.wallet = key.address;
    this.signer = {
      address: key.address,
      signTransactions: async (transactions) => {
        const signed = await key.signTransactions(transactions);
        for (const bytes of signed.flatMap((it) => Object.values(it))) {
          this.#intent?.signed.add(getBase58Decoder().decode(bytes) as Signature);
        }
        return signed;
      },
    };
  }

  read<T>(read: () => Promise<T>): Promise<T> {
    return this.#persist(PASSING, read);
  }

  /** An action that the game may refuse. Gives whether it was done. */
  async attempt(what: string, build: Build): Promise<boolean> {
    try {
      await this.#carryOut(what, build, PASSING, 1);
      return true;
    } catch (error) {
      if (!isOfKind(error, REFUSING)) throw error;
      this.options.journal.refused.add(`${what}: ${isRefusal(error) ? error.reason : error.kind}`);
      return false;
    }
  }

  /** An action that must be done, `times` times at once. A node may not show its subject yet. */
  act(what: string, build: Build, times = 1): Promise<void> {
    return this.#carryOut(what, build, [...PASSING, 'not-found'], times);
  }

  /** Throws unless `work` takes exactly `price` from the wallet. */
  async paying(token: Token, price: bigint, work: () => Promise<unknown>): Promise<void> {
    const balance = (): Promise<bigint> => tokenBalance(this.options.truth, this.wallet, token);
    const before = await balance();
    await work();
    const paid = before - (await balance());
    if (paid === price) return;
    throw new Error(
      `It paid ${formatTokens(paid, token)} instead of ${formatTokens(price, token)}, up to "${this.#intent?.what}".`,
    );
  }

  async #carryOut(what: string, build: Build, passing: string[], times: number): Promise<void> {
    const { journal } = this.options;
    const intent = (this.#intent = journal.open(what));
    const once = async (): Promise<void> => {
      await this.#persist(passing, async () => (await build()).send());
      intent.done++;
      journal.done.add(what);
    };
    await Promise.all(Array.from({ length: times }, once));
  }

  async #persist<T>(passing: string[], work: () => Promise<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      try {
        return await work();
      } catch (error) {
        if (!isOfKind(error, passing) || tries === MOST_TRIES) throw error;
        this.options.journal.retried.add(error.kind);
        await sleep(PAUSE_MS);
      }
    }
  }
}

function isOfKind(error: unknown, kinds: readonly string[]): error is TrineError {
  return error instanceof TrineError && kinds.includes(error.kind);
}
