import {
  FieldKind,
  Prop,
  type Stats,
  drink,
  formatAttack,
  quoteDrink,
  quoteUpgrade,
  rules,
  seatingOf,
  upgradeCard,
} from '@trine/sdk/zodiac';
import type { ReactNode } from 'react';
import { ActionButton } from '../../../actions';
import { Countdown } from '../../../chain';
import { DialogButton, Facts, Hint, Panel } from '../../../kit';
import { type CardNft, ask, useLiveZodiac, useZodiac } from '../data';
import { Money } from '../money';
import { UseProp } from '../props';

interface TrainingProps {
  card: CardNft;
  /** The card once the boosts that it has paid for apply. */
  before: Stats;
}

function Change({ from, to }: { from: ReactNode; to: ReactNode }): ReactNode {
  return (
    <>
      {from} → <span className="good">{to}</span>
    </>
  );
}

function Drink({ card: { mint, data }, before }: TrainingProps): ReactNode {
  const state = useLiveZodiac();
  const { value: after, refusal } = ask(() => quoteDrink(state, data));
  const { nextDrinkAt } = data.state;
  const field = seatingOf(data)?.field;
  const outgrows =
    after &&
    field !== undefined &&
    rules.fieldTakes(field, before.attackMilli) &&
    !rules.fieldTakes(field, after.attackMilli);
  const effect = (
    <Facts
      of={{
        Attack: after && (
          <Change from={formatAttack(before.attackMilli)} to={formatAttack(after.attackMilli)} />
        ),
        'Next drink in': state.now < nextDrinkAt && <Countdown to={nextDrinkAt} />,
      }}
    />
  );
  return (
    <Panel title="Happy water">
      {effect}
      <DialogButton label="Drink" title="Happy water" disabled={refusal}>
        <UseProp
          prop={Prop.HappyWater}
          label="Give it a drink"
          warning={
            outgrows &&
            `This takes the card out of the ${FieldKind[field]} field's band. It cannot fight again until it moves to another field.`
          }
          action={(trine, paying) => drink(trine, { ...paying, mint })}
        >
          {effect}
        </UseProp>
      </DialogButton>
    </Panel>
  );
}

function Upgrade({ card: { mint, data }, before }: TrainingProps): ReactNode {
  const state = useZodiac();
  const { value: quote, refusal } = ask(() => quoteUpgrade(state, data));
  const ceiling = rules.ceilingMilli(before, state.config.data.setup.terms.formula);
  const effect = quote && (
    <Facts
      of={{
        Level: <Change from={before.level} to={quote.stats.level} />,
        Ceiling: <Change from={formatAttack(ceiling)} to={formatAttack(quote.ceilingMilli)} />,
        Price: <Money value={quote.cost} />,
      }}
    />
  );
  return (
    <Panel title="Next level">
      {effect}
      <ActionButton
        keepOpen
        look="plain"
        label="Upgrade"
        disabled={refusal}
        details={
          <Hint>
            An upgrade raises the ceiling, not the attack. Fights and happy water fill the room.
          </Hint>
        }
        action={
          quote && ((trine, signer) => upgradeCard(trine, { signer, mint, maxCost: quote.cost }))
        }
      />
    </Panel>
  );
}

export function Training({ card }: { card: CardNft }): ReactNode {
  const before = rules.boosted(card.data.state, useZodiac().config.data.setup.terms.formula);
  return (
    <div className="training">
      <Drink card={card} before={before} />
      <Upgrade card={card} before={before} />
    </div>
  );
}
