import { SIGNS } from '@trine/art';
import { cardName, formatAttack } from '@trine/sdk/zodiac';
import type { ReactNode } from 'react';
import { Art, Dialog, Empty, Gallery, Screen, Stats, useFilters, useOpened } from '../../../kit';
import { signArt } from '../art';
import { attackOf, isInWallet, sum, useCards } from '../data';
import { Credit } from '../money';
import { CardDetails } from './CardDetails';
import { CARD_FILTERS, CARD_ORDERS, CardTile, NoCards, placeOf } from './parts';

function Album({ signs }: { signs: ReadonlySet<number> }): ReactNode {
  return (
    <div className="album" aria-hidden>
      {SIGNS.map((sign, index) => (
        <Art
          key={sign}
          svg={signArt(index + 1)}
          className={signs.has(index + 1) ? '' : 'missing'}
        />
      ))}
    </div>
  );
}

export function Cards(): ReactNode {
  const cards = useCards();
  const [opened, open] = useOpened(cards, ({ mint }) => mint);
  const signs = new Set(cards.map(({ data }) => data.state.stats.sign));
  const [shown, filters] = useFilters(cards, {
    by: { ...CARD_FILTERS, Where: placeOf },
    sort: CARD_ORDERS,
  });
  const empty = cards.length > 0 ? <Empty title="No card matches these filters" /> : <NoCards />;
  return (
    <Screen
      title="Cards"
      lead="Open a card to train it, seat it in the arena or sell it."
      actions={<Album signs={signs} />}
    >
      <Credit />
      <Stats
        of={{
          Cards: cards.length,
          'Signs collected': `${signs.size} of ${SIGNS.length}`,
          'Total attack': formatAttack(sum(cards.map(attackOf))),
        }}
      />
      {filters}
      <Gallery items={shown} id={(card) => card.mint} empty={empty}>
        {(card) => (
          <CardTile
            card={card}
            badge={!isInWallet(card) && placeOf(card)}
            onClick={() => open(card)}
          />
        )}
      </Gallery>
      {opened && (
        <Dialog wide title={cardName(opened.seen.data.state.stats)} onClose={() => open(undefined)}>
          {opened.current ? (
            <CardDetails card={opened.current} />
          ) : (
            <Empty title="You no longer have this card" />
          )}
        </Dialog>
      )}
    </Screen>
  );
}
