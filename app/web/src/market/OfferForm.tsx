import { formatTokens } from '@trine/sdk';
import { browseListings } from '@trine/sdk/indexed';
import * as market from '@trine/sdk/market';
import { type ReactNode, useState } from 'react';
import { ActionButton } from '../actions';
import { useNow, useQuote } from '../chain';
import { Choice, Facts, Hint, Notice, formatDuration, useAmountInput } from '../kit';
import { useVisitor } from '../wallet';
import { SLOWLY, useTerms } from './data';
import { ItemLine, type ItemProps } from './parts';
import { type TraitChoices, useTraits } from './useTraits';
import type { Ware } from './ware';

const DAY = 86_400n;
const LIFETIMES = [
  [3_600n, '1 hour'],
  [DAY, '1 day'],
  [7n * DAY, '7 days'],
  [30n * DAY, '30 days'],
] as const;

interface PriceAndTimeProps {
  ware: Ware;
  /** `undefined` while a trait's text is refused. */
  subject: { item: market.Item } | { wanted: market.Wanted } | undefined;
  /** What the offer is for, as the signing dialog shows it. */
  shown: ReactNode;
  caution?: string | false;
}

function PriceAndTime({ ware, subject, shown, caution }: PriceAndTimeProps): ReactNode {
  const [wallet, now, { token, offersClosed }] = [useVisitor(), useNow(), useTerms(ware.kind)];
  const cheapest = useQuote(
    ['market/cheapest', subject && ('item' in subject ? subject.item.id : subject.wanted), wallet],
    subject &&
      (async (trine) =>
        'item' in subject
          ? market.findListings(trine, ware.kind, { id: subject.item.id })
          : (await browseListings(trine, { wanted: subject.wanted, notSeller: wallet }, 1)).items),
    SLOWLY,
  ).value?.find(({ blocked, seller }) => !blocked && seller !== wallet);
  const asked = cheapest && formatTokens(cheapest.price, token);
  const [price, field] = useAmountInput('Your offer', token, {
    hint: asked && `You can buy now for ${asked}.`,
  });
  const [lifetime, setLifetime] = useState<bigint>(7n * DAY);
  const tooHigh = cheapest && price !== undefined && price > cheapest.price;
  const warning = [caution, tooHigh && `You can buy now for ${asked}, which is less.`]
    .filter(Boolean)
    .join(' ');
  return (
    <>
      {field}
      <Choice label="It stands for" options={LIFETIMES} value={lifetime} onChange={setLifetime} />
      {warning && <Notice tone="warn">{warning}</Notice>}
      <ActionButton
        label="Place the offer"
        disabled={offersClosed}
        warning={warning}
        details={
          <>
            {shown}
            <Facts of={{ 'It stands for': formatDuration(lifetime) }} />
          </>
        }
        action={
          subject &&
          price !== undefined &&
          ((trine, signer) =>
            market.makeOffer(trine, { signer, price, expiresAt: now + lifetime, ...subject }))
        }
      />
      <Hint>
        The market holds your {token.symbol} until a seller accepts or you cancel. Cancelling gives
        it all back, also after the offer has expired.
      </Hint>
    </>
  );
}

/** An offer for one item, which holds only while the item is at least as it is shown. */
export function ItemOfferForm({ ware, item }: ItemProps): ReactNode {
  const shown = <ItemLine ware={ware} item={item} />;
  return (
    <>
      {shown}
      <PriceAndTime ware={ware} subject={{ item }} shown={shown} />
    </>
  );
}

export function TraitOfferForm({ ware, from }: { ware: Ware; from: TraitChoices }): ReactNode {
  const { wanted, narrowed, fields } = useTraits(ware, from);
  const shown = wanted && <Facts of={{ 'You will take': market.describeWanted(wanted) }} />;
  return (
    <>
      <div className="filters">{fields}</div>
      {shown}
      <PriceAndTime
        ware={ware}
        subject={wanted && { wanted }}
        shown={shown}
        caution={!narrowed && `With no trait chosen, the weakest ${ware.noun} can take this offer.`}
      />
    </>
  );
}
