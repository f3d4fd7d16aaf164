import type { Action, Trine } from '@trine/sdk';
import { type Currency, PROP_NAMES, type Paying, Prop, quoteProps } from '@trine/sdk/zodiac';
import type { ReactNode } from 'react';
import { ActionButton } from '../../actions';
import { Art, Notice, Stack, titleCase } from '../../kit';
import { propArt } from './art';
import { ask, useOwned, useZodiac } from './data';
import { Price, useCurrency } from './money';

export const PROP_USES: Record<Prop, string> = {
  [Prop.GeneralIncubator]: 'Bronze or Silver',
  [Prop.AdvancedIncubator]: 'Silver or Platinum',
  [Prop.SuperIncubator]: 'Platinum or Gold',
  [Prop.Cradle]: 'Cuts the wait for a hatch to minutes',
  [Prop.WarFreeCard]: 'Shields a card until it next starts a fight',
  [Prop.HappyWater]: "Raises a card's attack, once a day",
};

export function propName(prop: Prop): string {
  return titleCase(PROP_NAMES[prop]);
}

export function PropPrice({
  prop,
  count,
  currency,
}: {
  prop: Prop;
  count?: number;
  currency: Currency;
}): ReactNode {
  const state = useZodiac();
  return (
    <Price quote={ask(() => quoteProps(state, { prop, count, currency }))} currency={currency} />
  );
}

/** What using a prop takes: one from the inventory, or its price. */
export function PropCost({ prop, currency }: { prop: Prop; currency: Currency }): ReactNode {
  const owned = useOwned(prop);
  if (owned > 0) return <strong>You have {owned}</strong>;
  return <PropPrice prop={prop} currency={currency} />;
}

interface UsePropProps {
  prop: Prop;
  label: string;
  action: (trine: Trine, paying: Paying) => Promise<Action>;
  warning?: ReactNode;
  children?: ReactNode;
}

/** The inside of a dialog that uses a prop, and buys it first if the player has none. */
export function UseProp({ prop, label, action, warning, children }: UsePropProps): ReactNode {
  const owned = useOwned(prop);
  const [currency, currencyChoice] = useCurrency();
  return (
    <>
      <div className="pictured">
        <Art svg={propArt(prop)} alt="" />
        <Stack>
          <p>{PROP_USES[prop]}.</p>
          <PropCost prop={prop} currency={currency} />
        </Stack>
      </div>
      {children}
      {warning && <Notice tone="warn">{warning}</Notice>}
      {owned === 0 && currencyChoice}
      <ActionButton
        label={label}
        warning={warning}
        action={(trine, signer) => action(trine, { signer, currency })}
      />
    </>
  );
}
