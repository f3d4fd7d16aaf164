import type { ReactNode } from 'react';
import { Boundary } from './Boundary';
import type { ChartProps } from './Chart';
import { later } from './later';

const Drawn = later(() => import('./Chart'), 'Chart');

/** A line or bar chart. The library that draws it is downloaded when one is first shown. */
export function Chart(props: ChartProps): ReactNode {
  return (
    <Boundary>
      <Drawn {...props} />
    </Boundary>
  );
}
