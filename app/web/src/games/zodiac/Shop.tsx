import { type Currency, Prop, buyProps } from '@trine/sdk/zodiac';
import type { ReactNode } from 'react';
import { ActionButton } from '../../actions';
import { DialogButton, Facts, Grid, Screen, Tile, useCountInput } from '../../kit';
import { propArt } from './art';
import { useOwned } from './data';
import { useCurrency } from './money';
import { PROP_USES, PropPrice, propName } from './props';

const WARES = [
  Prop.GeneralIncubator,
  Prop.AdvancedIncubator,
  Prop.SuperIncubator,
  Prop.Cradle,
  Prop.WarFreeCard,
  Prop.HappyWater,
];
const MOST_AT_ONCE = 99;

interface WareProps {
  prop: Prop;
  currency: Currency;
}

function Order({ prop, currency }: WareProps): ReactNode {
  const [count, field] = useCountInput('How many', { max: MOST_AT_ONCE });
  return (
    <>
      {field}
      <Facts of={{ Total: count && <PropPrice prop={prop} count={count} currency={currency} /> }} />
      <ActionButton
        label={count ? `Buy ${count}` : 'Buy'}
        title={`Buy ${count} × ${propName(prop)}`}
        action={
          count !== undefined &&
          ((trine, signer) => buyProps(trine, { signer, prop, count, currency }))
        }
      />
    </>
  );
}

function Ware({ prop, currency }: WareProps): ReactNode {
  const owned = useOwned(prop);
  return (
    <Tile
      art={propArt(prop)}
      title={propName(prop)}
      subtitle={PROP_USES[prop]}
      badge={owned > 0 && `You have ${owned}`}
    >
      <PropPrice prop={prop} currency={currency} />
      <DialogButton look="primary" label="Buy" title={propName(prop)}>
        <Order prop={prop} currency={currency} />
      </DialogButton>
    </Tile>
  );
}

export function Shop(): ReactNode {
  const [currency, currencyChoice] = useCurrency();
  return (
    <Screen title="Shop" lead="Props keep until you use them." actions={currencyChoice}>
      <Grid>
        {WARES.map((prop) => (
          <Ware key={prop} prop={prop} currency={currency} />
        ))}
      </Grid>
    </Screen>
  );
}
