// What the sponsor has signed for, by day. A signature is charged before it leaves the server, and
// nothing is ever given back: whoever holds a signature can still send its transaction.

import type { Address, Signature } from '@solana/kit';
import type { Db } from '@trine/index';
import { describeError, type Log } from '@trine/node';
import type { SponsorDay } from '@trine/sdk/sponsor';

import { type Budget, BUDGET_GONE, Refusal } from './refusal';

/** The most that the sponsor signs for in one UTC day. */
export interface Budgets {
  readonly dayLamports: bigint;
  /** For one pass, or one airdropped wallet. */
  readonly playerLamports: bigint;
  /** For one IPv4 address, or one IPv6 /64. */
  readonly clientLamports: bigint;
}

export interface Spender {
  readonly day: number;
  readonly client: string;
  readonly player: Address | undefined;
}

interface Line {
  readonly scope: 'day' | 'client' | 'player';
  readonly key: string;
}

const DAY_SECS = 86_400;
const TOTAL: Line = { scope: 'day', key: '' };
const DAYS_SHOWN = 30;
const NO_DATABASE = 'The sponsor cannot reach its database. Try again soon, or pay for yourself.';

export function dayOf(unixSecs: bigint): number {
  return Number(unixSecs / BigInt(DAY_SECS));
}

export function dateOf(day: number): string {
  return new Date(day * DAY_SECS * 1_000).toISOString().slice(0, 10);
}

/** The total comes first. Every charge locks its row, so charges take turns across all servers. */
function linesOf({ client, player }: Spender): Line[] {
  const own: Line[] = player ? [{ scope: 'player', key: player }] : [];
  return [TOTAL, ...own, { scope: 'client', key: client }];
}

export class Ledger {
  constructor(
    private readonly database: () => Promise<Db>,
    private readonly budgets: Budgets,
    private readonly log: Log,
  ) {}

  /** Charges every budget or, with a `Refusal`, none. A signature is charged only once. */
  async charge(spender: Spender, signature: Signature, lamports: bigint): Promise<void> {
    await this.#once(spender.day, signature, async (db) => {
      for (const line of linesOf(spender)) {
        const spent = await add(db, spender.day, line, lamports);
        const budget: Budget = `${line.scope}-budget`;
        if (spent > this.#budgetOf(line)) throw new Refusal(budget, BUDGET_GONE[budget]);
      }
    });
  }

  /** Adds to the day's total what has been paid already. Gives false if the signature is known. */
  restore(day: number, signature: Signature, lamports: bigint): Promise<boolean> {
    return this.#once(day, signature, async (db) => {
      if (lamports > 0n) await add(db, day, TOTAL, lamports);
    });
  }

  async unknown(signatures: readonly Signature[]): Promise<Signature[]> {
    if (signatures.length === 0) return [];
    const rows = await this.#query((db) =>
      db
        .selectFrom('sponsor_signed')
        .select('signature')
        .where('signature', 'in', signatures)
        .execute(),
    );
    const known = new Set(rows.map(({ signature }) => signature));
    return signatures.filter((signature) => !known.has(signature));
  }

  /** The tightest of a spender's budgets. */
  async left(spender: Spender): Promise<{ lamports: bigint; budget: Budget }> {
    const lines = linesOf(spender);
    const rows = await this.#query((db) =>
      db
        .selectFrom('sponsor_spending')
        .select(['scope', 'lamports'])
        .where('day', '=', spender.day)
        .where((where) => where.or(lines.map((line) => where.and({ ...line }))))
        .execute(),
    );
    return lines
      .map((line) => {
        const spent = rows.find(({ scope }) => scope === line.scope)?.lamports ?? 0n;
        const left = this.#budgetOf(line) - spent;
        return { lamports: left > 0n ? left : 0n, budget: `${line.scope}-budget` as const };
      })
      .reduce((least, it) => (it.lamports < least.lamports ? it : least));
  }

  /** Newest first. */
  async days(): Promise<SponsorDay[]> {
    const rows = await this.#query((db) =>
      db
        .selectFrom('sponsor_spending')
        .select(['day', 'lamports', 'transactions'])
        .where('scope', '=', TOTAL.scope)
        .orderBy('day', 'desc')
        .limit(DAYS_SHOWN)
        .execute(),
    );
    return rows.map((row) => ({ ...row, day: dateOf(row.day) }));
  }

  /** Keeps only the totals of days before yesterday, and so no client's address. */
  async prune(today: number): Promise<void> {
    await this.#query((db) =>
      db
        .deleteFrom('sponsor_signed')
        .where('day', '<', today - 1)
        .execute(),
    );
    await this.#query((db) =>
      db
        .deleteFrom('sponsor_spending')
        .where('day', '<', today - 1)
        .where('scope', '!=', TOTAL.scope)
        .execute(),
    );
  }

  #budgetOf({ scope }: Line): bigint {
    return this.budgets[`${scope}Lamports`];
  }

  #once(day: number, signature: Signature, record: (db: Db) => Promise<void>): Promise<boolean> {
    const write = async (db: Db): Promise<boolean> => {
      const inserted = await db
        .insertInto('sponsor_signed')
        .values({ signature, day })
        .onConflict((conflict) => conflict.doNothing())
        .returning('signature')
        .executeTakeFirst();
      if (inserted) await record(db);
      return inserted !== undefined;
    };
    return this.#query((db) => db.transaction().execute(write));
  }

  async #query<T>(work: (db: Db) => Promise<T>): Promise<T> {
    try {
      return await work(await this.database());
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.log('warn', `The sponsor's database failed: ${describeError(error)}`);
      throw new Refusal('unavailable', NO_DATABASE);
    }
  }
}

/** Gives the line's new sum. */
async function add(db: Db, day: number, line: Line, lamports: bigint): Promise<bigint> {
  const row = await db
    .insertInto('sponsor_spending')
    .values({ day, ...line, lamports, transactions: 1 })
    .onConflict((conflict) =>
      conflict.columns(['day', 'scope', 'key']).doUpdateSet((sum) => ({
        lamports: sum('sponsor_spending.lamports', '+', lamports),
        transactions: sum('sponsor_spending.transactions', '+', 1),
      })),
    )
    .returning('lamports')
    .executeTakeFirstOrThrow();
  return row.lamports;
}
