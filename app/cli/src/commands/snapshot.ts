import { checkAirdropFolder, claimJson, type RankedAirdrop, writeAirdrop } from '@trine/node';
import type { Command } from 'commander';

import type { Session } from '../session';
import { buildAirdrop, type ListOptions, withListOptions } from '../snapshot/build';
import { LIMITS } from '../snapshot/file';
import { table, writeAll } from '../terminal';

interface SnapshotOptions extends ListOptions {
  readonly out?: string;
}

export function snapshotCommand(trine: Command, session: Session): void {
  const command = trine
    .command('snapshot')
    .summary("turn a balance list into Zodiac's airdrop, offline")
    .description(
      `Rank a list of MST balances and build the airdrop's Merkle tree. At most ${LIMITS}.`,
    )
    .argument('<file>', 'a CSV, TSV or JSON file of wallets and balances')
    .option('--out <folder>', 'write the proofs to a new folder, which the server can host');
  withListOptions(command).action((file: string, options: SnapshotOptions) =>
    snapshot(session, file, options),
  );
}

async function snapshot(session: Session, file: string, options: SnapshotOptions): Promise<void> {
  const out = options.out === undefined ? undefined : session.path(options.out);
  if (out) checkAirdropFolder(out);
  const { airdrop, listed } = await buildAirdrop(session, file, options);
  const { root, wallets } = airdrop;
  const { json, dryRun } = session.options;

  if (json && !out) return writeAll(session.terminal.stdout, claimsAsJson(airdrop));
  if (out && !dryRun) await writeAirdrop(out, airdrop);
  const proofs = dryRun ? 'not written (dry run)' : out;
  session.print(
    { root, count: wallets.length, out, dryRun },
    table([
      ['Root', root],
      ['Claims', `${wallets.length} of ${listed} wallets`],
      ['Rank 1', wallets[0] ?? ''],
      ['Proofs', proofs ?? 'add --out FOLDER to write them, or --json to print them'],
    ]),
  );
}

/** One claim a line. A million proofs are more than one string can hold. */
function* claimsAsJson(airdrop: RankedAirdrop): Generator<string> {
  yield `{"root":"${airdrop.root}","claims":[`;
  for (let rank = 1; rank <= airdrop.wallets.length; rank++) {
    yield `${rank > 1 ? ',' : ''}\n${claimJson(airdrop.claimAt(rank))}`;
  }
  yield '\n]}\n';
}
