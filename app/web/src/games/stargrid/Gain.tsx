import * as stargrid from '@trine/sdk/stargrid';
import type { ReactNode } from 'react';
import { Amount, Facts, Hint } from '../../kit';
import { useTokens, useWorld } from './data';
import { elementName, formatEn, formatRate } from './figures';

interface GainProps {
  player: stargrid.Player;
  element?: stargrid.Element;
  /** The capacity and the partners that the action adds. */
  land?: bigint;
  partners?: number;
}

function change(before: ReactNode, after: ReactNode): ReactNode {
  return (
    <span>
      {before} → {after}
    </span>
  );
}

/** What a planet, a mark or an approval will add from the next period. */
export function Gain({
  player: { state },
  element = state.plan.element,
  land = 0n,
  partners = 0,
}: GainProps): ReactNode {
  const [{ moment, ledger }, { produced }] = [useWorld(), useTokens(element)];
  const before = stargrid.rules.outlook(moment, ledger, state, element, 0n, 0);
  const after = stargrid.rules.outlook(moment, ledger, state, element, land, partners);
  const pay = ({ output }: typeof before): ReactNode =>
    output !== null && <Amount value={output} token={produced} />;
  const idleLand = land > 0n && after.output !== null && after.output === before.output;
  return (
    <>
      <Facts
        of={{
          [`${elementName(element)} land next period`]:
            land > 0n && change(formatEn(before.land), formatEn(after.land)),
          'Driver rate next period':
            partners > 0 && change(formatRate(before.rate), formatRate(after.rate)),
          'Next period pays': after.output !== null && change(pay(before), pay(after)),
        }}
      />
      {idleLand && (
        <Hint>
          Your land already holds all that your Counter makes. More pays once your Driver and
          Counter have grown.
        </Hint>
      )}
    </>
  );
}

/** Such as "30.4% (29.9% + 0.5% for trust)". */
export function useNextRate({ state }: stargrid.Player): string {
  const { moment, ledger } = useWorld();
  const { rate, baseRate } = stargrid.rules.outlook(
    moment,
    ledger,
    state,
    state.plan.element,
    0n,
    0,
  );
  return rate === baseRate
    ? formatRate(rate)
    : `${formatRate(rate)} (${formatRate(baseRate)} + ${formatRate(rate - baseRate)} for trust)`;
}
