import { Currency, PROP_NAMES, Prop, quoteProps } from '@trine/sdk/zodiac';
import { type ReactNode, useState } from 'react';
import { Amount, Choice, reasonFor, titleCase } from '../../kit';
import { useZodiac } from './data';

export const PROP_USES: Record<Prop, string> = {
  [Prop.GeneralIncubator]: 'Bronze or Silver',
  [Prop.AdvancedIncubator]: 'Silver or Platinum',
  [Prop.SuperIncubator]: 'Platinum or Gold',
  [Prop.Cradle]: 'Cuts the wait for a hatch to minutes',
  [Prop.WarFreeCard]: 'Shields a card until it next attacks',
  [Prop.HappyWater]: "Raises a card's attack, once a day",
};

export function propName(prop: Prop): string {
  return titleCase(PROP_NAMES[prop]);
}

/** The price, or why there is none, as when the USDT rate has expired. */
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
  try {
    const price = quoteProps(state, { prop, count, currency });
    return (
      <strong>
        <Amount value={price} token={state.tokens[currency]} />
      </strong>
    );
  } catch (error) {
    return <span className="small bad">{reasonFor(error)}</span>;
  }
}

/** Returns the currency that the player pays in, and the chips that choose it. */
export function useCurrency(): [Currency, ReactNode] {
  const { tokens } = useZodiac();
  const [currency, setCurrency] = useState(Currency.Mst);
  const options = [Currency.Mst, Currency.Usdt].map((it) => [it, tokens[it].symbol] as const);
  return [
    currency,
    <Choice label="Pay in" options={options} value={currency} onChange={setCurrency} />,
  ];
}
