import { quoteMining } from '@trine/sdk/zodiac';
import type { ReactNode } from 'react';
import { NftFooter } from '../../../actions';
import { CheckResult } from '../../../draws';
import { Boundary, Hint, Row, Section } from '../../../kit';
import { OwnListingControls, SellButton } from '../../../market';
import { Fights } from '../arena/Fights';
import { JoinButton } from '../arena/Join';
import { Seat } from '../arena/Seat';
import { type CardNft, useZodiac } from '../data';
import { CARDS } from '../trade/wares';
import { Money } from '../money';
import { RecycleButton } from '../Recycling';
import { CardSheet, placeOf } from './parts';
import { Training } from './Training';

function Moves({ card }: { card: CardNft }): ReactNode {
  switch (card.data.state.place.__kind) {
    case 'Field':
      return <Seat card={card} />;
    case 'Market':
      return <OwnListingControls ware={CARDS} id={card.mint} />;
    case 'Wallet':
      return (
        <div className="moves">
          <JoinButton card={card} />
          <SellButton ware={CARDS} id={card.mint} />
          <RecycleButton card={card} />
        </div>
      );
  }
}

export function CardDetails({ card }: { card: CardNft }): ReactNode {
  const { place } = card.data.state;
  const { perDay } = quoteMining(useZodiac(), card.data);
  const facts = {
    Where: placeOf(card),
    Price: place.__kind === 'Market' && <Money value={place.listing.price} />,
    'Mines a day': <Money value={perDay} />,
  };
  return (
    <>
      <CardSheet card={card} facts={facts}>
        <Boundary>
          <Moves card={card} />
        </Boundary>
      </CardSheet>
      {place.__kind !== 'Market' && <Training card={card} />}
      <Section title="Record">
        <Row align="spread">
          <span className="muted">Its hatch</span>
          <CheckResult address={card.address} oldestFirst />
        </Row>
        <Fights address={card.address} empty={<Hint>It has not fought lately.</Hint>} />
      </Section>
      <NftFooter game="zodiac" mint={card.mint} />
    </>
  );
}
