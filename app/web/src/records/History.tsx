import type { Address } from '@solana/kit';
import { type Happening, fetchHistory, firstOf } from '@trine/sdk/indexed';
import type { ReactNode } from 'react';
import { Ago, useLongList, useSite } from '../chain';
import { CheckResult } from '../draws';
import { Busy, Hint, Notice, Section } from '../kit';
import { useVisitor } from '../wallet';
import './records.css';

interface EntryProps {
  entry: Happening;
  heading?: ReactNode;
  unread?: boolean;
  children?: ReactNode;
}

export function Entry({ entry, heading, unread, children }: EntryProps): ReactNode {
  return (
    <li className={unread ? 'record unread' : 'record'}>
      <div className="record-words">
        {heading && <div className="row">{heading}</div>}
        <p>{entry.text}</p>
        {children}
      </div>
      <div className="row">
        <span className="muted small">
          <Ago time={entry.time} />
        </span>
        {entry.checkable && <CheckResult signature={entry.signature} />}
      </div>
    </li>
  );
}

export function Incomplete({ startsAt }: { startsAt: bigint | null }): ReactNode {
  if (startsAt === null) return null;
  return (
    <Hint>The server's history starts at slot {`${startsAt}`}, and lacks what came before.</Hint>
  );
}

function Entries({ address }: { address: Address }): ReactNode {
  const viewer = useVisitor();
  const { value, problem, showMore } = useLongList(['history', address, viewer], (trine, count) =>
    firstOf(count, (page) => fetchHistory(trine, address, { ...page, viewer })),
  );
  if (!value && problem)
    return <Notice tone="warn">The history could not be read. {problem}</Notice>;
  if (!value) return <Busy />;
  return (
    <>
      {value.items.length === 0 ? (
        <Hint>Nothing has happened yet.</Hint>
      ) : (
        <ol className="records" aria-label="History">
          {value.items.map((entry) => (
            <Entry key={entry.id} entry={entry} />
          ))}
        </ol>
      )}
      {showMore || <Incomplete startsAt={value.startsAt} />}
    </>
  );
}

/** What happened to a wallet, an NFT's mint, a field's account or a planet's cell. Nothing without an index. */
export function History({
  address,
  title = 'History',
}: {
  address: Address;
  title?: string;
}): ReactNode {
  if (!useSite().features.index) return null;
  return (
    <Section title={title}>
      <Entries key={address} address={address} />
    </Section>
  );
}
