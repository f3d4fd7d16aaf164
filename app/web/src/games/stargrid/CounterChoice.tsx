import type { Address } from '@solana/kit';
import { counter as counterArt } from '@trine/art';
import * as stargrid from '@trine/sdk/stargrid';
import type { ReactNode } from 'react';
import { Gallery, Tile } from '../../kit';
import { useWorld } from './data';
import { describeCounter, formatEn, traitsOf } from './figures';

interface CounterChoiceProps {
  counters: readonly stargrid.CounterNft[];
  value: Address | undefined;
  onChange: (mint: Address) => void;
}

export function CounterChoice({ counters, value, onChange }: CounterChoiceProps): ReactNode {
  const world = useWorld();
  return (
    <Gallery size="small" items={counters} id={({ mint }) => mint}>
      {({ mint, data }) => (
        <Tile
          art={counterArt(traitsOf(world, data))}
          title={stargrid.counterName(data)}
          subtitle={`${describeCounter(world, data)}, capacity ${formatEn(data.state.size)}`}
          selected={mint === value}
          onClick={() => onChange(mint)}
        />
      )}
    </Gallery>
  );
}
