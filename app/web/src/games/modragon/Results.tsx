import * as modragon from '@trine/sdk/modragon';
import type { ReactNode } from 'react';
import { DrawResults } from '../../draws';
import { Facts, Notice, Reveal } from '../../kit';
import { useMine } from '../../wallet';
import { artOf, elementNames, habitatName, useCreatures } from './data';

const { Quality, rules } = modragon;

export function Results(): ReactNode {
  const pending = useMine('modragon/draws', modragon.fetchWalletDraws);
  return (
    <DrawResults game="modragon" pending={pending}>
      {(event) => {
        if (event.name === 'Hatched') return <Hatching {...event.data} />;
        return event.name === 'EggLaid' && <Laying {...event.data} />;
      }}
    </DrawResults>
  );
}

function Hatching({ mint, egg, dragon }: modragon.generated.Hatched): ReactNode {
  const held = useCreatures().some((it) => it.mint === mint);
  return (
    <Reveal
      from={artOf({ egg, dragon: null })}
      to={artOf({ egg, dragon })}
      title={`Hatched: ${modragon.dragonName(dragon)}`}
    >
      <Facts
        of={{ Potential: dragon.potential, 'Mines in': habitatName(rules.habitatOf(dragon)) }}
      />
      {!held && (
        <Notice tone="warn">It is not in your wallet: you listed, sold or sent its egg.</Notice>
      )}
    </Reveal>
  );
}

function Laying({ egg }: modragon.generated.EggLaid): ReactNode {
  return (
    <Reveal
      from={artOf({ egg: { ...egg, quality: Quality.Common }, dragon: null })}
      to={artOf({ egg, dragon: null })}
      title={`Laid: one ${Quality[egg.quality]} egg`}
    >
      <Facts of={{ 'Its elements come from': elementNames(rules.poolElements(egg.pool)) }} />
    </Reveal>
  );
}
