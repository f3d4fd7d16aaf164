// What the owner of a seated card can do with it.

import { isSome } from '@solana/kit';
import {
  Prop,
  type Seating,
  applyBoosts,
  findChallenges,
  finishLeaving,
  leaveField,
  makeChallenge,
  pendingFight,
  quoteChallenge,
  ripeChangeOf,
  rules,
  seatingOf,
  shieldCard,
} from '@trine/sdk/zodiac';
import type { ReactNode } from 'react';
import { ActionButton } from '../../../actions';
import { useChain, useTrine } from '../../../chain';
import { DrawProgress } from '../../../draws';
import { DialogButton, Hint } from '../../../kit';
import { type CardNft, ask, useLiveZodiac, useZodiac } from '../data';
import { Money } from '../money';
import { UseProp } from '../props';
import { useFields } from './fields';
import { Wait } from './Wait';

interface SeatProps {
  card: CardNft;
  seating: Seating;
}

/** The fights that the card waits for: its own and those before it, or else the field's next. */
function Queue({ card, seating }: SeatProps): ReactNode {
  const trine = useTrine();
  const queue = useChain('zodiac/queue', (it) => findChallenges(it)).filter(
    ({ data }) => data.bout.field === seating.field,
  );
  const own = queue.findIndex(({ data }) => data.mint === card.mint);
  const draws = queue.slice(0, Math.max(own, 0) + 1).map((it) => pendingFight(trine, it));
  const pending = draws.pop();
  if (!pending) return null;
  return (
    <DrawProgress
      pending={pending}
      ahead={draws}
      label={own < 0 ? 'An earlier fight ends in' : 'The fight is in'}
    />
  );
}

/** An exit, drink or upgrade that was accepted while the field was busy. */
function WaitingChange({ card, seating }: SeatProps): ReactNode {
  const { mint, data } = card;
  const ripe = ripeChangeOf(useZodiac(), useFields(), data);
  if (ripe) {
    const [label, finish] =
      ripe === 'exit'
        ? (['Finish leaving', finishLeaving] as const)
        : (['Apply its boosts', applyBoosts] as const);
    return (
      <ActionButton
        keepOpen
        label={label}
        action={(trine, signer) => finish(trine, { signer, mint })}
      />
    );
  }
  return (
    <>
      <Hint>
        Its {isSome(seating.leavingFrom) ? 'exit' : 'boost'} waits for the challenges made before
        it.
      </Hint>
      {!seating.challenging && <Queue card={card} seating={seating} />}
    </>
  );
}

function Leave({ card: { mint, data }, seating }: SeatProps): ReactNode {
  const { config, now } = useLiveZodiac();
  const { refusal } = ask(() => rules.checkLeave(data.state, config.data.setup.terms.formula, now));
  return (
    <>
      <p>
        The card returns to your wallet. Unless it is out of its band, it must rest before it joins
        a field again.
      </p>
      {refusal && <Wait label="It may leave in" to={seating.mayLeaveAt} />}
      <ActionButton
        label="Leave the field"
        disabled={refusal}
        action={(trine, signer) => leaveField(trine, { signer, mint })}
      />
    </>
  );
}

function Orders({ card, seating }: SeatProps): ReactNode {
  const { mint, data } = card;
  const state = useLiveZodiac();
  const { value: fee, refusal } = ask(() => quoteChallenge(state, data));
  const { coolsUntil } = data.state;
  const shielded = isSome(seating.shieldedFrom);
  const stakes = fee !== undefined && (
    <Hint>
      The beacon draws an opponent from the field. The stronger card is the likelier to win, and the
      winner takes attack from the loser. If too few cards are open, the challenge is called off and
      the <Money value={fee} /> fee becomes credit.
    </Hint>
  );
  return (
    <>
      {seating.challenging ? (
        <Queue card={card} seating={seating} />
      ) : (
        <Wait label="Ready again in" to={coolsUntil} />
      )}
      {!seating.challenging && state.now >= coolsUntil && (
        <ActionButton
          keepOpen
          label="Challenge"
          disabled={refusal}
          details={stakes}
          warning={
            shielded && 'The fight ends your shield. A challenge that is called off keeps it.'
          }
          action={(trine, signer) => makeChallenge(trine, { signer, mint })}
        />
      )}
      <div className="moves">
        {!ask(() => rules.checkShield(data.state, state.config.data.setup.terms.formula))
          .refusal && (
          <DialogButton compact label="Shield" title="War-free card">
            <UseProp
              prop={Prop.WarFreeCard}
              label="Raise the shield"
              action={(trine, paying) => shieldCard(trine, { ...paying, mint })}
            />
          </DialogButton>
        )}
        <DialogButton compact label="Leave">
          <Leave card={card} seating={seating} />
        </DialogButton>
      </div>
    </>
  );
}

export function Seat({ card }: { card: CardNft }): ReactNode {
  const seating = seatingOf(card.data);
  if (!seating) return null;
  return (
    <>
      {seating.waiting && <WaitingChange card={card} seating={seating} />}
      {!isSome(seating.leavingFrom) && <Orders card={card} seating={seating} />}
    </>
  );
}
