import type { Address } from '@solana/kit';
import * as market from '@trine/sdk/market';
import { type ReactNode, useMemo } from 'react';
import { ActionButton } from '../actions';
import { Countdown, useNow } from '../chain';
import { Amount, DialogButton, Empty, Notice, Panel, usePages } from '../kit';
import { Who, useVisitor } from '../wallet';
import { useMinute, useOffers, useOwnListings, useSellable, useTerms } from './data';
import { ItemName } from './ItemName';
import { ItemLine, type ItemProps, Proceeds } from './parts';
import { LEAVES_NOTHING, quoteProceeds, useBearings, usePick } from './Sell';
import type { Ware } from './ware';

interface OfferProps {
  ware: Ware;
  offer: market.Offer;
}

function Acceptance({ ware, offer, item }: OfferProps & ItemProps): ReactNode {
  const terms = useTerms(ware.kind);
  const quote = quoteProceeds(terms, offer.price);
  const warning = useBearings(item).warn(offer.price);
  const proceeds = quote && <Proceeds terms={terms} quote={quote} />;
  return (
    <>
      {proceeds}
      {warning && <Notice tone="warn">{warning}</Notice>}
      <ActionButton
        label={`Sell this ${ware.noun}`}
        disabled={terms.offersClosed ?? (!quote && LEAVES_NOTHING)}
        warning={warning}
        details={
          <>
            <ItemLine ware={ware} item={item} />
            {proceeds}
          </>
        }
        action={(trine, signer) => market.acceptOffer(trine, { signer, offer, item })}
      />
      {ware.Parting && <ware.Parting item={item} />}
    </>
  );
}

function AcceptForm({ ware, offer, items }: OfferProps & { items: market.Item[] }): ReactNode {
  const [item, tiles] = usePick(ware, items);
  return (
    <>
      {tiles}
      {item && <Acceptance key={item.id} ware={ware} offer={offer} item={item} />}
    </>
  );
}

/** Shown if the wallet has something that the offer would take, listed or not. */
function AcceptButton({ ware, offer, only }: OfferProps & { only?: Address }): ReactNode {
  const now = useMinute();
  const [listings, sellable] = [useOwnListings(ware.kind), useSellable(ware.kind)];
  const items = useMemo(() => {
    const listed = listings.filter((it) => !it.blocked);
    const own = new Map([...sellable, ...listed.map(({ item }) => item)].map((it) => [it.id, it]));
    return [...own.values()].filter(
      (item) => (only ?? item.id) === item.id && market.offersFor(item, [offer], now).length > 0,
    );
  }, [listings, sellable, only, offer, now]);
  if (items.length === 0) return null;
  return (
    <DialogButton compact look="primary" label="Accept" title="Accept the offer">
      <AcceptForm ware={ware} offer={offer} items={items} />
    </DialogButton>
  );
}

/** `on` is the item whose page or dialog this is, which then needs no naming. */
function OfferRow({ ware, offer, on }: OfferProps & { on?: market.Item }): ReactNode {
  const [wallet, now] = [useVisitor(), useNow()];
  const { id, wanted, price, token, buyer, expiresAt } = offer;
  const expired = now >= expiresAt;
  return (
    <li>
      <div>
        <strong>
          <Amount value={price} token={token} />
        </strong>{' '}
        for{' '}
        {id === null ? (
          market.describeWanted(wanted)
        ) : on ? (
          `this ${ware.noun}`
        ) : (
          <ItemName ware={ware} id={id} />
        )}
        <div className="muted small">
          <Who address={buyer} /> ·{' '}
          {expired ? (
            <span className="bad">Expired</span>
          ) : (
            <>
              Ends in <Countdown to={expiresAt} />
            </>
          )}
        </div>
      </div>
      {buyer === wallet ? (
        <ActionButton
          compact
          keepOpen
          look={expired ? 'primary' : 'plain'}
          label={expired ? 'Take it back' : 'Cancel'}
          title="Cancel the offer"
          action={(trine, signer) => market.cancelOffer(trine, { signer, offer })}
        />
      ) : (
        wallet && <AcceptButton ware={ware} offer={offer} only={on?.id} />
      )}
    </li>
  );
}

export function OfferList({
  ware,
  offers,
  on,
}: {
  ware: Ware;
  offers: readonly market.Offer[];
  on?: market.Item;
}): ReactNode {
  const { shown, more } = usePages(offers);
  return (
    <>
      <ul className="chores market-rows">
        {shown.map((offer) => (
          <OfferRow key={offer.address} ware={ware} offer={offer} on={on} />
        ))}
      </ul>
      {more}
    </>
  );
}

/** What other wallets offer for this kind of item. */
export function OpenOffers({ ware }: { ware: Ware }): ReactNode {
  const wallet = useVisitor();
  const offers = useOffers(ware.kind).filter(({ buyer }) => buyer !== wallet);
  if (offers.length === 0) return <Empty title="Nobody else has an offer open" />;
  return (
    <Panel title="Open offers">
      <OfferList ware={ware} offers={offers} />
    </Panel>
  );
}
