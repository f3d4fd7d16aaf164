import {
  FieldKind,
  cardName,
  fetchFieldCards,
  fieldAddress,
  formatAttack,
  seatingOf,
} from '@trine/sdk/zodiac';
import { type ReactNode, useState } from 'react';
import { useChain, useLongList, useSite } from '../../../chain';
import {
  Art,
  Badge,
  Boundary,
  Busy,
  Columns,
  DialogButton,
  Gallery,
  Hint,
  Screen,
  Section,
  Table,
} from '../../../kit';
import { History } from '../../../records';
import { NeedsWallet, Who, useVisitor } from '../../../wallet';
import { cardArt } from '../art';
import { CardName, NoCards, placeOf, standingOf } from '../cards/parts';
import {
  type CardNft,
  SLOWLY,
  attackOf,
  isInWallet,
  strongestFirst,
  useCards,
  useLiveZodiac,
  useVisitorCards,
} from '../data';
import { Credit } from '../money';
import { FieldPicker, useFields } from './fields';
import { Fights } from './Fights';
import { JoinButton } from './Join';
import { Seat } from './Seat';

function Standing({ card }: { card: CardNft }): ReactNode {
  const [words, tone] = standingOf(useLiveZodiac(), card);
  return <Badge tone={tone}>{words}</Badge>;
}

function Fighter({ card }: { card: CardNft }): ReactNode {
  const { stats } = card.data.state;
  const seating = seatingOf(card.data);
  return (
    <article
      className="panel fighter"
      aria-label={cardName(stats)}
      data-field={seating ? FieldKind[seating.field] : undefined}
    >
      <Art svg={cardArt(stats)} alt="" />
      <div className="stack">
        <div>
          <h3>{cardName(stats)}</h3>
          <p className="muted small">{formatAttack(stats.attackMilli)} attack</p>
          <p className="small">
            {seating && placeOf(card)} <Standing card={card} />
          </p>
        </div>
        <Boundary>{seating ? <Seat card={card} /> : <JoinButton card={card} />}</Boundary>
      </div>
    </article>
  );
}

function Fighters(): ReactNode {
  const cards = strongestFirst(useCards());
  const fighters = [...cards.filter(({ data }) => seatingOf(data)), ...cards.filter(isInWallet)];
  return (
    <Gallery
      size="large"
      items={fighters}
      id={({ mint }) => mint}
      empty={<NoCards title="You have no card to fight with" />}
    >
      {(card) => <Fighter card={card} />}
    </Gallery>
  );
}

function Field({ field }: { field: FieldKind }): ReactNode {
  const wallet = useVisitor();
  const address = useChain(['zodiac/field', field], (trine) => fieldAddress(trine, field), {
    every: false,
  });
  const { value, problem, showMore } = useLongList(
    ['zodiac/seated', field],
    (trine, count) => fetchFieldCards(trine, field, count),
    SLOWLY,
  );
  const waiting = problem ? <Hint>The cards could not be read. {problem}</Hint> : <Busy />;
  const history = useSite().features.index && (
    <DialogButton compact label="The field's history">
      <History address={address} title="" />
    </DialogButton>
  );
  return (
    <Columns split={[1, 2]}>
      <Section title={`In the ${FieldKind[field]} field`}>
        <Table
          label="Seated cards"
          whole
          items={value?.items ?? []}
          id={({ mint }) => mint}
          highlight={({ data }) => data.owner === wallet}
          empty={value ? <Hint>Nobody is seated here yet.</Hint> : waiting}
          columns={{
            Card: ({ data }) => (
              <CardName stats={data.state.stats}>
                <Who address={data.owner} />
              </CardName>
            ),
            Attack: (card) => formatAttack(attackOf(card)),
            Standing: (card) => <Standing card={card} />,
          }}
        />
        {showMore}
      </Section>
      <Section title="Latest fights" actions={history}>
        <Fights address={address} empty={<Hint>Nobody has fought here lately.</Hint>} />
      </Section>
    </Columns>
  );
}

/** The field of the visitor's strongest seated card. */
function useHomeField(): FieldKind | undefined {
  return strongestFirst(useVisitorCards()).flatMap(({ data }) => seatingOf(data) ?? [])[0]?.field;
}

export function Arena(): ReactNode {
  const [chosen, setChosen] = useState<FieldKind>();
  const home = useHomeField();
  const field = chosen ?? home ?? FieldKind.Primary;
  return (
    <Screen
      title="Arena"
      lead="Seat a card in a field, then challenge. The beacon picks its opponent, and the winner takes attack from the loser."
    >
      <Credit />
      <Section title="Your fighters">
        <NeedsWallet>
          <Fighters />
        </NeedsWallet>
      </Section>
      <Section title="The five fields">
        <FieldPicker fields={useFields()} value={field} onChange={setChosen} />
      </Section>
      <Boundary key={field}>
        <Field field={field} />
      </Boundary>
    </Screen>
  );
}
