import type { Address } from '@solana/kit';
import { PROGRAM_TITLES } from '@trine/sdk';
import {
  fetchHistory,
  fetchIndexStatus,
  firstOf,
  type Happening,
  type Identified,
  identifyAddress,
} from '@trine/sdk/indexed';
import type { Command } from 'commander';

import { parseAddress, wholeNumber } from '../arguments';
import { indexedServer, serverOption } from '../server';
import type { Session } from '../session';
import { formatTime } from '../terminal';

const MOST_EVENTS = 10_000;

const NFTS: Partial<Record<Identified['kind'], string>> = {
  card: 'Zodiac card',
  dragon: 'MODragon dragon',
  egg: 'MODragon egg',
  counter: 'StarGrid Counter',
  driver: 'StarGrid Driver',
};
const OTHERS: Partial<Record<Identified['kind'], string>> = {
  planet: 'is a StarGrid planet',
  field: 'is a Zodiac field',
  wallet: 'is a wallet',
};

export function historyCommand(trine: Command, session: Session): void {
  trine
    .command('history')
    .description('say what an address is, and what happened to it, newest first')
    .argument('<address>', "a wallet, an NFT's mint, a field or a planet's cell", parseAddress)
    .option('--limit <count>', 'the most events to show', wholeNumber(1, MOST_EVENTS), 50)
    .addOption(serverOption())
    .action(async (address: Address, { limit, server }: { limit: number; server?: string }) => {
      const { trine: indexed } = await indexedServer(session, server);
      const [identity, { items, more, startsAt }, { problem }] = await Promise.all([
        identifyAddress(indexed, address),
        firstOf(limit, (page) => fetchHistory(indexed, address, { ...page, wholeAddresses: true })),
        fetchIndexStatus(indexed),
      ]);
      if (problem) session.note(`The latest events may be missing. ${problem}`);
      const lines = [
        `${address} ${verdict(identity, items.length > 0, startsAt === null && !problem)}.`,
        ...items.map(asText),
        more && 'There are earlier events. Raise --limit to see them.',
        !more && startsAt !== null && `The index's history starts at slot ${startsAt}.`,
      ];
      const data = { address, ...identity, events: items, more, startsAt };
      session.print(data, lines.filter(Boolean).join('\n\n'));
    });
}

function verdict({ kind, burned, isMint }: Identified, named: boolean, complete: boolean): string {
  const nft = NFTS[kind];
  if (nft) return burned ? `was a genuine ${nft}, and has been burned` : `is a genuine ${nft}`;
  if (OTHERS[kind]) return OTHERS[kind];
  if (isMint && complete) return "is a token, but none of the games' playing NFTs";
  if (named) return 'is named by these events';
  return complete
    ? 'has no history in the games'
    : 'is not in the index, whose history is incomplete, so nothing can be said of it';
}

function asText({ time, program, text, signature, finalized }: Happening): string {
  const heading = `${formatTime(time)}  ${PROGRAM_TITLES[program]}${finalized ? '' : ' (not final yet)'}`;
  return `${heading}\n  ${text}\n  ${signature}`;
}
