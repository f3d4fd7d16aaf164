import { inspect, isDeepStrictEqual } from 'node:util';
import { type Action, type Confirmed, formatCost, isRefusal, type Trine } from '@trine/sdk';
import type { Stack } from './stack';
import { until } from './until';

const SPANS = [
  ['d', 86_400],
  ['h', 3_600],
  ['min', 60],
  ['s', 1],
] as const;

/** Narrates a demo, and fails it at the first thing that is not as the script says. */
export class Stage {
  readonly trine: Trine;
  transactions = 0;
  checks = 0;

  constructor(
    readonly stack: Stack,
    private readonly print: (line: string) => void = console.log,
  ) {
    this.trine = stack.trine;
  }

  scene(title: string): void {
    this.print(`\n── ${title}`);
  }

  say(line: string): void {
    this.print(`   ${line}`);
  }

  /** Shows the action's cost, as a player would see it, and then signs and sends it. */
  async act(who: string, pending: Action | Promise<Action>): Promise<Confirmed> {
    const action = await pending;
    const cost = await action.cost();
    const confirmed = await action.send();
    this.transactions += 1;
    this.say(`${who}: ${action.label} (${formatCost(cost)})`);
    return confirmed;
  }

  /** Expects the action to be refused for `reason`, by its quote or by the program. */
  async refused(who: string, reason: string, pending: Action | Promise<Action>): Promise<void> {
    try {
      await (await pending).send();
    } catch (error) {
      if (!isRefusal(error, reason)) throw error;
      this.checks += 1;
      return this.say(`✓ ${who} is refused: ${error.message}`);
    }
    throw new Error(`${who} should have been refused with ${reason}.`);
  }

  async skip(seconds: number | bigint): Promise<void> {
    await this.stack.skipTime(seconds);
    this.say(`… ${describeSpan(Number(seconds))} later`);
  }

  /** Waits for something that the keeper does. */
  until<T>(awaited: string, ask: () => Promise<T | false | null | undefined>): Promise<T> {
    return until(awaited, ask);
  }

  check<T>(claim: string, actual: T, expected: NoInfer<T>): void {
    if (!isDeepStrictEqual(actual, expected)) {
      throw new Error(
        `Not true: ${claim}. Expected ${inspect(expected)}, found ${inspect(actual)}.`,
      );
    }
    this.checks += 1;
    this.say(`✓ ${claim}`);
  }
}

function describeSpan(seconds: number): string {
  const parts: string[] = [];
  let rest = seconds;
  for (const [unit, size] of SPANS) {
    if (rest >= size) parts.push(`${Math.floor(rest / size)} ${unit}`);
    rest %= size;
  }
  return parts.join(' ') || '0 s';
}
