import type { Account } from '@solana/kit';
import {
  type Egg,
  Grade,
  Incubator,
  type IncubationQuote,
  Prop,
  incubate,
  quoteIncubation,
  rules,
} from '@trine/sdk/zodiac';
import { type ReactNode, useState } from 'react';
import { ActionButton } from '../../actions';
import { Art, Choice, Grid, Hint, Tile, formatDuration, formatNumber } from '../../kit';
import { propArt, signArt } from './art';
import { useZodiac } from './data';
import { useCurrency } from './money';
import { PROP_USES, PropCost, propName } from './props';

const INCUBATORS = [Incubator.General, Incubator.Advanced, Incubator.Super];

function percent(chance: number): string {
  return `${formatNumber(100 * chance, 1)}%`;
}

function Odds({ signs, grades }: IncubationQuote): ReactNode {
  return (
    <>
      <Hint>
        Grade: {grades.map(({ grade, chance }) => `${Grade[grade]} ${percent(chance)}`).join(', ')}
      </Hint>
      <ul className="odds small" aria-label="The odds of each sign">
        {signs.map(({ sign, chance }) => (
          <li key={sign}>
            <Art svg={signArt(sign)} width={36} />
            {percent(chance)}
          </li>
        ))}
      </ul>
    </>
  );
}

export function Incubate({ egg }: { egg: Account<Egg> }): ReactNode {
  const state = useZodiac();
  const [incubator, setIncubator] = useState(Incubator.General);
  const [cradle, setCradle] = useState(true);
  const [currency, currencyChoice] = useCurrency();
  const quote = quoteIncubation(state, egg.data, incubator);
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
              <PropCost prop={prop} currency={currency} />
            </Tile>
          );
        })}
      </Grid>
      <Odds {...quote} />
      <Choice
        label="Cradle"
        value={cradle}
        onChange={setCradle}
        options={[
          [
            true,
            `Hatch in ${formatDuration(rules.cradleDueAt(state.config.data.setup.terms, state.now) - state.now)}`,
          ],
          [false, `Wait ${formatDuration(quote.dueAt - state.now)}`],
        ]}
      />
      {cradle && (
        <Hint>
          This uses a cradle: <PropCost prop={Prop.Cradle} currency={currency} />
        </Hint>
      )}
      {currencyChoice}
      <ActionButton
        label="Start hatching"
        action={(trine, signer) =>
          incubate(trine, { signer, egg: egg.address, incubator, cradle, currency })
        }
      />
    </>
  );
}
