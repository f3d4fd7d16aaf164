import { zodiacCardBack } from '@trine/art';
import {
  type Currency,
  FieldKind,
  type ListedCard,
  buyCard,
  cardName,
  fieldsFor,
  findListings,
  quoteMining,
  quotePurchase,
  rules,
} from '@trine/sdk/zodiac';
import type { ReactNode } from 'react';
import { ActionButton } from '../../../actions';
import { useChain } from '../../../chain';
import {
  Art,
  Dialog,
  DialogButton,
  Empty,
  Gallery,
  Notice,
  type Opened,
  Screen,
  Section,
  Stack,
  useFilters,
  useOpened,
} from '../../../kit';
import { NeedsWallet, Who, useVisitor } from '../../../wallet';
import { cardArt } from '../art';
import { CARD_FILTERS, CARD_ORDERS, CardSheet, CardTile } from '../cards/parts';
import {
  type Answer,
  type CardNft,
  SLOWLY,
  ask,
  attackOf,
  useVisitorCards,
  useZodiac,
} from '../data';
import { Credit, Money, Price, useCurrency } from '../money';
import { ListingControls, SellAny } from './Sell';

interface OfferProps {
  card: CardNft;
  currency: Currency;
}

function useCost({ card, currency }: OfferProps): Answer<bigint> {
  const state = useZodiac();
  return ask(() => quotePurchase(state, card.data, currency).cost);
}

function Cost(offer: OfferProps): ReactNode {
  return <Price quote={useCost(offer)} currency={offer.currency} />;
}

interface PurchaseProps extends Opened<ListedCard> {
  currency: Currency;
  children: ReactNode;
}

function Purchase({ seen, current, currency, children }: PurchaseProps): ReactNode {
  const card = current ?? seen;
  const { mint, data } = card;
  const { value: maxCost } = useCost({ card, currency });
  const facts = {
    'Mines a day': <Money value={quoteMining(useZodiac(), data).perDay} />,
    Seller: <Who address={data.owner} />,
    Price: current && <Cost card={card} currency={currency} />,
  };
  const warning = card.price !== seen.price && (
    <>
      Since you opened this listing, its price has gone from <Money value={seen.price} /> to{' '}
      <Money value={card.price} />.
    </>
  );
  return (
    <CardSheet card={card} facts={facts}>
      {warning && <Notice tone="warn">{warning}</Notice>}
      {children}
      <ActionButton
        label="Buy this card"
        disabled={!current && 'This card is no longer for sale.'}
        warning={warning}
        action={
          maxCost !== undefined &&
          ((trine, signer) =>
            buyCard(trine, { signer, mint, currency, maxCost, minAttackMilli: attackOf(card) }))
        }
      />
    </CardSheet>
  );
}

function OwnListing({ card }: { card: CardNft }): ReactNode {
  const { stats } = card.data.state;
  return (
    <article className="panel pictured" aria-label={cardName(stats)}>
      <Art svg={cardArt(stats)} alt="" />
      <Stack>
        <h3>{cardName(stats)}</h3>
        <strong className="price-tag">
          <Money value={rules.listingOf(card.data.state).price} />
        </strong>
        <ListingControls card={card} />
      </Stack>
    </article>
  );
}

export function Market(): ReactNode {
  const wallet = useVisitor();
  const listed = useChain('zodiac/market', findListings, SLOWLY);
  const own = useVisitorCards().filter(({ data }) => data.state.place.__kind === 'Market');
  const offers = listed.filter(({ data }) => data.owner !== wallet);
  const [currency, currencyChoice] = useCurrency();
  const [opened, open] = useOpened(offers, ({ mint }) => mint);
  const [shown, filters] = useFilters(offers, {
    by: {
      ...CARD_FILTERS,
      Field: (card) => FieldKind[fieldsFor(attackOf(card))[0] ?? FieldKind.Willful],
    },
    sort: {
      Cheapest: (card) => card.price,
      'Most attack for the price': (card) => -Number(attackOf(card)) / Number(card.price),
      ...CARD_ORDERS,
      'Most expensive': (card) => -card.price,
    },
  });
  const sell = (
    <DialogButton look="primary" label="Sell a card">
      <NeedsWallet>
        <SellAny />
      </NeedsWallet>
    </DialogButton>
  );
  const empty =
    offers.length > 0 ? (
      <Empty title="No card matches these filters" />
    ) : (
      <Empty title="Nobody else is selling" art={zodiacCardBack()} />
    );
  return (
    <Screen
      title="Market"
      lead="Cards from other players. A listed card cannot change, so you get what you see."
      actions={sell}
    >
      <Credit />
      {own.length > 0 && (
        <Section title="Your listings">
          <Gallery size="large" items={own} id={({ mint }) => mint}>
            {(card) => <OwnListing card={card} />}
          </Gallery>
        </Section>
      )}
      <Section title="For sale">
        {offers.length > 0 && (
          <div className="market-bar">
            {filters}
            {currencyChoice}
          </div>
        )}
        <Gallery items={shown} id={({ mint }) => mint} empty={empty}>
          {(card) => (
            <CardTile card={card} onClick={() => open(card)}>
              <span className="price-tag">
                <Cost card={card} currency={currency} />
              </span>
            </CardTile>
          )}
        </Gallery>
      </Section>
      {opened && (
        <Dialog wide title={cardName(opened.seen.data.state.stats)} onClose={() => open(undefined)}>
          <Purchase {...opened} currency={currency}>
            {currencyChoice}
          </Purchase>
        </Dialog>
      )}
    </Screen>
  );
}
