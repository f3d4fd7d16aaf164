import * as market from '@trine/sdk/market';
import { type ReactNode, useMemo } from 'react';
import { ActionButton } from '../actions';
import { Countdown, useNow } from '../chain';
import { Amount, Button, Dialog, Empty, Notice, Panel, useOpened, usePages } from '../kit';
import { Who, useVisitor } from '../wallet';
import { useMinute, useOffers, useOwnListings, useSellable, useTerms } from './data';
import { ItemName } from './ItemName';
import { ItemLine, type ItemProps, Proceeds } from './parts';
import { LEAVES_NOTHING, quoteProceeds, useBearings, usePick } from './Sell';
import type { Ware } from './ware';

interface OfferProps {
  ware: Ware;
  offer: market.Offer;
  /** The item whose page or dialog this is, which then needs no naming. */
  on?: market.Item | undefined;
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

/** The wallet's items that the offer would take, listed or not. */
function useTakers({ ware, offer, on }: OfferProps): market.Item[] {
  const [now, only] = [useMinute(), on?.id];
  const [listings, sellable] = [useOwnListings(ware.kind), useSellable(ware.kind)];
  return useMemo(() => {
    const listed = listings.filter((it) => !it.blocked);
    const own = new Map([...sellable, ...listed.map(({ item }) => item)].map((it) => [it.id, it]));
    return [...own.values()].filter(
      (item) => (only ?? item.id) === item.id && market.offersFor(item, [offer], now).length > 0,
    );
  }, [listings, sellable, only, offer, now]);
}

function AcceptForm(props: OfferProps): ReactNode {
  const [{ ware, offer }, items] = [props, useTakers(props)];
  const [item, tiles] = usePick(ware, items);
  if (items.length === 0) return <Empty title={`You have no ${ware.noun} that it takes`} />;
  return (
    <>
      {tiles}
      {item && <Acceptance key={item.id} ware={ware} offer={offer} item={item} />}
    </>
  );
}

interface RowProps extends OfferProps {
  onAccept: () => void;
}

function AcceptButton(props: RowProps): ReactNode {
  if (useTakers(props).length === 0) return null;
  return (
    <Button compact look="primary" onClick={props.onAccept}>
      Accept
    </Button>
  );
}

function OfferRow(props: RowProps): ReactNode {
  const { ware, offer, on } = props;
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
        wallet && <AcceptButton {...props} />
      )}
    </li>
  );
}

interface OfferListProps extends Omit<OfferProps, 'offer'> {
  title: string;
  offers: readonly market.Offer[];
  /** Shown in place of a list with no offers. */
  empty?: ReactNode;
}

/** Render it even with no offers, so that an open dialog outlives its offer and says so. */
export function OfferList({ ware, on, title, offers, empty }: OfferListProps): ReactNode {
  const { shown, more } = usePages(offers);
  const [opened, open] = useOpened(offers, ({ address }) => address);
  return (
    <>
      {offers.length === 0 ? (
        empty
      ) : (
        <Panel title={title}>
          <ul className="chores market-rows">
            {shown.map((offer) => (
              <OfferRow key={offer.address} {...{ ware, offer, on }} onAccept={() => open(offer)} />
            ))}
          </ul>
          {more}
        </Panel>
      )}
      {opened && (
        <Dialog title="Accept the offer" onClose={() => open(undefined)}>
          {opened.current ? (
            <AcceptForm ware={ware} offer={opened.current} on={on} />
          ) : (
            <Empty title="This offer is no longer open" />
          )}
        </Dialog>
      )}
    </>
  );
}

/** What other wallets offer for this kind of item. */
export function OpenOffers({ ware }: { ware: Ware }): ReactNode {
  const wallet = useVisitor();
  const offers = useOffers(ware.kind).filter(({ buyer }) => buyer !== wallet);
  const empty = <Empty title="Nobody else has an offer open" />;
  return <OfferList ware={ware} title="Open offers" offers={offers} empty={empty} />;
}
