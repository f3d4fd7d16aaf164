import { type Address, isOffCurveAddress } from '@solana/kit';
import type { RankedAirdrop } from '@trine/node';
import { InputError } from '@trine/sdk';
import { type Command, Option } from 'commander';

import { parseAddress, wholeNumber } from '../arguments';
import type { Session } from '../session';
import { table } from '../terminal';
import type { ColumnChoices } from './columns';
import { readExclusions } from './exclusions';
import { readListFile } from './file';
import { rankAirdrop } from './rank';
import { readHolders } from './read';

export interface ListOptions extends ColumnChoices {
  readonly decimalMark?: 'point' | 'comma';
  readonly decimals?: number;
  readonly exclude?: readonly Address[];
  readonly excludeFrom?: readonly string[];
  readonly excludeOffCurve?: boolean;
}

const MARKS = { point: '.', comma: ',' } as const;
/** Testing an address takes a square root, which is too slow for a million. Vaults rank high. */
const RANKS_TESTED = 2_000;
const MOST_NAMED = 20;

/** The options that say how to read a balance list, and whom to leave out of it. */
export function withListOptions(command: Command): Command {
  const decimalMark = new Option('--decimal-mark <mark>', 'how to read a balance such as 1,234');
  return command
    .option('--wallet-column <column>', 'the heading or number of the column of wallets')
    .option('--balance-column <column>', 'the heading or number of the column of balances')
    .option('--account-column <column>', "the column of token accounts; a holder's rows add up")
    .addOption(decimalMark.choices(Object.keys(MARKS)))
    .option('--decimals <n>', 'the balances are in base units with n decimals', wholeNumber(0, 18))
    .option(
      '--exclude <addresses>',
      'leave out these wallets or token accounts, split by commas',
      (text, earlier: Address[] = []) => [
        ...earlier,
        ...text
          .trim()
          .split(/[\s,;]+(?=\S)/)
          .map(parseAddress),
      ],
    )
    .option(
      '--exclude-from <file>',
      'leave out every address in this file',
      (file, earlier: string[] = []) => [...earlier, file],
    )
    .option('--exclude-off-curve', 'leave out every holder that has no key, such as a vault');
}

/** Ranks the balance list in `file`, and notes whatever the user should look at. */
export async function buildAirdrop(
  session: Session,
  file: string,
  options: ListOptions,
): Promise<{ airdrop: RankedAirdrop; listed: number }> {
  const { exclude = [], excludeFrom = [], excludeOffCurve } = options;
  const excluded = new Set<string>(exclude);
  for (const name of excludeFrom) {
    for (const address of await readListFile(session.path(name), name, readExclusions)) {
      excluded.add(address);
    }
  }
  const decimalMark = options.decimalMark && MARKS[options.decimalMark];
  let keyless = 0;
  const hasKey = (wallet: Address): boolean => {
    const isOffCurve = isOffCurveAddress(wallet);
    if (isOffCurve) keyless++;
    return !isOffCurve;
  };

  return readListFile(session.path(file), file, (bytes) => {
    const holders = readHolders(bytes, { ...options, decimalMark, excluded });
    const { leftOut } = holders;
    // A slip in one character is still an address, and would leave the holder in.
    const slip = exclude.find((address) => !leftOut.has(address));
    if (slip) throw new InputError(`${slip} is not in the list, so --exclude would do nothing.`);
    const airdrop = rankAirdrop(holders, excludeOffCurve ? hasKey : undefined);

    const absent = [...excluded].filter((address) => !leftOut.has(address));
    const notes = [
      ...holders.notes,
      ...absent
        .slice(0, MOST_NAMED)
        .map((address) => `the excluded ${address} is not in the list.`),
      leftOut.size > 0 && `${leftOut.size} of the addresses to exclude were found and left out.`,
      excludeOffCurve ? `off-curve holders left out: ${keyless}.` : offCurveWarning(airdrop),
    ];
    for (const note of notes) if (note) session.note(`${file}: ${note}`);
    return { airdrop, listed: holders.wallets.length };
  });
}

function offCurveWarning({ wallets }: RankedAirdrop): string | undefined {
  const found = wallets
    .slice(0, RANKS_TESTED)
    .flatMap((wallet, at) =>
      isOffCurveAddress(wallet as Address) ? [[`rank ${at + 1}`, wallet] as const] : [],
    );
  const scope = wallets.length > RANKS_TESTED ? ` among the first ${RANKS_TESTED} ranks` : '';
  if (found.length === 0) return scope ? `no holder${scope} is off-curve.` : undefined;
  return [
    `warning: off-curve holders${scope}: ${found.length}. Such an address has no key. ` +
      "A multisig can claim its egg, but a pool's or a program's vault never will.",
    table(found.slice(0, MOST_NAMED), '  '),
    'Leave them out with --exclude ADDRESS, or all with --exclude-off-curve.',
  ].join('\n');
}
