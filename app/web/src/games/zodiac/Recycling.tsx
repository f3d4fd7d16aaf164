import { Currency, type Payout, cardName, quoteRecycling, recycleCard } from '@trine/sdk/zodiac';
import type { ReactNode } from 'react';
import { ActionButton } from '../../actions';
import {
  Facts,
  Gallery,
  Hint,
  Meter,
  Panel,
  Screen,
  Stats,
  formatBps,
  formatNumber,
} from '../../kit';
import { CardTile, NoCards } from './cards/parts';
import { type CardNft, ask, isInWallet, strongestFirst, useCards, useZodiac } from './data';
import { Credit, Money } from './money';

function Offer({ mst, usdt }: Payout): ReactNode {
  return (
    <strong>
      <Money value={mst} />
      {usdt > 0n && (
        <>
          {' + '}
          <Money value={usdt} currency={Currency.Usdt} />
        </>
      )}
    </strong>
  );
}

/** Shows nothing while the fund would pay nothing for the card. */
export function RecycleButton({ card: { mint, data } }: { card: CardNft }): ReactNode {
  const state = useZodiac();
  if (ask(() => quoteRecycling(state, data)).refusal) return null;
  return (
    <ActionButton
      look="danger"
      label="Recycle"
      warning={`This burns the ${cardName(data.state.stats)} for good.`}
      action={(trine, signer) => recycleCard(trine, { signer, mint })}
      explain={({ payout, least }) => (
        <>
          <Facts
            of={{ 'The fund pays': <Offer {...payout} />, 'At least': <Offer {...least} /> }}
          />
          <Hint>
            You sign that minimum, since other players move the quote. The payout becomes credit,
            and what the card has mined stays yours.
          </Hint>
        </>
      )}
    />
  );
}

export function Recycling(): ReactNode {
  const state = useZodiac();
  const { mst, usdt, mine } = state.ledger.data.books;
  const { recyclingCapBps, recyclingMinCards } = state.config.data.settings.tuning;
  const hasOpened = mine.peakCards >= recyclingMinCards;
  const cards = strongestFirst(useCards().filter(isInWallet)).reverse();
  return (
    <Screen
      title="Recycling"
      lead="Part of all that players spend goes to a fund, which buys cards back and burns them. A stronger card gets more, until it reaches the most for one card."
    >
      <Credit />
      <Stats
        of={{
          'In the fund': <Offer mst={mst.recycling} usdt={usdt.recycling} />,
          'The most for one card': `${formatBps(recyclingCapBps)} of it`,
        }}
      />
      {!hasOpened && (
        <Panel title="Recycling has not opened yet">
          <Meter
            label="Cards in the game, of the number that opens it"
            value={mine.peakCards}
            max={recyclingMinCards}
            text={`${formatNumber(mine.peakCards)} / ${formatNumber(recyclingMinCards)}`}
          />
        </Panel>
      )}
      <Gallery
        items={cards}
        id={({ mint }) => mint}
        empty={
          <NoCards title="No card to recycle">
            A card must be in your wallet, not in a field or on the market.
          </NoCards>
        }
      >
        {(card) => {
          const { value: payout, refusal } = ask(() => quoteRecycling(state, card.data));
          return (
            <CardTile card={card} dimmed={!payout}>
              {payout ? <Offer {...payout} /> : hasOpened && <Hint>{refusal}</Hint>}
              {card.data.airdropped && <Hint>Airdropped cards share only a part of the fund.</Hint>}
              <RecycleButton card={card} />
            </CardTile>
          );
        }}
      </Gallery>
    </Screen>
  );
}
