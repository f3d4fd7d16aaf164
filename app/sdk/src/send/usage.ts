// Actions are built one by one against the same chain state. These marks say what an instruction
// assumed of that state, so that several can share a transaction.

import type { Instruction } from '@solana/kit';
import { InputError } from '../errors';

/** Instructions, and what they do in words for a player. */
export interface Labelled {
  readonly label: string;
  readonly instructions: readonly Instruction[];
}

export type Usage =
  /** Needed once in a transaction, such as opening an account. */
  | { readonly kind: 'once'; readonly key: string }
  /** Needed once, after all that uses the thing, such as closing an account. */
  | { readonly kind: 'last'; readonly key: string }
  /** Built on a number that it changes, so a second would be wrong. `what` names it for a player. */
  | { readonly kind: 'sole'; readonly key: string; readonly what: string }
  /** Adds to a stock. `topUpLabel` marks one that is there only because the stock was empty. */
  | {
      readonly kind: 'adds';
      readonly key: string;
      readonly count: number;
      readonly topUpLabel?: string;
    }
  /** Takes one from a stock, of which the wallet `held` some before the transaction. */
  | { readonly kind: 'takes'; readonly key: string; readonly held: number; topUp?(): Labelled };

type Marked = Instruction & { readonly usage?: Usage };

export function mark(instruction: Instruction, usage: Usage): Instruction {
  const marked: Marked = { ...instruction, usage };
  return marked;
}

export function once(instruction: Instruction, key: string): Instruction {
  return mark(instruction, { kind: 'once', key });
}

const BETWEEN_LABELS = '; ';

/** The instructions of several actions, with nothing counted twice, and what they do in words. */
export function join(actions: readonly Labelled[]): Labelled {
  const instructions: Instruction[] = [];
  const closings = new Map<string, Instruction>();
  const seen = new Set<string>();
  const change = new Map<string, number>();
  const labels: string[] = [];

  /** Adds the label of any top-up to `bought`. */
  function add(instruction: Marked, bought: string[]): void {
    const { usage } = instruction;
    const count = (by: number): void => {
      if (usage) change.set(usage.key, (change.get(usage.key) ?? 0) + by);
    };
    switch (usage?.kind) {
      case 'last':
        closings.set(usage.key, instruction);
        return;
      case 'once':
      case 'sole':
        if (!seen.has(usage.key)) {
          seen.add(usage.key);
          break;
        }
        if (usage.kind === 'once') return;
        throw new InputError(`Two of these actions use ${usage.what}. Send one, then the other.`);
      case 'adds':
        count(usage.count);
        break;
      case 'takes':
        if (usage.topUp && usage.held + (change.get(usage.key) ?? 0) < 1) {
          const topUp = usage.topUp();
          bought.push(topUp.label);
          for (const it of topUp.instructions) add(it, bought);
        }
        count(-1);
        break;
      case undefined:
        break;
    }
    instructions.push(instruction);
  }

  for (const action of actions) {
    const own = action.instructions.filter((it) => topUpLabelOf(it) === undefined);
    const phrases = action.label.split(BETWEEN_LABELS);
    for (const stale of action.instructions.flatMap((it) => topUpLabelOf(it) ?? [])) {
      if (phrases.includes(stale)) phrases.splice(phrases.indexOf(stale), 1);
    }
    const bought: string[] = [];
    for (const instruction of own) add(instruction, bought);
    labels.push(...bought, ...phrases);
  }
  return {
    label: labels.join(BETWEEN_LABELS),
    instructions: [...instructions, ...closings.values()],
  };
}

function topUpLabelOf({ usage }: Marked): string | undefined {
  return usage?.kind === 'adds' ? usage.topUpLabel : undefined;
}
