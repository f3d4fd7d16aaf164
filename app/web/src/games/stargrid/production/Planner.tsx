import type { TransactionSigner } from '@solana/kit';
import type { Action, Trine } from '@trine/sdk';
import * as stargrid from '@trine/sdk/stargrid';
import { type ReactNode, useState } from 'react';
import { ActionButton } from '../../../actions';
import { useQuote } from '../../../chain';
import { Button, Columns, Hint, Notice, Row, Stepper, useAmountInput } from '../../../kit';
import { useWallet } from '../../../wallet';
import { Costs } from '../Costs';
import { useTokens } from '../data';
import { EnChain } from './EnChain';

interface PlannerProps {
  element: stargrid.Element;
  /** The button's words. */
  label: string;
  /** Whatever else the quote depends on. */
  quoteKey: unknown;
  quote: (trine: Trine, prepayment: stargrid.Prepayment) => Promise<stargrid.FuelQuote>;
  action: (
    trine: Trine,
    signer: TransactionSigner,
    prepayment: stargrid.Prepayment,
  ) => Promise<Action>;
}

/** Chooses a burn, for a login or for the periods to come, and shows what it would make. */
export function Planner({ element, label, quoteKey, quote, action }: PlannerProps): ReactNode {
  const [wallet, tokens, mostPeriods] = [
    useWallet(),
    useTokens(element),
    stargrid.rules.maxPrepaidPeriods(),
  ];
  const [periods, setPeriods] = useState(mostPeriods);
  const suggested = useQuote(['stargrid/suggestion', wallet, element, periods], (trine) =>
    stargrid.suggestBurn(trine, wallet, { element, periods }),
  ).value?.fuel;
  const [bridged, bridgedField, setBridged] = useAmountInput(
    `${tokens.bridged.symbol} a period`,
    tokens.bridged,
    { initial: suggested?.bridged },
  );
  const [native, nativeField, setNative] = useAmountInput(
    `${tokens.native.symbol} a period`,
    tokens.native,
    { initial: suggested?.native },
  );
  const prepayment = bridged !== undefined &&
    native !== undefined && { fuel: { bridged, native }, periods };
  const { value, problem } = useQuote(
    ['stargrid/plan', wallet, quoteKey, prepayment],
    prepayment && ((trine) => quote(trine, prepayment)),
  );
  const strayed = suggested && (suggested.bridged !== bridged || suggested.native !== native);
  return (
    <>
      <Columns split={[1, 1, 1]}>
        <Stepper label="Periods" value={periods} onChange={setPeriods} max={mostPeriods} />
        {bridgedField}
        {nativeField}
      </Columns>
      <Row align="spread">
        <Hint>
          The suggested burn keeps your Driver full, so that everything grows. It starts with the
          next period.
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
      {value && <Costs element={element} quote={value} />}
      {problem && <Notice tone="warn">{problem}</Notice>}
      <ActionButton
        label={label}
        action={prepayment && value && ((trine, signer) => action(trine, signer, prepayment))}
      />
    </>
  );
}
