import type { Signature } from '@solana/kit';
import type { TrineRpc } from '@trine/sdk';
import { Tally } from './tally';

/** One thing that a player meant to do, however many transactions that took. */
export interface Intent {
  readonly what: string;
  /** Everything that the player's key signed for it. */
  readonly signed: Set<Signature>;
  /** How many times the SDK said that it was done. */
  done: number;
}

const STATUSES_AT_ONCE = 256;

/** What the players were told, to hold against the chain. */
export class Journal {
  readonly done = new Tally();
  readonly refused = new Tally();
  readonly retried = new Tally();
  readonly #intents: Intent[] = [];

  open(what: string): Intent {
    const intent = { what, signed: new Set<Signature>(), done: 0 };
    this.#intents.push(intent);
    return intent;
  }

  /** Each intent that the chain carried out more often, or less, than its player was told. */
  async audit(rpc: TrineRpc): Promise<string[]> {
    const unread = this.#intents.flatMap(({ signed }) => [...signed]);
    const landed = new Set<Signature>();
    while (unread.length > 0) {
      const batch = unread.splice(0, STATUSES_AT_ONCE);
      const { value } = await rpc
        .getSignatureStatuses(batch, { searchTransactionHistory: true })
        .send();
      for (const [at, signature] of batch.entries())
        if (value[at]?.err === null) landed.add(signature);
    }
    return this.#intents.flatMap(({ what, signed, done }) => {
      const real = [...signed].filter((signature) => landed.has(signature));
      return real.length === done
        ? []
        : [
            `"${what}" was reported done ${done} times, and landed ${real.length}: ${real.join(' ')}`,
          ];
    });
  }
}
