import {
  cardName,
  findChallenges,
  formatAttack,
  pendingFight,
  pendingHatch,
  type Stats,
} from '@trine/sdk/zodiac';
import type { ReactNode } from 'react';
import { useTrine } from '../../chain';
import { DrawResults } from '../../draws';
import { Reveal } from '../../kit';
import { useMine } from '../../wallet';
import { FightReveal } from './arena/FightReveal';
import { cardArt, eggArt } from './art';
import { useEggs } from './data';

function Hatching({ stats }: { stats: Stats }): ReactNode {
  return (
    <Reveal from={eggArt()} to={cardArt(stats)} title={cardName(stats)}>
      <p>It hatched with {formatAttack(stats.attackMilli)} attack, and is now in your wallet.</p>
    </Reveal>
  );
}

export function Results(): ReactNode {
  const trine = useTrine();
  const hatches = useEggs().flatMap((egg) => pendingHatch(trine, egg) ?? []);
  const fights = useMine('zodiac/challenges', findChallenges).map((it) => pendingFight(trine, it));
  return (
    <DrawResults game="zodiac" pending={[...hatches, ...fights]}>
      {({ name, data }) => {
        if (name === 'CardHatched') return <Hatching stats={data.stats} />;
        return name === 'FightSettled' && <FightReveal settled={data} />;
      }}
    </DrawResults>
  );
}
