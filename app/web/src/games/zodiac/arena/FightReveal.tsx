import { type Address, unwrapOption } from '@solana/kit';
import { zodiacCardBack } from '@trine/art';
import {
  FieldKind,
  type FightSettled,
  type Stats,
  cardName,
  formatAttack,
} from '@trine/sdk/zodiac';
import type { ReactNode } from 'react';
import { Art, Empty } from '../../../kit';
import { Who, useVisitor } from '../../../wallet';
import { cardArt } from '../art';

/** One card's part in a fight. */
export interface Side {
  owner: Address;
  before: Stats;
  after: Stats;
  won: boolean;
}

/** The challenger and its opponent, or `null` if too few cards were open. */
export function sidesOf({ owner, fight }: FightSettled): [Side, Side] | null {
  const fought = unwrapOption(fight);
  if (!fought) return null;
  const { duel, opponentOwner } = fought;
  return [
    { owner, before: duel.challengerBefore, after: duel.challengerAfter, won: duel.challengerWon },
    {
      owner: opponentOwner,
      before: duel.opponentBefore,
      after: duel.opponentAfter,
      won: !duel.challengerWon,
    },
  ];
}

/** The attack that a card gained or lost. */
export function Swing({ before, after, won }: Side): ReactNode {
  const change = after.attackMilli - before.attackMilli;
  return (
    <span className={`figure ${won ? 'good' : 'bad'}`}>
      {won ? `+${formatAttack(change)}` : `−${formatAttack(-change)}`}
    </span>
  );
}

function Corner({ side, role }: { side: Side; role: string }): ReactNode {
  const { owner, before, after, won } = side;
  return (
    <figure className={`corner ${won ? 'winner' : 'loser'}`} aria-label={role}>
      <div className="small">
        <span className="muted">{role}</span> <Who address={owner} />
      </div>
      <Art svg={cardArt(before)} />
      <figcaption className="outcome">
        <strong className="headline">
          <Swing {...side} />
        </strong>
        <span className="muted small">
          {formatAttack(before.attackMilli)} → {formatAttack(after.attackMilli)}
        </span>
      </figcaption>
    </figure>
  );
}

export function FightReveal({ settled }: { settled: FightSettled }): ReactNode {
  const [sides, wallet] = [sidesOf(settled), useVisitor()];
  const field = `${FieldKind[settled.bout.field]} field`;
  if (!sides) {
    return (
      <Empty title="Too few cards were open" art={zodiacCardBack()}>
        The {field} had too few cards that could be attacked, so the challenge was called off. There
        is no cooldown, any shield stays, and the fee became credit.
      </Empty>
    );
  }
  const [challenger, opponent] = sides;
  const [winner, loser] = challenger.won ? sides : [opponent, challenger];
  const own = sides.find(({ owner }) => owner === wallet);
  const verdict = own ? (own.won ? 'Victory' : 'Defeat') : `${cardName(winner.before)} wins`;
  return (
    <>
      <div className="duel">
        <Corner side={challenger} role="Challenger" />
        <span className="versus" aria-hidden>
          VS
        </span>
        <Corner side={opponent} role="Opponent" />
      </div>
      <div className="stack reveal-words">
        <h3>{verdict}</h3>
        <p>
          The {cardName(winner.before)} beat the {cardName(loser.before)} in the {field}.
        </p>
      </div>
    </>
  );
}
