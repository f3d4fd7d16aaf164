import { cardName, formatAttack, pendingHatch } from '@trine/sdk/zodiac';
import type { ReactNode } from 'react';
import { DrawResults, Reveal, useTrine } from '../../kit';
import { cardArt, eggArt } from './art';
import { useEggs } from './data';

export function Results(): ReactNode {
  const trine = useTrine();
  const hatches = useEggs().flatMap((egg) => pendingHatch(trine, egg) ?? []);
  return (
    <DrawResults game="zodiac" pending={hatches}>
      {({ name, data }) =>
        name === 'CardHatched' && (
          <Reveal from={eggArt()} to={cardArt(data.stats)} title={cardName(data.stats)}>
            <p>
              It hatched with {formatAttack(data.stats.attackMilli)} attack, and is now in your
              wallet.
            </p>
          </Reveal>
        )
      }
    </DrawResults>
  );
}
