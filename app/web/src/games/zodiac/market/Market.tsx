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
} from '@trine/sdk/zodiac';
import { type ReactNode, useState } from 'react';
import { ActionButton } from '../../../actions';
import { useChain } from '../../../chain';
import {
  Art,
  Dialog,
  DialogButton,
  Empty,
  Gallery,
  Screen,
  Section,
  Stack,
  useFilters,
} from '../../../kit';
import { NeedsWallet, Who, useVisitor } from '../../../wallet';
import { cardArt } from '../art';
import { CARD_FILTERS, CARD_ORDERS, CardSheet, CardTile } from '../cards/parts';
import { type Answer, type CardNft, SLOWLY, ask, attackOf, useZodiac } from '../data';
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

function Purchase({ card, currency, children }: OfferProps & { children: ReactNode }): ReactNode {
  const { mint, data } = card;
  const { value: maxCost } = useCost({ card, currency });
  const facts = {
    'Mines a day': <Money value={quoteMining(useZodiac(), data).perDay} />,
    Seller: <Who address={data.owner} />,
    Price: <Cost card={card} currency={currency} />,
  };
  return (
    <CardSheet card={card} facts={facts}>
      {children}
      <ActionButton
        label="Buy this card"
        action={
          maxCost !== undefined &&
          ((trine, signer) =>
            buyCard(trine, { signer, mint, currency, maxCost, minAttackMilli: attackOf(card) }))
        }
      />
    </CardSheet>
  );
}

function OwnListing({ card }: { card: ListedCard }): ReactNode {
  const { stats } = card.data.state;
  return (
    <article className="panel pictured" aria-label={cardName(stats)}>
      <Art svg={cardArt(stats)} alt="" />
      <Stack>
        <h3>{cardName(stats)}</h3>
        <strong className="price-tag">
          <Money value={card.price} />
        </strong>
        <ListingControls card={card} />
      </Stack>
    </article>
  );
}

export function Market(): ReactNode {
  const wallet = useVisitor();
  const listed = useChain('zodiac/market', findListings, SLOWLY);
  const own = listed.filter(({ data }) => data.owner === wallet);
  const offers = listed.filter(({ data }) => data.owner !== wallet);
  const [currency, currencyChoice] = useCurrency();
  const [openMint, setOpenMint] = useState<string>();
  const open = offers.find(({ mint }) => mint === openMint);
  const [shown, filters] = useFilters(offers, {
    by: {
      ...CARD_FILTERS,
      Field: (card) => FieldKind[fieldsFor(attackOf(card))[0] ?? FieldKind.Willful],
    },
    sort: {
      Cheapest: (card) => card.price,
      'Most attack for the price': (card) => -Number(attackOf(card)) / Number(card.price),
      ...CARD_ORDERS,
      Dearest: (card) => -card.price,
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
            <CardTile card={card} onClick={() => setOpenMint(card.mint)}>
              <span className="price-tag">
                <Cost card={card} currency={currency} />
              </span>
            </CardTile>
          )}
        </Gallery>
      </Section>
      {open && (
        <Dialog wide title={cardName(open.data.state.stats)} onClose={() => setOpenMint(undefined)}>
          <Purchase card={open} currency={currency}>
            {currencyChoice}
          </Purchase>
        </Dialog>
      )}
    </Screen>
  );
}
