import type { TransactionSigner } from '@solana/kit';
import type { Action, Trine } from '@trine/sdk';
import * as stargrid from '@trine/sdk/stargrid';
import type { ReactNode } from 'react';
import { ActionButton } from '../../../actions';
import { useQuote } from '../../../chain';
import {
  Button,
  Columns,
  Hint,
  Notice,
  Row,
  plural,
  useAmountInput,
  useCountInput,
} from '../../../kit';
import { useWallet } from '../../../wallet';
import { Costs } from '../Costs';
import { usePilot, useTokens, useWorld } from '../data';
import { elementName } from '../figures';
import { EnChain } from './EnChain';
import { Glossary } from './Glossary';

interface PlannerProps {
  element: stargrid.Element;
  /** The button's words. */
  label: string;
  /** Whatever else the quote depends on. */
  quoteKey: unknown;
  /** A loss that the caller's own choices bring. */
  warning?: string | false;
  quote: (trine: Trine, prepayment: stargrid.Prepayment) => Promise<stargrid.FuelQuote>;
  action: (
    trine: Trine,
    signer: TransactionSigner,
    prepayment: stargrid.Prepayment,
  ) => Promise<Action>;
}

/** A new plan replaces the periods that are booked, and what it does not use of them is not refunded. */
function cancellation(
  { fuel, lastPeriod }: stargrid.generated.Booking,
  period: number,
  next: stargrid.Prepayment,
): string | undefined {
  const booked = Math.max(0, lastPeriod - period);
  const freed = (['bridged', 'native'] as const).some(
    (token) => fuel[token] * BigInt(booked) > next.fuel[token] * BigInt(next.periods),
  );
  const parts = [
    booked > next.periods &&
      `This cancels ${booked - next.periods} of the ${plural(booked, 'period')} that you have prepaid.`,
    freed &&
      'What the new plan does not use goes on hold: it pays for later burns, and can never be withdrawn.',
  ];
  return parts.filter(Boolean).join(' ') || undefined;
}

/** Chooses a burn, for a login or for the periods to come, and shows what it would make. */
export function Planner({
  element,
  label,
  quoteKey,
  warning,
  quote,
  action,
}: PlannerProps): ReactNode {
  const [wallet, tokens, mostPeriods] = [
    useWallet(),
    useTokens(element),
    stargrid.rules.maxPrepaidPeriods(),
  ];
  const [periods, periodsField] = useCountInput('Periods', {
    max: mostPeriods,
    initial: mostPeriods,
  });
  const [{ period }, booking] = [useWorld(), usePilot()?.player.state.plan.future];
  const suggested = useQuote(
    ['stargrid/suggestion', wallet, element, periods],
    periods !== undefined && ((trine) => stargrid.suggestBurn(trine, wallet, { element, periods })),
  ).value?.fuel;
  const [bridged, bridgedField, setBridged] = useAmountInput(
    `${tokens.bridged.symbol} a period`,
    tokens.bridged,
    { initial: suggested?.bridged, initialFor: periods },
  );
  const [native, nativeField, setNative] = useAmountInput(
    `${tokens.native.symbol} a period`,
    tokens.native,
    { initial: suggested?.native, initialFor: periods },
  );
  const prepayment = periods !== undefined &&
    bridged !== undefined &&
    native !== undefined && { fuel: { bridged, native }, periods };
  const { value, problem } = useQuote(
    ['stargrid/plan', wallet, quoteKey, prepayment],
    prepayment && ((trine) => quote(trine, prepayment)),
  );
  const warnings = [
    warning,
    prepayment && booking && cancellation(booking, period, prepayment),
    value?.forecast?.enP === 0n &&
      `This burn would make nothing, because you have no ${elementName(element)} land. Found or mark a planet of that element.`,
  ]
    .filter(Boolean)
    .join(' ');
  const strayed = suggested && (suggested.bridged !== bridged || suggested.native !== native);
  return (
    <>
      <Columns split={[1, 1, 1]}>
        {periodsField}
        {bridgedField}
        {nativeField}
      </Columns>
      <Row align="spread">
        <Hint>
          A period is one game day, and the burn starts with the next. The suggestion keeps your
          Driver full at what others burn now. The forecast counts their bookings, which they can
          still cancel.
        </Hint>
        {strayed && (
          <Button
            compact
            onClick={() => {
              setBridged(suggested.bridged);
              setNative(suggested.native);
            }}
          >
            Use the suggestion
          </Button>
        )}
      </Row>
      {value?.forecast && <EnChain element={element} production={value.forecast} />}
      <Glossary />
      {value && <Costs element={element} quote={value} />}
      {problem && <Notice tone="warn">{problem}</Notice>}
      {warnings && <Notice tone="warn">{warnings}</Notice>}
      <ActionButton
        label={label}
        warning={warnings}
        action={prepayment && value && ((trine, signer) => action(trine, signer, prepayment))}
      />
    </>
  );
}
