// The ways in which the market shows an item and a price.

import type { Item, SaleQuote, Terms } from '@trine/sdk/market';
import type { ComponentProps, ReactNode } from 'react';
import { Amount, Art, Columns, Facts, Stack, Tile, formatBps } from '../kit';
import type { Bill, Ware } from './ware';
import './market.css';

export interface ItemProps {
  ware: Ware;
  item: Item;
  children?: ReactNode;
}

export function ItemTile({
  ware,
  item,
  ...tile
}: ItemProps & Partial<ComponentProps<typeof Tile>>): ReactNode {
  const { art, summary } = ware.useLook(item);
  return <Tile art={art} title={item.name} subtitle={summary} {...tile} />;
}

/** A small picture with the item's name and figures beside it. */
export function ItemLine({ ware, item, children }: ItemProps): ReactNode {
  const { art, summary } = ware.useLook(item);
  return (
    <div className="item-line">
      <Art svg={art} alt="" />
      <div>
        <h3>{item.name}</h3>
        <p className="muted small">{summary}</p>
        {children}
      </div>
    </div>
  );
}

/** A large picture with all of the item's figures, and then `facts`. */
export function ItemSheet({
  ware,
  item,
  facts,
  children,
}: ItemProps & { facts?: Record<string, ReactNode> }): ReactNode {
  const look = ware.useLook(item);
  return (
    <Columns split={[2, 3]}>
      <Art svg={look.art} className="item-picture" />
      <Stack>
        <Facts of={{ ...look.facts, ...facts }} />
        {children}
      </Stack>
    </Columns>
  );
}

export function BillAmount({ bill }: { bill: Bill }): ReactNode {
  if (bill.refusal !== undefined) return <span className="small bad">{bill.refusal}</span>;
  return (
    <strong>
      <Amount value={bill.amount} token={bill.token} />
    </strong>
  );
}

/** How a price divides, for its seller. */
export function Proceeds({ terms, quote }: { terms: Terms; quote: SaleQuote }): ReactNode {
  const exactly = (value: bigint): ReactNode => <Amount exact value={value} token={terms.token} />;
  return (
    <Facts
      of={{
        'The buyer pays': exactly(quote.price),
        [`Market fee, ${formatBps(terms.feeBps)}`]: exactly(quote.fee),
        Royalty: quote.royalty > 0n && exactly(quote.royalty),
        'You get': exactly(quote.proceeds),
      }}
    />
  );
}
