import type { Address, Signature } from '@solana/kit';
import { type FightRecord, fetchFights } from '@trine/sdk/zodiac';
import type { ReactNode } from 'react';
import { Ago, useQuote } from '../../../chain';
import { CheckResult } from '../../../draws';
import { Busy, DialogButton, Notice } from '../../../kit';
import { Who, useVisitor } from '../../../wallet';
import { CardName } from '../cards/parts';
import { FightReveal, type Side, Swing, sidesOf } from './FightReveal';

/** A confirmed transaction never changes, so each is fetched once in a visit. */
const cache = new Map<Signature, FightRecord[]>();

function Fighter({ side }: { side: Side }): ReactNode {
  return (
    <CardName stats={side.before}>
      <Swing {...side} /> <Who address={side.owner} />
    </CardName>
  );
}

function Fight({ record }: { record: FightRecord }): ReactNode {
  const [sides, wallet] = [sidesOf(record), useVisitor()];
  const own = record.owner === wallet || sides?.[1].owner === wallet;
  return (
    <li className={own ? 'fight own' : 'fight'}>
      <div className="pairing">
        {sides ? (
          <>
            <Fighter side={sides[0]} />
            <span className="muted small">{sides[0].won ? 'beat' : 'lost to'}</span>
            <Fighter side={sides[1]} />
          </>
        ) : (
          <span>
            <Who address={record.owner} /> found too few cards open.
          </span>
        )}
      </div>
      <div className="row">
        <span className="muted small">
          <Ago time={record.bout.madeAt} />
        </span>
        {sides && (
          <DialogButton compact label="Replay">
            <FightReveal settled={record} />
          </DialogButton>
        )}
        <CheckResult signature={record.signature} />
      </div>
    </li>
  );
}

/** The latest fights of a field's account or a card's. A server with no history loses only this list. */
export function Fights({ address, empty }: { address: Address; empty: ReactNode }): ReactNode {
  const {
    value: fights,
    problem,
    loading,
  } = useQuote(['zodiac/fights', address], (trine) => fetchFights(trine, { address, cache }));
  if (loading) return <Busy />;
  if (!fights) return <Notice tone="warn">Past fights could not be read. {problem}</Notice>;
  if (fights.length === 0) return empty;
  return (
    <ol className="fights" aria-label="Past fights">
      {fights.map((record) => (
        <Fight key={`${record.bout.field}/${record.bout.number}`} record={record} />
      ))}
    </ol>
  );
}
