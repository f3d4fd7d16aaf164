// When each program is looked at. Every look costs an RPC call, so this is the intake's budget.

import type { Signature } from '@solana/kit';
import type { Program } from '@trine/sdk';

/** Notifications within this long of a look share the next one. */
const LEAST_GAP_MS = 100;
/** A node may announce a transaction before it lists it. */
const LISTING_LAG_MS = 3_000;
const RELIST_MS = 400;
/** With no subscription, a program that was just used is polled this often, for this long. */
const [BUSY_POLL_MS, BUSY_FOR_MS] = [1_000, 20_000];
/** Anyone can ask the index to catch up, so such looks are rationed. */
const [ASKED_PER_SEC, ASKED_BURST] = [4, 40];

interface Plan {
  lookedAt: number;
  busyAt: number;
  subscribed: boolean;
  /** A subscription has connected or spoken since the last look. */
  prompted: boolean;
  /** The slot that a reader waits for. */
  asked?: bigint;
  readonly heard: Map<Signature, { slot: bigint; at: number }>;
}

export class Schedule {
  readonly #plans: ReadonlyMap<Program, Plan>;
  #allowance = { looks: ASKED_BURST, at: 0 };

  constructor(
    programs: readonly Program[],
    private readonly pollMs: number,
    private readonly now: () => number = () => performance.now(),
  ) {
    const never = { lookedAt: -Infinity, busyAt: -Infinity, subscribed: false, prompted: false };
    this.#plans = new Map(programs.map((program) => [program, { ...never, heard: new Map() }]));
  }

  get subscribed(): boolean {
    return [...this.#plans.values()].every(({ subscribed }) => subscribed);
  }

  /** Whatever was confirmed before a subscription connected is never announced. */
  connected(program: Program, subscribed: boolean): void {
    const plan = this.#plan(program);
    plan.prompted ||= subscribed;
    plan.subscribed = subscribed;
  }

  heard(program: Program, signature: Signature, slot: bigint): void {
    const plan = this.#plan(program);
    plan.prompted = true;
    plan.heard.set(signature, { slot, at: this.now() });
  }

  /** Forgets what is listed or given up on, and returns the first slot of what is still awaited. */
  firstUnlisted(program: Program, listed: ReadonlySet<Signature>): bigint | undefined {
    const { heard } = this.#plan(program);
    let first: bigint | undefined;
    for (const [signature, { slot, at }] of heard) {
      if (listed.has(signature) || this.now() - at > LISTING_LAG_MS) heard.delete(signature);
      else if (first === undefined || slot < first) first = slot;
    }
    return first;
  }

  ask(program: Program, slot: bigint): void {
    const plan = this.#plans.get(program);
    if (plan && slot >= (plan.asked ?? 0n)) plan.asked = slot;
  }

  /** The program that is due first, and in how long. Those that wait for the ration take turns. */
  next(): { program: Program; inMs: number } | undefined {
    const now = this.now();
    const rationAt = now + ((1 - this.#looksLeft()) * 1_000) / ASKED_PER_SEC;
    const compare = (a: number, b: number): number => Number(a > b) - Number(a < b);
    const [first] = [...this.#plans]
      .map(([program, plan]) => ({ program, plan, dueAt: this.#dueAt(plan, rationAt) }))
      .sort((a, b) => compare(a.dueAt, b.dueAt) || compare(a.plan.lookedAt, b.plan.lookedAt));
    return first && { program: first.program, inMs: first.dueAt - now };
  }

  /** Returns the slot that a reader waits for, if any does. */
  begin(program: Program): bigint | undefined {
    const plan = this.#plan(program);
    const { asked } = plan;
    if (asked !== undefined && !plan.prompted) {
      this.#allowance = { looks: Math.max(this.#looksLeft() - 1, 0), at: this.now() };
    }
    Object.assign(plan, { lookedAt: this.now(), prompted: false, asked: undefined });
    return asked;
  }

  end(program: Program, look: { found: boolean; slot: bigint }): void {
    const plan = this.#plan(program);
    if (look.found) plan.busyAt = this.now();
    if (plan.asked && plan.asked <= look.slot) plan.asked = undefined;
  }

  /** Makes a look that failed due again. */
  retry(program: Program): void {
    this.#plan(program).prompted = true;
  }

  #looksLeft(): number {
    const { looks, at } = this.#allowance;
    return Math.min(ASKED_BURST, looks + ((this.now() - at) * ASKED_PER_SEC) / 1_000);
  }

  #dueAt({ lookedAt, busyAt, subscribed, prompted, asked, heard }: Plan, rationAt: number): number {
    const soonest = lookedAt + LEAST_GAP_MS;
    if (prompted) return soonest;
    const isBusy = !subscribed && lookedAt - busyAt < BUSY_FOR_MS;
    return Math.min(
      lookedAt + this.pollMs,
      isBusy ? lookedAt + BUSY_POLL_MS : Infinity,
      heard.size > 0 ? lookedAt + RELIST_MS : Infinity,
      asked === undefined ? Infinity : Math.max(soonest, rationAt),
    );
  }

  #plan(program: Program): Plan {
    return this.#plans.get(program) as Plan;
  }
}
