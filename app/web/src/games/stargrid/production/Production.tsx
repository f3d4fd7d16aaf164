import { unwrapOption } from '@solana/kit';
import * as stargrid from '@trine/sdk/stargrid';
import { type ReactNode, useState } from 'react';
import { ActionButton } from '../../../actions';
import { Countdown, SkipWait } from '../../../chain';
import { Amount, Columns, Facts, Hint, LinkButton, Panel, Row, Screen, Stats } from '../../../kit';
import { useMine, useWallet } from '../../../wallet';
import { usePilot, usePlayer, useTokens, useWorld } from '../data';
import { ElementChoice, formatEn, formatRate } from '../figures';
import { TokenList } from '../Results';
import { EnChain } from './EnChain';
import { Glossary } from './Glossary';
import { Periods } from './Periods';
import { Planner } from './Planner';

export function Production(): ReactNode {
  const [wallet, world, player, pilot] = [useWallet(), useWorld(), usePlayer(), usePilot()];
  const [element, setElement] = useState(player?.state.plan.element ?? stargrid.Element.Water);
  const economy = useMine(['stargrid/economy', element], (trine) =>
    stargrid.economicInformation(trine, wallet, element),
  );
  const { current, user, planets } = economy;
  const producing = pilot?.counter.data.state.element === element;
  const growing = pilot && unwrapOption(pilot.session.growing);
  return (
    <Screen
      title="Production"
      lead="Burn two tokens each period. Your Driver, Counter and planets turn them into a third."
      actions={<ElementChoice label="Element" value={element} onChange={setElement} />}
    >
      <Stats
        of={{
          Period: current.number,
          'Ends in': <Countdown to={world.periodEndsAt} />,
          'Prepaid to': producing && `period ${user.endPeriod}`,
          'Planet growing': producing && (growing ? stargrid.hexName(growing.hex) : 'None'),
          'Your land': formatEn(planets.mine),
          'From the next period': planets.mineNext !== planets.mine && formatEn(planets.mineNext),
          'Of all land': `${formatRate(planets.share)} of ${formatEn(planets.total)}`,
        }}
      />
      <Panel title="This period" actions={<SkipWait to={world.periodEndsAt} />}>
        {current.production ? (
          <EnChain
            element={element}
            production={current.production}
            baseRate={economy.driver.rate}
          />
        ) : (
          <Hint>
            {producing
              ? 'Nothing is prepaid for this period. A burn starts with the next one.'
              : 'Log a Counter of this element in to produce.'}
          </Hint>
        )}
        {!producing && <Glossary />}
        {!pilot && <LinkButton to="/stargrid/map">Open the map</LinkButton>}
      </Panel>
      <Columns>
        <Earnings
          economy={economy}
          lastPay={
            player &&
            stargrid.rules.lastPay(world.moment, world.ledger, player.state, player.lastPay)
          }
          settleDue={Boolean(player && stargrid.rules.settleDue(world.moment, player.state))}
        />
        <Panel title="On hold">
          <Hint>
            Loot and unused prepayments. They pay for your burns first, and can never be withdrawn.
          </Hint>
          <TokenList tokens={user.onHold} />
        </Panel>
      </Columns>
      {producing && (
        <Panel title="Burn planner">
          <Planner
            element={element}
            label="Prepay"
            quoteKey="prepay"
            quote={(trine, prepayment) => stargrid.quotePrepayment(trine, wallet, prepayment)}
            action={(trine, signer, prepayment) => stargrid.prepay(trine, { signer, prepayment })}
          />
        </Panel>
      )}
      <Periods economy={economy} />
    </Screen>
  );
}

function Earnings({
  economy: { user, planets },
  lastPay,
  settleDue,
}: {
  economy: stargrid.EconomicInformation;
  lastPay: stargrid.Player['lastPay'] | null | undefined;
  settleDue: boolean;
}): ReactNode {
  const { element } = planets;
  const [{ produced }, key] = [useTokens(element), stargrid.elementKey(element)];
  return (
    <Panel title="Earnings">
      <Facts
        of={{
          [`Period ${lastPay?.period} made`]: lastPay?.element === element && (
            <Amount value={lastPay.output} token={produced} />
          ),
          'Ready to withdraw': <Amount value={user.withdrawable[key]} token={produced} />,
          'When this period ends': <Amount value={user.pending[key]} token={produced} />,
        }}
      />
      <Hint>A raider who defeats you takes a part of whatever you have not withdrawn.</Hint>
      <Row>
        <ActionButton
          label="Withdraw"
          action={
            user.withdrawable[key] > 0n &&
            ((trine, signer) => stargrid.withdraw(trine, { signer, element }))
          }
        />
        {settleDue && (
          <ActionButton
            look="plain"
            label="Settle now"
            action={(trine, signer) => stargrid.settle(trine, { signer })}
          />
        )}
      </Row>
    </Panel>
  );
}
