import { statSync } from 'node:fs';

import { type Address, unwrapOption } from '@solana/kit';
import { isAirdrop, readAirdropRanking } from '@trine/node';
import { InputError } from '@trine/sdk';
import { buildAirdropTree, fetchLedger } from '@trine/sdk/zodiac';
import { type Command, InvalidArgumentError } from 'commander';

import { EXIT_PROBLEM_FOUND } from '../exit-codes';
import type { Session } from '../session';
import { buildAirdrop, type ListOptions, withListOptions } from '../snapshot/build';
import { table } from '../terminal';

function parseRoot(text: string): string {
  const root = /^(?:0x)?([0-9a-f]{64})$/.exec(text.trim().toLowerCase())?.[1];
  if (root === undefined) throw new InvalidArgumentError('A root is 32 bytes in hex.');
  return root;
}

export function checkAirdropCommand(zodiac: Command, session: Session): void {
  const command = zodiac
    .command('check-airdrop')
    .description('check that a published list is the whole of what the committed root holds')
    .argument('<list>', 'a balance list, or the folder or JSON file that `trine snapshot` made')
    .option('--root <hex>', "compare with this root, offline, in place of the chain's", parseRoot);
  withListOptions(command).action(
    async (list: string, options: ListOptions & { root?: string }) => {
      const committed = options.root ?? (await committedRoot(session));
      const { root, wallets } = await rebuild(session, list, options);
      const ok = root === committed;
      if (!ok) session.exitCode = EXIT_PROBLEM_FOUND;
      const verdict = ok
        ? `The root holds these ${wallets.length} wallets, in this order, and no other.`
        : 'THE LIST IS NOT THE ONE THAT WAS COMMITTED. A wallet is missing, added or ranked otherwise.';
      const rows = [
        ['Committed root', committed],
        ["The list's root", root],
        ['Rank 1', wallets[0] ?? ''],
      ] as const;
      session.print(
        { ok, committed, root, count: wallets.length },
        `${verdict}\n${table(rows, '  ')}`,
      );
    },
  );
}

async function committedRoot(session: Session): Promise<string> {
  const root = unwrapOption((await fetchLedger(await session.trine())).data.airdropRoot);
  if (!root) throw new InputError('Zodiac has committed no airdrop.');
  return Buffer.from(root).toString('hex');
}

/** Good proofs cannot show that nobody else is in the tree. Only building all of it again can. */
async function rebuild(
  session: Session,
  list: string,
  options: ListOptions,
): Promise<{ root: string; wallets: readonly string[] }> {
  const path = session.path(list);
  const found = statSync(path, { throwIfNoEntry: false });
  const isProofs = found?.isDirectory() || (found?.isFile() && (await isAirdrop(path)));
  if (!isProofs) return (await buildAirdrop(session, list, options)).airdrop;
  const wallets: Address[] = await readAirdropRanking(path);
  return { root: buildAirdropTree(wallets).root, wallets };
}
