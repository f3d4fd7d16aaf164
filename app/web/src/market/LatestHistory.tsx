import type { Address } from '@solana/kit';
import { type Trine, type TrineEvent, readEvents } from '@trine/sdk';
import { describeEvent } from '@trine/sdk/indexed';
import type { Item } from '@trine/sdk/market';
import { sameHex } from '@trine/sdk/stargrid';
import type { ReactNode } from 'react';
import { Ago, useChain } from '../chain';
import { Hint, Section } from '../kit';

const TRANSACTIONS = 10;

interface Subject {
  id: Address;
  item: Item | undefined;
}

interface Entry {
  text: string;
  time: bigint | null;
}

/** A transaction can act on many NFTs. */
function concerns({ data }: TrineEvent, { id, item }: Subject): boolean {
  if (item?.kind !== 'planet') return Object.values(data).flat().includes(id);
  return 'hex' in data && sameHex(data.hex, item.cell.data.hex);
}

async function readLatest(trine: Trine, subject: Subject): Promise<Entry[]> {
  const { id, item } = subject;
  const account = item && item.kind !== 'planet' ? item.nft.address : id;
  const latest = await trine.rpc
    .getSignaturesForAddress(account, { commitment: 'confirmed', limit: TRANSACTIONS })
    .send();
  const entries: Entry[] = [];
  for (const { signature, blockTime: time } of latest.filter(({ err }) => !err)) {
    const { events } = await readEvents(trine, signature);
    for (const event of events.filter((it) => concerns(it, subject)).reverse())
      entries.push({ text: describeEvent(trine.deployment, event), time });
  }
  return entries;
}

/** For a server with no index: what the chain itself says of an item's last few transactions. */
export function LatestHistory(subject: Subject): ReactNode {
  const entries = useChain(['market/latest', subject.id], (trine) => readLatest(trine, subject), {
    every: false,
  });
  return (
    <Section title="History">
      <ol className="chores">
        {entries.map(({ text, time }, index) => (
          <li key={index}>
            <span>{text}</span>
            <span className="muted small">{time !== null && <Ago time={time} />}</span>
          </li>
        ))}
      </ol>
      <Hint>This server has no index, so it shows only the last {TRANSACTIONS} transactions.</Hint>
    </Section>
  );
}
