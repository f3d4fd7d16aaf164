import type { Address } from '@solana/kit';
import { isGame } from '@trine/sdk';
import { type InboxEntry, type NoticeKind, fetchInbox, firstOf } from '@trine/sdk/indexed';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { useLongList } from '../chain';
import { Amount, Badge, Busy, Empty, Notice, Screen, type Tone } from '../kit';
import { useGameNames } from '../studio';
import { NeedsWallet, Who, useWallet } from '../wallet';
import { Entry, Incomplete } from './History';
import { MOST_COUNTED, markSeen, useSeen } from './unread';

/** Each kind's name, its colour, and what its amounts are. */
const KINDS: Record<NoticeKind, [name: string, tone: Tone, amounts: string]> = {
  attacked: ['Attacked', 'warn', 'You lost'],
  defeated: ['Defeated', 'bad', 'You lost'],
  outbid: ['Outbid', 'warn', 'Back as credit'],
  evicted: ['Evicted', 'warn', 'Put on hold'],
  sold: ['Sold', 'good', 'Yours to claim'],
  bought: ['Bought', 'good', 'Your offer paid'],
};

function Item({ entry, unread }: { entry: InboxEntry; unread: boolean }): ReactNode {
  const { kind, program, who, amounts } = entry;
  const [name, tone, sums] = KINDS[kind];
  const games = useGameNames();
  const heading = (
    <>
      <Badge tone={tone}>{name}</Badge>
      {who && (
        <span className="small">
          {kind === 'sold' ? 'to' : kind === 'bought' ? 'from' : 'by'} <Who address={who} />
        </span>
      )}
      <Link className="small record-link" href={`/${program}`}>
        {isGame(program) ? games[program] : 'Market'}
      </Link>
      {unread && <Badge tone="accent">New</Badge>}
    </>
  );
  return (
    <Entry entry={entry} heading={heading} unread={unread}>
      {amounts.length > 0 && (
        <p className="row record-sums">
          <span className="muted">{sums}</span>
          {amounts.map(({ token, amount }) => (
            <strong key={token.address}>
              <Amount exact value={amount} token={token} />
            </strong>
          ))}
        </p>
      )}
    </Entry>
  );
}

function Notices({ wallet }: { wallet: Address }): ReactNode {
  // As it was on arriving, so that what is new stays marked while the page is open.
  const [seen] = useState(useSeen(wallet));
  const { value, problem, showMore } = useLongList(['inbox', wallet], (trine, count) =>
    firstOf(count, (page) => fetchInbox(trine, wallet, page)),
  );
  const items = value?.items;
  useEffect(() => {
    if (!items) return;
    markSeen(
      wallet,
      items.map(({ id }) => id),
    );
  }, [wallet, items]);
  if (!value && problem) return <Notice tone="warn">The inbox could not be read. {problem}</Notice>;
  if (!value) return <Busy />;
  return (
    <>
      {value.items.length === 0 ? (
        <Empty title="Nothing has happened to you yet" />
      ) : (
        <ol className="records" aria-label="Inbox">
          {value.items.map((entry, at) => (
            <Item
              key={entry.id}
              entry={entry}
              unread={at < MOST_COUNTED && !seen.includes(entry.id)}
            />
          ))}
        </ol>
      )}
      {showMore || <Incomplete startsAt={value.startsAt} />}
    </>
  );
}

function Own(): ReactNode {
  const wallet = useWallet();
  return <Notices key={wallet} wallet={wallet} />;
}

export function Inbox(): ReactNode {
  return (
    <Screen title="Inbox" lead="What other players did to you, in every game. The newest is first.">
      <NeedsWallet>
        <Own />
      </NeedsWallet>
    </Screen>
  );
}
