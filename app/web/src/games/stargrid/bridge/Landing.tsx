import { unwrapOption } from '@solana/kit';
import { NOBODY } from '@trine/sdk';
import * as stargrid from '@trine/sdk/stargrid';
import { type ReactNode, useState } from 'react';
import { Countdown, SkipWait, useNow } from '../../../chain';
import { DialogButton, Hint, Row, Select } from '../../../kit';
import { CounterChoice } from '../CounterChoice';
import { useCounters, useOwnPlanets, useRelations } from '../data';
import { elementName } from '../figures';
import { Planner } from '../production/Planner';
import type { Spot } from './survey';

/** Whether a login or a jump may end on the selected planet. */
export function useMayLand({ cell }: Spot, { wallet }: stargrid.Player): boolean {
  const approved = useRelations().some(({ other, now }) => other === cell?.marker && now.received);
  return stargrid.rules.mayLand(stargrid.terrainOf(cell, wallet), approved);
}

interface LandingProps {
  spot: Spot;
  cells: readonly stargrid.Cell[];
  player: stargrid.Player;
}

/** The ways to log in on the selected cell. */
export function Landing({ spot, cells, player }: LandingProps): ReactNode {
  const ready = useCounters().filter(({ data }) => data.heldFor === NOBODY);
  const [mayLand, resting] = [useMayLand(spot, player), player.state.restsUntil > useNow()];
  const [first] = ready;
  if (!first || spot.occupant) return null;
  if (resting) {
    return (
      <Row>
        <Hint>
          You can log in again in <Countdown to={player.state.restsUntil} />.
        </Hint>
        <SkipWait to={player.state.restsUntil} />
      </Row>
    );
  }
  const blocked = cells.find(
    ({ owner, occupant, hex }) =>
      owner === player.wallet &&
      occupant !== NOBODY &&
      stargrid.rules.distance(hex, spot.hex) === 1n,
  );
  const form = (label: string, beside?: stargrid.Hex): ReactNode => (
    <DialogButton wide look="primary" label={label}>
      <LoginForm
        player={player}
        counters={[first, ...ready.slice(1)]}
        place={{ hex: spot.hex, beside }}
        founding={!spot.cell && !beside}
      />
    </DialogButton>
  );
  return (
    <Row>
      {!spot.cell && form('Found a planet and land')}
      {mayLand && form('Land here')}
      {blocked && !mayLand && form('Land beside your planet', blocked.hex)}
      {spot.cell && !mayLand && !blocked && (
        <Hint>
          You can land only on a planet that you own or marked, or whose marker approved you.
        </Hint>
      )}
    </Row>
  );
}

interface LoginFormProps {
  player: stargrid.Player;
  counters: readonly [stargrid.CounterNft, ...stargrid.CounterNft[]];
  place: Pick<stargrid.Login, 'hex' | 'beside'>;
  founding: boolean;
}

function LoginForm({ player, counters, place, founding }: LoginFormProps): ReactNode {
  const [mint, setMint] = useState(counters[0].mint);
  const [growName, setGrowName] = useState<string>();
  const counter = counters.find((it) => it.mint === mint) ?? counters[0];
  const { element } = counter.data.state;
  const own = useOwnPlanets()
    .filter(({ planet }) => unwrapOption(planet)?.element === element)
    .map(({ hex }) => ({ hex, name: stargrid.hexName(hex) }));
  // A login that founds a planet grows it, unless it names another.
  const planets = founding ? [{ hex: undefined, name: 'The new one' }, ...own] : own;
  const named = (wanted: string | undefined): (typeof planets)[number] | undefined =>
    planets.find(({ name }) => name === wanted);
  const growing =
    named(growName) ?? named(stargrid.hexName(place.beside ?? place.hex)) ?? planets[0];
  const login = { ...place, counter: counter.mint, grow: growing?.hex };
  return (
    <>
      {counters.length > 1 && (
        <CounterChoice counters={counters} value={counter.mint} onChange={setMint} />
      )}
      {own.length > 0 && (
        <Select
          label="Planet to grow"
          value={growing?.name}
          onChange={setGrowName}
          options={planets.map(({ name }) => [name, name] as const)}
        />
      )}
      <Planner
        key={element}
        element={element}
        label="Log in"
        quoteKey={login}
        warning={
          !growing && `No planet will grow, because you own no ${elementName(element)} planet.`
        }
        quote={(trine, prepayment) =>
          stargrid.quoteLogin(trine, player.wallet, { ...login, prepayment })
        }
        action={(trine, signer, prepayment) =>
          stargrid.logIn(trine, { ...login, signer, prepayment })
        }
      />
    </>
  );
}
