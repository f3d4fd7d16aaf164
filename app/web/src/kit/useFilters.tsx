import { type ReactNode, useState } from 'react';
import { Select } from './fields';

interface FilterRules<Item> {
  /** Each menu's label, with the words that an item has for it. A menu offers what the items have. */
  by?: Record<string, (item: Item) => string>;
  /** Each order's name, with the figure that it sorts by, lowest first. The first is the default. */
  sort?: Record<string, (item: Item) => number | bigint>;
}

/** Returns the items that pass, in order, and the menus that choose them. */
export function useFilters<Item>(
  items: readonly Item[],
  { by = {}, sort = {} }: FilterRules<Item>,
): [Item[], ReactNode] {
  const orders = Object.keys(sort);
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const [order, setOrder] = useState(orders[0] ?? '');

  const shown = items.filter((item) =>
    Object.entries(by).every(([label, words]) => !chosen[label] || words(item) === chosen[label]),
  );
  const figure = sort[order];
  if (figure) shown.sort((a, b) => Number(figure(a) > figure(b)) - Number(figure(a) < figure(b)));

  const menus = items.length > 0 && (
    <div className="filters" role="group" aria-label="Filters">
      {Object.entries(by).map(([label, words]) => {
        const value = chosen[label] ?? '';
        const offered = [...new Set(['', value, ...items.map(words)])].sort((a, b) =>
          a.localeCompare(b, 'en', { numeric: true }),
        );
        return (
          <Select
            key={label}
            label={label}
            value={value}
            options={offered.map((option) => [option, option || 'All'] as const)}
            onChange={(option) => setChosen({ ...chosen, [label]: option })}
          />
        );
      })}
      {orders.length > 1 && (
        <Select
          label="Sort by"
          value={order}
          options={orders.map((name) => [name, name] as const)}
          onChange={setOrder}
        />
      )}
    </div>
  );
  return [shown, menus];
}
