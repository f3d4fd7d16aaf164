import type { Address } from '@solana/kit';
import { formatTokens } from '@trine/sdk';
import * as market from '@trine/sdk/market';
import type { ReactNode } from 'react';
import { ActionButton } from '../actions';
import { useNow } from '../chain';
import { Amount, Boundary, DialogButton, Notice } from '../kit';
import { Who, useVisitor } from '../wallet';
import { useOffers, useTerms } from './data';
import { ItemOfferForm } from './OfferForm';
import { OfferList } from './Offers';
import { BillAmount, ItemLine, type ItemProps, ItemSheet } from './parts';
import { ListingControls, SellButton } from './Sell';
import type { Till } from './ware';

interface DealProps extends ItemProps {
  till: Till;
  /** `'market'` while it waits there for the buyer whose offer took it. */
  owner: Address | 'market' | undefined;
  listing: market.Listing | undefined;
  /** The listing as it was when the player opened it. */
  seen?: market.Listing | undefined;
}

function BuyButton({ ware, item, till, listing, seen }: DealProps): ReactNode {
  const { listingsClosed } = useTerms(ware.kind);
  const bill = listing && till.bill(listing);
  const warning =
    seen &&
    listing &&
    seen.price !== listing.price &&
    `Since you opened this listing, its price has gone from ${formatTokens(seen.price, seen.token)} to ${formatTokens(listing.price, listing.token)}.`;
  return (
    <>
      {warning && <Notice tone="warn">{warning}</Notice>}
      {listing && till.choice}
      <ActionButton
        label={`Buy this ${ware.noun}`}
        disabled={
          listing
            ? (listing.blocked ?? listingsClosed ?? bill?.refusal)
            : `This ${ware.noun} is no longer for sale.`
        }
        warning={warning}
        details={<ItemLine ware={ware} item={item} />}
        action={bill && bill.refusal === undefined && bill.pay}
      />
    </>
  );
}

function ItemOffers({ ware, item }: ItemProps): ReactNode {
  const offers = market.offersFor(item, useOffers(ware.kind), useNow());
  return <OfferList ware={ware} title="Offers" offers={offers} on={item} />;
}

/** One item with all that the visitor can do about it: buy it or make an offer, or sell it. */
export function Deal(deal: DealProps): ReactNode {
  const { ware, item, till, owner, listing, seen } = deal;
  const [wallet, { offersClosed }] = [useVisitor(), useTerms(ware.kind)];
  const own = wallet !== undefined && owner === wallet;
  const facts = {
    [listing ? 'Seller' : 'Owner']:
      owner === 'market'
        ? 'The market, until its buyer collects it'
        : owner && <Who address={owner} />,
    Price:
      listing &&
      (own ? (
        <Amount value={listing.price} token={listing.token} />
      ) : (
        <BillAmount bill={till.bill(listing)} />
      )),
  };
  return (
    <>
      <ItemSheet ware={ware} item={item} facts={facts}>
        {own && listing?.blocked && <Notice tone="warn">{listing.blocked}</Notice>}
        {own && listing && <ListingControls ware={ware} listing={listing} />}
        {own && !listing && <SellButton ware={ware} id={item.id} />}
        {!own && (listing ?? (seen && seen.seller !== wallet)) && <BuyButton {...deal} />}
        {!own && !offersClosed && !listing?.blocked && (
          <DialogButton label="Make an offer">
            <ItemOfferForm ware={ware} item={item} />
          </DialogButton>
        )}
      </ItemSheet>
      {wallet && !own && ware.Fit && (
        <Boundary key={wallet}>
          <ware.Fit item={item} />
        </Boundary>
      )}
      <Boundary loading={null}>
        <ItemOffers ware={ware} item={item} />
      </Boundary>
    </>
  );
}
