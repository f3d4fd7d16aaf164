import { unwrapOption } from '@solana/kit';
import { NOBODY } from '@trine/sdk';
import * as stargrid from '@trine/sdk/stargrid';
import type { ReactNode } from 'react';
import { ActionButton } from '../../../actions';
import { Countdown, SkipWait } from '../../../chain';
import { CheckResult, DrawProgress } from '../../../draws';
import { Busy, DialogButton, Facts, Hint, LinkButton, Meter, Panel, Row } from '../../../kit';
import { useMine } from '../../../wallet';
import { type Pilot, useCounters, useMoment, usePilot, usePlayer, useWorld } from '../data';
import { NewDriver } from '../Driver';
import { formatHealth } from '../figures';
import { StakeForm } from '../hangar/StakeForm';

/** The player's Counter on the map or, until there is one, the next step towards it. */
export function Cockpit(): ReactNode {
  const [player, pilot, counters] = [usePlayer(), usePilot(), useCounters()];
  if (!player) return <NewDriver />;
  if (pilot) return <Flying {...pilot} />;
  if (counters.some(({ data }) => data.heldFor === NOBODY)) {
    return (
      <Panel title="Ready to land">
        <Hint>
          Select empty space to found a planet there, or a planet of yours to return to it.
        </Hint>
      </Panel>
    );
  }
  return counters.length > 0 ? (
    <Panel title="Your Counter has left the map">
      <LinkButton to="/stargrid/hangar">Take it back in the hangar</LinkButton>
    </Panel>
  ) : (
    <FirstCounter />
  );
}

function FirstCounter(): ReactNode {
  const minting = useMine('stargrid/own-stakes', stargrid.fetchStakes).some(
    ({ data }) => data.minting,
  );
  return (
    <Panel title="Next, a Counter">
      <Hint>
        A Counter is your ship. You get one by staking liquidity, and the stake comes back.
      </Hint>
      {minting ? (
        <>
          <Busy>Your Counter is being minted…</Busy>
          <LinkButton to="/stargrid/hangar">Mint it yourself in the hangar</LinkButton>
        </>
      ) : (
        <DialogButton look="primary" label="Get a Counter">
          <StakeForm />
        </DialogButton>
      )}
    </Panel>
  );
}

function Flying({ player, session, counter }: Pilot): ReactNode {
  const [{ period }, moment] = [useWorld(), useMoment()];
  const attack = useMine('stargrid/attack', stargrid.fetchPendingAttack);
  const attackAddress = useMine('stargrid/attack-address', stargrid.attackAddress);
  const { state } = counter.data;
  const { healthMilli } = stargrid.rules.counterFigures(moment, state);
  const { lastPeriod } = player.state.plan.future;
  const [growing, peaceUntil] = [
    unwrapOption(session.growing),
    stargrid.rules.peaceUntil(player.state),
  ];
  return (
    <Panel title={stargrid.counterName(counter.data)}>
      <Meter
        label="Health"
        value={healthMilli}
        max={stargrid.rules.fullHealthMilli()}
        text={formatHealth(healthMilli)}
        tone="good"
      />
      <Facts
        of={{
          At: stargrid.hexName(session.hex),
          Move: state.movePoints,
          'Next action': <Countdown to={session.readyAt} done="Ready" />,
          'Safe from attack for': peaceUntil > moment.now && <Countdown to={peaceUntil} />,
          Growing: growing ? `The planet at ${stargrid.hexName(growing.hex)}` : 'No planet',
          Prepaid: lastPeriod > period ? `${lastPeriod - period} more periods` : 'Running out',
        }}
      />
      {attack && (
        <DrawProgress
          pending={attack}
          label={
            attack.attacker === player.wallet
              ? 'Your blow lands in'
              : 'You are under attack! It lands in'
          }
        />
      )}
      <Row>
        <SkipWait to={session.readyAt} />
        <ActionButton
          compact
          look="plain"
          label="Log out"
          disabled={!stargrid.rules.mayAct(moment, player.state) && 'Not until it can act again.'}
          details={
            <Hint>
              What you prepaid for later periods goes on hold. The Counter and your wallet then rest
              for a game day.
            </Hint>
          }
          action={(trine, signer) => stargrid.logOut(trine, { signer })}
        />
        {state.role === stargrid.Role.Raider && (
          <CheckResult label="Check your last attack" address={attackAddress} />
        )}
      </Row>
    </Panel>
  );
}
