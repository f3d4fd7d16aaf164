import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';

import { checkAirdropFolder, claimJson, type RankedAirdrop, writeAirdrop } from '@trine/node';
import { InputError } from '@trine/sdk';
import { type Command, Option } from 'commander';

import { wholeNumber } from '../arguments';
import type { Session } from '../session';
import { SnapshotError } from '../snapshot/error';
import { rankAirdrop } from '../snapshot/rank';
import { MAX_BYTES, MAX_ROWS, readHolders, type ReadOptions } from '../snapshot/read';
import { table, writeAll } from '../terminal';

interface SnapshotOptions extends Omit<ReadOptions, 'decimalMark'> {
  readonly out?: string;
  readonly decimalMark?: 'point' | 'comma';
}

const LIMITS = `${MAX_ROWS.toLocaleString('en')} rows and ${MAX_BYTES / 1e6} MB`;
const MARKS = { point: '.', comma: ',' } as const;

export function snapshotCommand(trine: Command, session: Session): void {
  const decimalMark = new Option('--decimal-mark <mark>', 'how to read a balance such as 1,234');
  trine
    .command('snapshot')
    .summary("turn a balance list into Zodiac's airdrop, offline")
    .description(
      `Rank a list of MST balances and build the airdrop's Merkle tree. At most ${LIMITS}.`,
    )
    .argument('<file>', 'a CSV or TSV file of wallets and balances')
    .option('--out <folder>', 'write the proofs to a new folder, which the server can host')
    .option('--wallet-column <column>', 'the heading or number of the column of wallets')
    .option('--balance-column <column>', 'the heading or number of the column of balances')
    .addOption(decimalMark.choices(Object.keys(MARKS)))
    .option('--decimals <n>', 'the balances are in base units with n decimals', wholeNumber(0, 18))
    .action((file: string, options: SnapshotOptions) => snapshot(session, file, options));
}

async function snapshot(session: Session, file: string, options: SnapshotOptions): Promise<void> {
  const out = options.out === undefined ? undefined : session.path(options.out);
  if (out) checkAirdropFolder(out);
  const { airdrop, listed } = await build(session, file, options);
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

async function build(
  session: Session,
  file: string,
  options: SnapshotOptions,
): Promise<{ airdrop: RankedAirdrop; listed: number }> {
  try {
    const decimalMark = options.decimalMark && MARKS[options.decimalMark];
    const holders = readHolders(await readCapped(session.path(file)), { ...options, decimalMark });
    const airdrop = rankAirdrop(holders);
    for (const line of holders.skippedLines.slice(0, 20)) {
      session.note(`${file}: line ${line} holds no wallet, and was skipped as a total or a note.`);
    }
    return { airdrop, listed: holders.wallets.length };
  } catch (error) {
    if (error instanceof SnapshotError) throw new InputError(`${file}: ${error.message}`);
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    const cause = { ENOENT: 'there is no such file', EISDIR: 'it is a folder' }[code ?? ''] ?? code;
    throw new InputError(`Cannot read ${file}: ${cause}.`);
  }
}

async function readCapped(path: string): Promise<Buffer> {
  const tooLarge = new SnapshotError(`the file is past the limit of ${LIMITS}.`);
  if ((await stat(path)).size > MAX_BYTES) throw tooLarge;
  // A pipe has no size until it has been read.
  const chunks: Buffer[] = [];
  for await (const chunk of createReadStream(path, { end: MAX_BYTES, highWaterMark: 1 << 20 })) {
    chunks.push(chunk as Buffer);
  }
  const bytes = Buffer.concat(chunks);
  if (bytes.length > MAX_BYTES) throw tooLarge;
  return bytes;
}

/** One claim a line. A million proofs are more than one string can hold. */
function* claimsAsJson(airdrop: RankedAirdrop): Generator<string> {
  yield `{"root":"${airdrop.root}","claims":[`;
  for (let rank = 1; rank <= airdrop.wallets.length; rank++) {
    yield `${rank > 1 ? ',' : ''}\n${claimJson(airdrop.claimAt(rank))}`;
  }
  yield '\n]}\n';
}
