import { setTimeout as sleep } from 'node:timers/promises';
import type { TransactionSigner } from '@solana/kit';
import {
  type Action,
  chainTime,
  type Game,
  listDue,
  planBatch,
  type Trine,
  TrineError,
} from '@trine/sdk';

/** Builds what a bot wants to do now, if anything. */
export type Errand = () => Promise<Action | undefined>;

export interface Bot {
  readonly game: Game;
  readonly signer: TransactionSigner;
  /** Tried in order, at each of its turns. */
  readonly errands: readonly Errand[];
}

const PAUSE_MS = 500;
/** Mining is due again within seconds, so chores wait this long on the chain's clock. */
const CHORES_EVERY_SECS = 600n;

/** A refusal, or a lack of tokens, is part of playing. */
async function ifPossible(work: () => Promise<unknown>): Promise<void> {
  await work().catch((error: unknown) => {
    if (!(error instanceof TrineError)) throw error;
  });
}

async function doChores(trine: Trine, { game, signer }: Bot): Promise<void> {
  const due = await listDue(trine, signer.address, { games: [game] });
  const tasks = due.filter((it) => it.kind !== 'reminder');
  if (tasks.length > 0) await (await planBatch(trine, { signer, tasks })).send();
}

/** The bots take turns for as long as the process lives. */
export async function playOn(trine: Trine, bots: readonly Bot[]): Promise<never> {
  const choresAt = new Map<Bot, bigint>();
  for (;;) {
    await sleep(PAUSE_MS);
    for (const bot of bots) {
      for (const errand of bot.errands) await ifPossible(async () => (await errand())?.send());
      await ifPossible(async () => {
        const now = await chainTime(trine);
        if (now < (choresAt.get(bot) ?? 0n)) return;
        choresAt.set(bot, now + CHORES_EVERY_SECS);
        await doChores(trine, bot);
      });
      await sleep(PAUSE_MS);
    }
  }
}
