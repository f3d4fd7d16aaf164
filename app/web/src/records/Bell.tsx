import type { Address } from '@solana/kit';
import { queryIndex } from '@trine/sdk/indexed';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useQuote } from '../chain';
import './records.css';
import { MOST_COUNTED, useSeen } from './unread';

/** The header's way to the inbox. It decodes nothing, so that it downloads no game. */
export function Bell({ wallet }: { wallet: Address }): ReactNode {
  const seen = useSeen(wallet);
  const { value } = useQuote(['inbox-ids', wallet], async (trine) => {
    const params = { wallet, limit: MOST_COUNTED };
    const { items } = await queryIndex(trine, 'inbox', params, { addresses: [wallet] });
    return items.map(({ id }) => id);
  });
  const unread = value?.filter((id) => !seen.includes(id)).length ?? 0;
  const count = unread < MOST_COUNTED ? `${unread}` : `${unread}+`;
  return (
    <Link href="/inbox" className="bell" aria-label={unread ? `Inbox, ${count} unread` : 'Inbox'}>
      <svg viewBox="0 0 24 24" width={22} height={22} aria-hidden>
        <path d="M5 17h14l-2-3v-4a5 5 0 0 0-10 0v4zM10.5 20.5h3" />
      </svg>
      {unread > 0 && <span className="bell-count">{count}</span>}
    </Link>
  );
}
