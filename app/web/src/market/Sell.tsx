import type { Address } from '@solana/kit';
import { formatTokens, isRefusal } from '@trine/sdk';
import * as market from '@trine/sdk/market';
import { type ReactNode, useState } from 'react';
import { ActionButton } from '../actions';
import { useNow, useTrine } from '../chain';
import {
  type ButtonProps,
  DialogButton,
  Empty,
  Gallery,
  Hint,
  Notice,
  useAmountInput,
} from '../kit';
import { useVisitor } from '../wallet';
import { useOffers, useOwnListings, useSellable, useSupply, useTerms } from './data';
import { ItemLine, type ItemProps, ItemTile, Proceeds } from './parts';
import type { PriceFormProps, Ware } from './ware';

/** How `price` divides, or `undefined` if the fees would take all of it. */
export function quoteProceeds(terms: market.Terms, price: bigint): market.SaleQuote | undefined {
  try {
    const quote = market.quoteSale(terms, price);
    return quote.proceeds > 0n ? quote : undefined;
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

export const LEAVES_NOTHING = 'At this price the fee would leave you nothing.';

interface Bearings {
  /** What the others ask and offer, as a hint under a price's field. */
  hint: string;
  /** Why a price is probably a mistake. */
  warn: (price: bigint | undefined) => string | undefined;
}

/** The market around an item that is being sold. */
export function useBearings(item: market.Item): Bearings {
  const [wallet, now, { token }] = [useVisitor(), useNow(), useTerms(item.kind)];
  const floor = useSupply(item.kind).cheapest.find((it) => it.item.id !== item.id)?.price;
  const offers = useOffers(item.kind).filter(({ buyer }) => buyer !== wallet);
  const best = market.offersFor(item, offers, now)[0]?.price;
  const words = (amount: bigint): string => formatTokens(amount, token);
  return {
    hint: [
      floor !== undefined && `The floor is ${words(floor)}.`,
      best !== undefined && `The best offer for this one is ${words(best)}.`,
    ]
      .filter(Boolean)
      .join(' '),
    warn(price) {
      if (price === undefined) return undefined;
      if (best !== undefined && price < best)
        return `An offer of ${words(best)} stands for it, which is more than this price.`;
      if (floor !== undefined && price * 2n < floor)
        return `This is less than half of the floor, which is ${words(floor)}.`;
      return undefined;
    },
  };
}

function PlainPriceForm({ item, listing, shown }: PriceFormProps): ReactNode {
  const [terms, { hint, warn }] = [useTerms(item.kind), useBearings(item)];
  const [price, field] = useAmountInput('Price', terms.token, { initial: listing?.price, hint });
  // A listing keeps the royalty that it was made with.
  const signed = { ...terms, royaltyBps: listing?.royaltyBps ?? terms.royaltyBps };
  const quote = price === undefined ? undefined : quoteProceeds(signed, price);
  const proceeds = quote && <Proceeds terms={terms} quote={quote} />;
  const warning = warn(price);
  return (
    <>
      {field}
      {proceeds}
      {warning && <Notice tone="warn">{warning}</Notice>}
      <ActionButton
        label={listing ? 'Set the price' : 'List it'}
        disabled={terms.listingsClosed ?? (price !== undefined && !quote && LEAVES_NOTHING)}
        warning={warning}
        details={
          <>
            {shown}
            {proceeds}
          </>
        }
        action={
          quote &&
          ((trine, signer) =>
            listing
              ? market.repriceItem(trine, { signer, listing, price: quote.price })
              : market.listItem(trine, { signer, item, price: quote.price }))
        }
      />
    </>
  );
}

/** Lists an item, or reprices one that is listed. */
function PriceForm({
  ware,
  item,
  listing,
}: ItemProps & Pick<PriceFormProps, 'listing'>): ReactNode {
  const Form = ware.PriceForm ?? PlainPriceForm;
  return (
    <>
      <Form item={item} listing={listing} shown={<ItemLine ware={ware} item={item} />} />
      {!listing && ware.Parting && <ware.Parting item={item} />}
    </>
  );
}

export function ListingControls({
  ware,
  listing,
}: {
  ware: Ware;
  listing: market.Listing;
}): ReactNode {
  const { item, blocked } = listing;
  return (
    <div className="moves">
      {!blocked && (
        <DialogButton compact label="Reprice">
          <ItemLine ware={ware} item={item} />
          <PriceForm ware={ware} item={item} listing={listing} />
        </DialogButton>
      )}
      <ActionButton
        compact
        keepOpen
        look="plain"
        label="Delist"
        action={(trine, signer) => market.delistItem(trine, { signer, listing })}
      />
    </div>
  );
}

/** The same, for a game's screen that knows only that the item is listed. */
export function OwnListingControls({ ware, id }: { ware: Ware; id: Address }): ReactNode {
  const listing = useOwnListings(ware.kind).find(({ item }) => item.id === id);
  return listing && <ListingControls ware={ware} listing={listing} />;
}

function SellOne({ ware, id }: { ware: Ware; id: Address }): ReactNode {
  const item = useSellable(ware.kind).find((it) => it.id === id);
  const { listingsClosed } = useTerms(ware.kind);
  if (!item)
    return <Empty title="It cannot be sold now">{listingsClosed ?? ware.unsellable}</Empty>;
  return (
    <>
      <ItemLine ware={ware} item={item} />
      <PriceForm ware={ware} item={item} />
    </>
  );
}

interface SellButtonProps extends Pick<ButtonProps, 'compact' | 'disabled'> {
  ware: Ware;
  id: Address;
}

/** For a game's own screens. It shows nothing where the deployment does not trade such items. */
export function SellButton({ ware, id, ...button }: SellButtonProps): ReactNode {
  if (!market.tradedKinds(useTrine().deployment).includes(ware.kind)) return null;
  return (
    <DialogButton {...button} label="Sell" title="Name your price">
      <SellOne ware={ware} id={id} />
    </DialogButton>
  );
}

/** Returns the item that the player has picked, and the tiles that pick it. Only a sole item starts picked. */
export function usePick(
  ware: Ware,
  items: readonly market.Item[],
): [market.Item | undefined, ReactNode] {
  const [id, setId] = useState(items.length === 1 ? items[0]?.id : undefined);
  const picked = items.find((item) => item.id === id);
  const tiles = (
    <>
      {picked && items.length === 1 ? (
        <ItemLine ware={ware} item={picked} />
      ) : (
        <Gallery size="small" items={items} id={(item) => item.id}>
          {(item) => (
            <ItemTile
              ware={ware}
              item={item}
              selected={item === picked}
              onClick={() => setId(item.id)}
            />
          )}
        </Gallery>
      )}
      {!picked && <Hint>Choose the {ware.noun} to sell.</Hint>}
    </>
  );
  return [picked, tiles];
}

/** Picks one of the wallet's items and prices it. */
export function SellAny({ ware }: { ware: Ware }): ReactNode {
  const items = useSellable(ware.kind);
  const [item, tiles] = usePick(ware, items);
  if (items.length === 0) return <Empty title={`No ${ware.noun} to sell`}>{ware.unsellable}</Empty>;
  return (
    <>
      {tiles}
      {item && <PriceForm key={item.id} ware={ware} item={item} />}
    </>
  );
}
