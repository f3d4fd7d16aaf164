import * as stargrid from '@trine/sdk/stargrid';
import type { ReactNode } from 'react';
import { ActionButton } from '../../../actions';
import { Countdown, useQuote } from '../../../chain';
import { DialogButton, Facts, Hint, Notice, Row, formatNumber } from '../../../kit';
import { Costs } from '../Costs';
import { type Pilot, useMoment, useRelations, useWorld } from '../data';
import { formatHealth } from '../figures';
import { Gain } from '../Gain';
import type { Spot } from './survey';
import { useMayLand } from './Landing';

const { rules } = stargrid;
const STAY: stargrid.Route = { path: [], cost: 0 };

/** The cheapest route onto a free cell, or to the side of another Counter. */
export function approachTo(
  { hex, occupant }: Spot,
  { session }: Pilot,
  routes: readonly stargrid.Route[],
): stargrid.Route | undefined {
  if (stargrid.sameHex(hex, session.hex)) return STAY;
  if (!occupant) return stargrid.routeTo(routes, hex);
  const sides = rules.neighbours(hex);
  if (sides.some((side) => stargrid.sameHex(side, session.hex))) return STAY;
  return sides
    .flatMap((side) => stargrid.routeTo(routes, side) ?? [])
    .sort((a, b) => a.cost - b.cost)[0];
}

interface OrdersProps {
  spot: Spot;
  route: stargrid.Route | undefined;
  pilot: Pilot;
}

/** What the logged-in Counter can do about the selected cell. */
export function Orders({ spot, route, pilot }: OrdersProps): ReactNode {
  const { player, counter } = pilot;
  const { hex, cell, occupant } = spot;
  const { state } = counter.data;
  const [mayJump, moment, relations] = [useMayLand(spot, player), useMoment(), useRelations()];
  const isAlly = (wallet: string | undefined): boolean =>
    relations.some(({ other, now }) => other === wallet && now.allied);
  const target = occupant?.wallet === player.wallet ? undefined : occupant;
  const targetPlayer = useQuote(
    ['stargrid/other', target?.wallet],
    target && ((trine) => stargrid.fetchPlayer(trine, target.wallet)),
  ).value?.data;
  const path = route && route.cost <= state.movePoints ? route.path : undefined;
  const terrain = stargrid.terrainOf(cell, player.wallet);
  const busy = !rules.mayAct(moment, player.state);
  const peaceUntil = targetPlayer ? rules.peaceUntil(targetPlayer.state) : 0n;
  const walk = route && route.path.length > 0 && (
    <Facts
      of={{
        Path: route.path.map(stargrid.hexName).join(' → '),
        'Its cost': `${route.cost} of your Move of ${state.movePoints}`,
      }}
    />
  );
  return (
    <>
      {!path && (
        <Hint>
          {route
            ? `The cheapest path costs ${route.cost}, and your Move is ${state.movePoints}.`
            : 'No path leads there in one action.'}
        </Hint>
      )}
      {peaceUntil > moment.now && (
        <Hint>
          It is safe from attack for <Countdown to={peaceUntil} />.
        </Hint>
      )}
      {path && busy && <Hint>Your Counter cannot act yet.</Hint>}
      <Row>
        {path && path.length > 0 && !target && (
          <ActionButton
            label="Move here"
            disabled={busy}
            details={walk}
            action={(trine, signer) => stargrid.moveCounter(trine, { signer, path })}
          />
        )}
        {path && !target && rules.mayFound(terrain) && (
          <DialogButton label="Found a planet" disabled={busy}>
            {walk}
            <Founding pilot={pilot} path={path} />
          </DialogButton>
        )}
        {path && !target && rules.mayMark(terrain, isAlly(cell?.marker)) && (
          <ActionButton
            label="Mark this planet"
            disabled={busy}
            details={
              <>
                {walk}
                <MarkGain player={player} hex={hex} />
              </>
            }
            action={(trine, signer) => stargrid.markPlanet(trine, { signer, path })}
          />
        )}
        {mayJump && (
          <ActionButton
            look="plain"
            label="Jump here"
            disabled={busy}
            action={(trine, signer) => stargrid.jump(trine, { signer, to: hex })}
          />
        )}
        {rules.mayGrow(player.state, hex, terrain) && (
          <ActionButton
            look="plain"
            label="Grow this planet"
            action={(trine, signer) => stargrid.choosePlanet(trine, { signer, hex })}
          />
        )}
        {path && target && targetPlayer && (
          <ActionButton
            look="danger"
            label="Attack"
            disabled={
              stargrid.attackRefusal(moment, {
                player,
                counter: counter.data,
                target: targetPlayer,
                allied: isAlly(target.wallet),
              }) ?? busy
            }
            warning={
              rules.peaceUntil(player.state) > moment.now &&
              'Your Counter is safe from attack for now, and attacking ends that.'
            }
            details={
              <>
                {walk}
                <Odds attacker={counter.data} target={target.counter.data} />
              </>
            }
            action={(trine, signer) =>
              stargrid.startAttack(trine, { signer, path, target: target.wallet })
            }
          />
        )}
        {targetPlayer && <Eviction target={targetPlayer} />}
      </Row>
    </>
  );
}

function Founding({
  pilot: { player },
  path,
}: {
  pilot: Pilot;
  path: readonly stargrid.Hex[];
}): ReactNode {
  const { value: quote, problem } = useQuote(['stargrid/planet-fee', player.wallet], (trine) =>
    stargrid.quotePlanet(trine, player.wallet),
  );
  return (
    <>
      <Hint>Each planet costs more than your last, even if you have sold that one.</Hint>
      <Gain player={player} land={rules.ownersLand(rules.newPlanet(player.state.plan.element))} />
      {quote && <Costs element={player.state.plan.element} quote={quote} />}
      {problem && <Notice tone="warn">{problem}</Notice>}
      <ActionButton
        label="Found it"
        action={(trine, signer) => stargrid.foundPlanet(trine, { signer, path })}
      />
    </>
  );
}

/** An owner takes the marker's share back. Anyone else takes a new share, in place of their old. */
function MarkGain({ player, hex }: { player: stargrid.Player; hex: stargrid.Hex }): ReactNode {
  const { value } = useQuote(['stargrid/planet', stargrid.hexName(hex)], (trine) =>
    stargrid.quotePlanetSale(trine, hex),
  );
  if (!value) return null;
  const { cell, planet } = value;
  const held = cell.marker === player.wallet ? planet.markerShare : 0n;
  const land =
    cell.owner === player.wallet ? planet.markerShare : rules.markShare(planet.size) - held;
  return <Gain player={player} element={planet.element} land={land} />;
}

function Odds({ attacker, target }: Record<'attacker' | 'target', stargrid.Counter>): ReactNode {
  const { ordinary, critical, favourable, possible } = rules.attackOdds(
    useWorld().moment,
    attacker.state,
    target.state,
  );
  const outcome = (blow: typeof ordinary): string =>
    `${formatHealth(blow.damageMilli)} damage, ${blow.healthLeftMilli > 0 ? `leaving ${formatHealth(blow.healthLeftMilli)}` : 'a defeat'}`;
  const percent = formatNumber((100 * Number(favourable)) / Number(possible), 1);
  return (
    <Facts
      of={{
        'An ordinary hit': outcome(ordinary),
        [`A critical hit (${percent}%)`]: outcome(critical),
      }}
    />
  );
}

/** The keeper evicts idle Counters. This is for when it does not. */
function Eviction({ target: { wallet, state } }: { target: stargrid.Player }): ReactNode {
  const { moment } = useWorld();
  if (moment.now < rules.evictableAt(moment, state)) return null;
  return (
    <ActionButton
      look="plain"
      label="Log this idle Counter out"
      action={(trine, signer) => stargrid.evict(trine, { signer, wallet })}
    />
  );
}
