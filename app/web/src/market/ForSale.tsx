import { nftPagePath } from '@trine/sdk';
import { type Browsing, type BrowsingOrder, browseListings } from '@trine/sdk/indexed';
import * as market from '@trine/sdk/market';
import { type ReactNode, useState } from 'react';
import { useLongList, useQuote } from '../chain';
import { Busy, Button, Dialog, Empty, Gallery, LinkButton, Notice, Select } from '../kit';
import { useVisitor } from '../wallet';
import { SLOWLY, useSupply, useTill } from './data';
import { Deal } from './Deal';
import { BillAmount, ItemTile } from './parts';
import type { Traits } from './useTraits';
import type { Till, Ware } from './ware';

const TRAITS_IN_VIEW = 3;

/** The menus that only browsing has, and what they ask for. */
function useMenus({ groups = {}, orders }: Ware): [Omit<Browsing, 'wanted'>, ReactNode] {
  const [order, setOrder] = useState<BrowsingOrder>('price');
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const sorts = { Cheapest: 'price', ...orders, 'Most expensive': '-price' } as const;
  const narrowed = Object.entries(groups).map(([label, options]) => options[chosen[label] ?? '']);
  const menus = (
    <div className="filters" role="group" aria-label="Filters">
      {Object.entries(groups).map(([label, options]) => (
        <Select
          key={label}
          label={label}
          value={chosen[label] ?? ''}
          options={['', ...Object.keys(options)].map((words) => [words, words || 'All'] as const)}
          onChange={(words) => setChosen({ ...chosen, [label]: words })}
        />
      ))}
      <Select<BrowsingOrder>
        label="Sort by"
        value={order}
        options={Object.entries(sorts).map(([words, sort]) => [sort, words] as const)}
        onChange={setOrder}
      />
    </div>
  );
  return [Object.assign({ order }, ...narrowed) as Omit<Browsing, 'wanted'>, menus];
}

interface OpenedProps {
  ware: Ware;
  till: Till;
  /** The listing as it was when the player opened it. */
  seen: market.Listing;
  onClose: () => void;
}

/** It reads its own listing, as a new price can move that off the page. */
function Opened({ ware, till, seen, onClose }: OpenedProps): ReactNode {
  const { id, name } = seen.item;
  const { value: [current] = [seen] } = useQuote(
    ['market/listing', ware.kind, id],
    (trine) => market.findListings(trine, ware.kind, { id }),
    SLOWLY,
  );
  return (
    <Dialog wide title={name} onClose={onClose}>
      <Deal
        ware={ware}
        till={till}
        item={(current ?? seen).item}
        owner={current?.seller}
        listing={current}
        seen={seen}
      />
      <LinkButton to={nftPagePath(ware.game, id)}>Its page and history</LinkButton>
    </Dialog>
  );
}

/** Other wallets' listings, with their filters. */
export function ForSale({ ware, traits }: { ware: Ware; traits: Traits }): ReactNode {
  const [wallet, till, { listed }] = [useVisitor(), useTill(ware), useSupply(ware.kind)];
  const [opened, open] = useState<market.Listing>();
  const [everyTrait, setEveryTrait] = useState(false);
  const [asked, menus] = useMenus(ware);
  const search = traits.wanted && { ...asked, wanted: traits.wanted, notSeller: wallet };
  const { value, problem, showMore } = useLongList(
    ['market/browse', search],
    async (trine, count) =>
      search ? browseListings(trine, search, count) : { items: [], more: false },
    SLOWLY,
  );
  const narrowed = !search || traits.narrowed || Object.keys(asked).length > 1;
  const none = (
    <Empty title={narrowed ? `No ${ware.noun} matches these filters` : 'Nobody else is selling'} />
  );
  const waiting = problem ? <Notice tone="warn">{problem}</Notice> : <Busy />;
  return (
    <>
      {(listed > 0 || narrowed) && (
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
        whole
        items={value?.items ?? []}
        id={({ item }) => item.id}
        empty={value ? none : waiting}
      >
        {(listing) => (
          <ItemTile ware={ware} item={listing.item} onClick={() => open(listing)}>
            <span className="price-tag">
              <BillAmount bill={till.bill(listing)} />
            </span>
          </ItemTile>
        )}
      </Gallery>
      {showMore}
      {opened && <Opened ware={ware} till={till} seen={opened} onClose={() => open(undefined)} />}
    </>
  );
}
