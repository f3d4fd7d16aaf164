import type { Address } from '@solana/kit';
import { Incubator, Prop, incubate, rules } from '@trine/sdk/zodiac';
import { type ReactNode, useState } from 'react';
import { ActionButton, Choice, Grid, Hint, Tile, formatBps } from '../../kit';
import { propArt } from './art';
import { usePlayer, useZodiac } from './data';
import { PROP_USES, PropPrice, propName, useCurrency } from './props';

const INCUBATORS = [Incubator.General, Incubator.Advanced, Incubator.Super];

export function Incubate({ egg }: { egg: Address }): ReactNode {
  const { odds } = useZodiac().config.data.settings.tuning;
  const props = usePlayer()?.data.purse.props;
  const [incubator, setIncubator] = useState(Incubator.General);
  const [cradle, setCradle] = useState(true);
  const [currency, currencyChoice] = useCurrency();
  const price = (prop: Prop): ReactNode =>
    props?.[prop] ? (
      <strong>You have {props[prop]}</strong>
    ) : (
      <PropPrice prop={prop} currency={currency} />
    );
  return (
    <>
      <Grid size="small">
        {INCUBATORS.map((kind) => {
          const prop = rules.incubatorProp(kind);
          return (
            <Tile
              key={kind}
              art={propArt(prop)}
              title={propName(prop)}
              subtitle={PROP_USES[prop]}
              selected={kind === incubator}
              onClick={() => setIncubator(kind)}
            >
              {price(prop)}
            </Tile>
          );
        })}
      </Grid>
      <Hint>The lower of the two grades comes {formatBps(odds.lowerGradeBps)} of the time.</Hint>
      <Choice
        label="Cradle"
        value={cradle}
        onChange={setCradle}
        options={[
          [true, 'Hatch in minutes'],
          [false, 'Wait the full time'],
        ]}
      />
      {cradle && <Hint>This uses a cradle: {price(Prop.Cradle)}</Hint>}
      {currencyChoice}
      <ActionButton
        label="Start hatching"
        action={(trine, signer) => incubate(trine, { signer, egg, incubator, cradle, currency })}
      />
    </>
  );
}
