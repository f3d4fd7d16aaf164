import { nftPagePath } from '@trine/sdk';
import * as market from '@trine/sdk/market';
import { type ReactNode, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { Button, Dialog, Empty, Gallery, useFilters, useOpened } from '../kit';
import { useVisitor } from '../wallet';
import { useListings, useMinute, useTill } from './data';
import { Deal } from './Deal';
import { BillAmount, ItemTile } from './parts';
import type { Traits } from './useTraits';
import type { Ware } from './ware';

const TRAITS_IN_VIEW = 3;

function useMatching(listings: market.Listing[], wanted: market.Wanted | false): Set<string> {
  const minute = useMinute();
  return useMemo(() => {
    const met = listings.filter(({ item }) => !wanted || market.meets(item, wanted, minute));
    return new Set(met.map(({ item }) => item.id));
  }, [listings, wanted, minute]);
}

function mapValues<From, To>(
  table: Record<string, From>,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));
}

/** Other wallets' listings, with their filters. */
export function ForSale({ ware, traits }: { ware: Ware; traits: Traits }): ReactNode {
  const [wallet, till, all] = [useVisitor(), useTill(ware), useListings(ware.kind)];
  const listings = all.filter(({ seller, blocked }) => seller !== wallet && !blocked);
  const [opened, open] = useOpened(all, ({ item }) => item.id);
  const [everyTrait, setEveryTrait] = useState(false);
  const matching = useMatching(all, traits.narrowed && (traits.wanted ?? false));
  const [ordered, menus] = useFilters<market.Listing>(listings, {
    by: mapValues(ware.groups ?? {}, (words) => (it: market.Listing) => words(it.item)),
    sort: {
      Cheapest: ({ price }) => price,
      ...mapValues(ware.orders, (figure) => (it: market.Listing) => figure(it.item, it.price)),
      'Most expensive': ({ price }) => -price,
    },
  });
  const latest = opened && (opened.current ?? opened.seen);
  return (
    <>
      {listings.length > 0 && (
        <div className="market-filters">
          {traits.fields.slice(0, everyTrait ? undefined : TRAITS_IN_VIEW)}
          {menus}
          {!everyTrait && traits.fields.length > TRAITS_IN_VIEW && (
            <Button onClick={() => setEveryTrait(true)}>More filters</Button>
          )}
          {till.choice}
        </div>
      )}
      <Gallery
        items={ordered.filter(({ item }) => matching.has(item.id))}
        id={({ item }) => item.id}
        empty={
          <Empty
            title={
              listings.length > 0
                ? `No ${ware.noun} matches these filters`
                : 'Nobody else is selling'
            }
          />
        }
      >
        {(listing) => (
          <ItemTile ware={ware} item={listing.item} onClick={() => open(listing)}>
            <span className="price-tag">
              <BillAmount bill={till.bill(listing)} />
            </span>
          </ItemTile>
        )}
      </Gallery>
      {opened && latest && (
        <Dialog wide title={opened.seen.item.name} onClose={() => open(undefined)}>
          <Deal
            ware={ware}
            till={till}
            item={latest.item}
            owner={opened.current?.seller}
            listing={opened.current}
            seen={opened.seen}
          />
          <Link href={nftPagePath(ware.game, latest.item.id)}>Its page and history</Link>
        </Dialog>
      )}
    </>
  );
}
