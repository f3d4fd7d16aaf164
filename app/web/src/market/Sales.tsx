import { formatAmount } from '@trine/sdk';
import type { ReactNode } from 'react';
import { Ago } from '../chain';
import { Amount, Chart, Empty, Hint, Panel, Table } from '../kit';
import { Who } from '../wallet';
import { useTerms } from './data';
import { ItemName } from './ItemName';
import { type Sale, useSales } from './useSales';
import type { Ware } from './ware';

export function LastSale({ ware }: { ware: Ware }): ReactNode {
  const {
    sales: [last],
    whole,
  } = useSales(ware.kind);
  if (!last) return whole ? 'None' : 'None lately';
  return <Amount value={last.price} token={last.token} />;
}

const MOMENT = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  hour: '2-digit',
  minute: '2-digit',
});

/** One point for each sale. Those paid in another token are only in the table. */
function Prices({ ware, sales }: { ware: Ware; sales: readonly Sale[] }): ReactNode {
  const { token } = useTerms(ware.kind);
  const points = sales.filter((sale) => sale.token.address === token.address).reverse();
  if (points.length < 2) return null;
  const values = points.map(({ price }) => Number(formatAmount(price, token.decimals)));
  return (
    <Panel title={`The last ${points.length} prices`}>
      <Chart
        kind="line"
        label={`Prices of ${ware.noun}s, oldest first`}
        unit={token.symbol}
        labels={points.map(({ time }) =>
          time === null ? '' : MOMENT.format(Number(time) * 1_000),
        )}
        series={[{ name: 'Price', values }]}
      />
    </Panel>
  );
}

export function Sales({ ware }: { ware: Ware }): ReactNode {
  const { sales, whole } = useSales(ware.kind);
  return (
    <>
      <Prices ware={ware} sales={sales} />
      <Table
        label="Recent sales"
        items={sales}
        id={({ id }) => id}
        empty={<Empty title={`No ${ware.noun} has sold ${whole ? 'yet' : 'lately'}`} />}
        columns={{
          Sold: ({ asset, seller, buyer }) => (
            <>
              <ItemName ware={ware} id={asset} />
              <div className="muted small">
                <Who address={seller} /> → <Who address={buyer} />
              </div>
            </>
          ),
          Price: ({ price, token }) => <Amount value={price} token={token} />,
          When: ({ time }) => time !== null && <Ago time={time} />,
        }}
      />
      {!whole && (
        <Hint>No index is answering, so this shows only the latest transactions' sales.</Hint>
      )}
    </>
  );
}
