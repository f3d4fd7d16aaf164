import { FieldKind, fieldsFor, joinField, rules } from '@trine/sdk/zodiac';
import { type ReactNode, useState } from 'react';
import { ActionButton } from '../../../actions';
import { DialogButton, Hint } from '../../../kit';
import { type CardNft, ask, attackOf, useLiveZodiac } from '../data';
import { FieldPicker, useFields } from './fields';
import { Wait } from './Wait';

function JoinForm({ card }: { card: CardNft }): ReactNode {
  const { mint, data } = card;
  const { now } = useLiveZodiac();
  const fitting = fieldsFor(attackOf(card));
  const [field, setField] = useState(fitting[0] ?? FieldKind.Willful);
  const fields = useFields().filter(({ kind }) => fitting.includes(kind));
  return (
    <>
      <FieldPicker fields={fields} value={field} onChange={setField} />
      <Hint>
        A seated card can challenge and be challenged, and a lost fight costs it attack. It goes on
        mining. The field holds its NFT, and it cannot leave straight away.
      </Hint>
      <Wait label="It may join in" to={data.state.mayJoinAt} />
      <ActionButton
        label="Take a seat"
        disabled={ask(() => rules.checkJoin(data.state, field, now)).refusal}
        action={(trine, signer) => joinField(trine, { signer, mint, field })}
      />
    </>
  );
}

export function JoinButton({ card }: { card: CardNft }): ReactNode {
  return (
    <DialogButton look="primary" label="Join a field">
      <JoinForm card={card} />
    </DialogButton>
  );
}
