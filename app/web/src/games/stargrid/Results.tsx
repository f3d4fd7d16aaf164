import { counter, driver } from '@trine/art';
import type { GameEvent } from '@trine/sdk';
import { unwrapOption } from '@solana/kit';
import * as stargrid from '@trine/sdk/stargrid';
import type { ReactNode } from 'react';
import { useToken } from '../../chain';
import { DrawResults } from '../../draws';
import { Amount, Facts, Hint, Reveal } from '../../kit';
import { useMine, useWallet } from '../../wallet';
import { useCounters, usePlayer, useWorld } from './data';
import { formatHealth, traitsOf } from './figures';

type Events = { [Event in GameEvent<'stargrid'> as Event['name']]: Event['data'] };

export function Results(): ReactNode {
  const pending = useMine('stargrid/draws', stargrid.fetchWalletDraws);
  return (
    <DrawResults game="stargrid" pending={pending}>
      {(event) => {
        if (event.name === 'RoleDrawn') return <RoleResult {...event.data} />;
        return event.name === 'AttackSettled' && <AttackResult {...event.data} />;
      }}
    </DrawResults>
  );
}

function RoleResult({ mint, role }: Events['RoleDrawn']): ReactNode {
  const world = useWorld();
  const held = useCounters().find((it) => it.mint === mint);
  const traits = held ? traitsOf(world, held.data) : ({ element: 'water', level: 1 } as const);
  const raider = role === stargrid.Role.Raider;
  return (
    <Reveal
      from={counter({ ...traits, raider: false })}
      to={counter({ ...traits, raider })}
      title={raider ? 'Your Counter is a raider' : 'Your Counter is a producer'}
    >
      <Hint>
        {raider
          ? 'It can attack its neighbours, and spend points on Attack.'
          : 'It cannot attack. Spend its points on Move, Defence and Luck.'}
      </Hint>
    </Reveal>
  );
}

function AttackResult({ attacker, blow, spoils }: Events['AttackSettled']): ReactNode {
  const [world, player, mine] = [useWorld(), usePlayer(), attacker === useWallet()];
  const held = useCounters().find(({ data }) => data.heldFor === player?.wallet);
  const art = held ? counter(traitsOf(world, held.data)) : driver({ level: 0 });
  const loot = unwrapOption(spoils)?.loot;
  const hit = blow.critical ? 'A critical hit' : 'A hit';
  const titles = mine ? ['Victory', hit] : ['Your Counter was defeated', `${hit} on your Counter`];
  return (
    <Reveal from={art} to={art} title={titles[loot ? 0 : 1] ?? hit}>
      <Facts
        of={{
          Damage: formatHealth(blow.damageMilli),
          'Health left': formatHealth(blow.healthLeftMilli),
          [mine ? 'Loot, on hold' : 'Looted']: loot && <TokenList tokens={loot} />,
        }}
      />
    </Reveal>
  );
}

/** Those of the four tokens that are not 0. */
export function TokenList({ tokens }: { tokens: stargrid.generated.Tokens }): ReactNode {
  const all = [
    [tokens.blight, useToken('bLIGHT')],
    [tokens.bdark, useToken('bDARK')],
    [tokens.water, useToken('WATER')],
    [tokens.earth, useToken('EARTH')],
  ] as const;
  const held = all.filter(([amount]) => amount > 0n);
  if (held.length === 0) return 'Nothing';
  return held.map(([amount, token]) => (
    <div key={token.symbol}>
      <Amount value={amount} token={token} />
    </div>
  ));
}
