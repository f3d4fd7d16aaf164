import type { Address, TransactionSigner } from '@solana/kit';
import {
  findStaleNfts,
  formatSol,
  type Game,
  GAME_TITLES,
  isRefusal,
  NFTS_PER_REFRESH,
  refreshNfts,
  type StaleNft,
  type Trine,
  TrineError,
} from '@trine/sdk';
import type { Command } from 'commander';

import { gameArgument } from '../arguments';
import { EXIT_PROBLEM_FOUND } from '../exit-codes';
import { withProgress } from '../progress';
import type { Session } from '../session';

const SENT_AT_ONCE = 8;

interface Failure {
  readonly mint: Address;
  readonly error: string;
}

interface Outcome {
  readonly refreshed: number;
  readonly failed: readonly Failure[];
}

export function refreshCommand(trine: Command, session: Session): void {
  trine
    .command('refresh')
    .summary('bring existing NFTs up to date after a change of URI, name or royalty')
    .description(
      'Give every NFT, collection and token its current URI, name, symbol and royalty. Any wallet can pay. It reads what is left to do from the chain, so run it again to resume.',
    )
    .addArgument(gameArgument('[game]'))
    .action(async (only: Game | undefined) => {
      for (const game of await session.games(only)) await refreshGame(session, game);
    });
}

async function refreshGame(session: Session, game: Game): Promise<void> {
  const [trine, signer] = await Promise.all([session.trine(), session.signer()]);
  const title = GAME_TITLES[game];
  const { dryRun } = session.options;
  const { total, stale } = await withProgress(session, `${title}: reading`, (report) =>
    findStaleNfts(trine, game, report),
  );
  const facts = { game, dryRun, total, stale: stale.length };
  const [first, ...rest] = groupsOf(stale, NFTS_PER_REFRESH);
  if (!first) {
    const text = `${title}: all ${total} are up to date.`;
    return session.print({ ...facts, refreshed: 0, failed: [] }, text);
  }
  if (dryRun) {
    const each = (await (await refreshNfts(trine, { signer, nfts: first })).cost()).lamports;
    const lamports = each * BigInt(1 + rest.length);
    const text = `Dry run, nothing sent. ${title}: ${stale.length} of ${total} are out of date. Refreshing them costs about ${formatSol(lamports)}.`;
    return session.print({ ...facts, lamports }, text);
  }

  const { refreshed, failed } = await withProgress(session, `${title}: refreshing`, (report) =>
    refreshAll(trine, signer, stale, report, session.terminal.signal),
  );
  const left = stale.length - refreshed;
  if (left > 0) session.exitCode = EXIT_PROBLEM_FOUND;
  const lines = [
    `${title}: refreshed ${refreshed} of the ${stale.length} that were out of date.`,
    ...failed.map(({ mint, error }) => `  ${mint}: ${error}`),
    ...(left > 0 ? [`Run \`trine refresh ${game}\` again for the other ${left}.`] : []),
  ];
  session.print({ ...facts, refreshed, failed }, lines.join('\n'));
}

async function refreshAll(
  trine: Trine,
  signer: TransactionSigner,
  stale: readonly StaleNft[],
  report: (done: number, total: number) => void,
  signal: AbortSignal | undefined,
): Promise<Outcome> {
  const failed: Failure[] = [];
  let refreshed = 0;
  async function send(nfts: readonly StaleNft[]): Promise<void> {
    try {
      await (await refreshNfts(trine, { signer, nfts })).send();
      refreshed += nfts.length;
    } catch (error) {
      if (!mayBeAboutOneNft(error)) throw error;
      if (nfts.length === 1)
        failed.push(...nfts.map(({ mint }) => ({ mint, error: error.message })));
      else for (const nft of nfts) await send([nft]);
    }
    report(refreshed + failed.length, stale.length);
  }

  report(0, stale.length);
  for (const wave of groupsOf(groupsOf(stale, NFTS_PER_REFRESH), SENT_AT_ONCE)) {
    if (signal?.aborted) break;
    const outcomes = await Promise.allSettled(wave.map(send));
    const cause: unknown = outcomes.find((it) => it.status === 'rejected')?.reason;
    if (cause instanceof TrineError) {
      const message = `${cause.message} ${refreshed} were refreshed. Run this again to resume.`;
      throw new TrineError(cause.kind, message, { cause });
    }
    if (cause instanceof Error) throw cause;
  }
  return { refreshed, failed };
}

/** Such as one that was burned since it was read. A program that is too old refuses them all. */
function mayBeAboutOneNft(error: unknown): error is TrineError {
  if (isRefusal(error, 'InstructionFallbackNotFound')) return false;
  return error instanceof TrineError && ['refused', 'failed'].includes(error.kind);
}

function groupsOf<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}
