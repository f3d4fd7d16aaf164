import type * as stargrid from '@trine/sdk/stargrid';
import type { ReactNode } from 'react';
import { Amount, Hint, Section, Table, formatNumber } from '../../../kit';
import { useTokens } from '../data';
import { formatRate, FuelAmount, isSomeFuel } from '../figures';

export function Periods({ economy }: { economy: stargrid.EconomicInformation }): ReactNode {
  const { last, current, future, planets } = economy;
  const { element } = planets;
  const { produced } = useTokens(element);
  const booked = future.filter(({ burnedTotal }, index) => index === 0 || isSomeFuel(burnedTotal));
  return (
    <Section title="Periods">
      <Hint>
        All burns of a token share {formatNumber(current.epd)} EN a period (EPD). Each EN(P) pays
        the period's EPE. Later periods show what is booked so far, which can still be cancelled.
      </Hint>
      <Table
        label="Periods"
        items={[...(last ? [last] : []), current, ...booked]}
        id={(it) => it.number}
        highlight={(it) => it === current}
        columns={{
          Period: (it) => (it === current ? `${it.number}, now` : it.number),
          EPE: (it) => <Amount value={it.epe} token={produced} />,
          'All burn': (it) => <FuelAmount element={element} fuel={it.burnedTotal} />,
          'You burn': (it) =>
            isSomeFuel(it.burnedMine) && <FuelAmount element={element} fuel={it.burnedMine} />,
          'Your share': ({ burnedMine, share }) =>
            isSomeFuel(burnedMine) && `${formatRate(share.bridged)} · ${formatRate(share.native)}`,
          'You make': (it) =>
            it.production && <Amount value={it.production.output} token={produced} />,
        }}
      />
    </Section>
  );
}
