import { type RankedCard, fetchLeaderboard, formatAttack } from '@trine/sdk/zodiac';
import type { ReactNode } from 'react';
import { useChain } from '../../chain';
import { Art, Columns, Screen, Section, Table, formatNumber } from '../../kit';
import { Who, useVisitor } from '../../wallet';
import { cardArt } from './art';
import { CardName, NoCards } from './cards/parts';
import { attackOf } from './data';

const PODIUM = 3;
/** Without an index it reads every card. */
const READ_EVERY_MS = 60_000;

function Holder({ card: { holder } }: { card: RankedCard }): ReactNode {
  return holder ? <Who address={holder} /> : 'Nobody';
}

function Podium({ cards }: { cards: readonly RankedCard[] }): ReactNode {
  return (
    <ol className="podium" aria-label="The strongest cards">
      {cards.slice(0, PODIUM).map((card, index) => (
        <li key={card.mint}>
          <Art svg={cardArt(card.data.state.stats)} />
          <div className="step">
            <strong className="headline">{index + 1}</strong>
            <Holder card={card} />
          </div>
        </li>
      ))}
    </ol>
  );
}

export function Leaderboard(): ReactNode {
  const visitor = useVisitor();
  const { cards, wallets } = useChain('zodiac/leaders', (trine) => fetchLeaderboard(trine), {
    every: READ_EVERY_MS,
  });
  return (
    <Screen title="Leaders" lead="The strongest cards, and the players with the most attack.">
      {cards.length === 0 ? (
        <NoCards title="No card has hatched yet" />
      ) : (
        <>
          <Podium cards={cards} />
          <Columns>
            <Section title="Cards">
              <Table
                label="Top cards"
                items={cards}
                id={({ mint }) => mint}
                highlight={({ holder }) => holder === visitor}
                columns={{
                  Place: (_, index) => index + 1,
                  Card: (card) => (
                    <CardName stats={card.data.state.stats}>
                      <Holder card={card} />
                    </CardName>
                  ),
                  Attack: (card) => formatAttack(attackOf(card)),
                }}
              />
            </Section>
            <Section title="Players">
              <Table
                label="Top players"
                items={wallets}
                id={({ wallet }) => wallet}
                highlight={({ wallet }) => wallet === visitor}
                columns={{
                  Place: (_, index) => index + 1,
                  Player: ({ wallet }) => <Who address={wallet} />,
                  Cards: (player) => formatNumber(player.cards),
                  Attack: ({ attackMilli }) => formatAttack(attackMilli),
                }}
              />
            </Section>
          </Columns>
        </>
      )}
    </Screen>
  );
}
