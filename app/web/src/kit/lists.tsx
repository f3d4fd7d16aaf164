import { Fragment, type ReactNode, useState } from 'react';
import { Button } from './Button';
import { type CellSize, Grid, Row } from './layout';

const PAGE_SIZE = 40;

interface ListProps<Item> {
  items: readonly Item[];
  /** What tells an item apart while the list changes, such as its address. */
  id: (item: Item) => string | number | bigint;
  /** Shown in place of a list with no items. */
  empty?: ReactNode;
  /** Shows every item, for a list that is read a page at a time. */
  whole?: boolean;
}

/** Returns the items to show so far, and the button that shows more. */
export function usePages<Item>(
  items: readonly Item[],
  whole = false,
): { shown: readonly Item[]; more: ReactNode } {
  const [limit, setLimit] = useState(whole ? Infinity : PAGE_SIZE);
  const more = items.length > limit && (
    <Row align="centred">
      <Button onClick={() => setLimit(limit + PAGE_SIZE)}>
        Show more ({items.length - limit} left)
      </Button>
    </Row>
  );
  return { shown: items.slice(0, limit), more };
}

interface GalleryProps<Item> extends ListProps<Item> {
  size?: CellSize;
  children: (item: Item) => ReactNode;
}

/** A grid of tiles, a page at a time. */
export function Gallery<Item>({
  items,
  id,
  empty,
  whole,
  size,
  children,
}: GalleryProps<Item>): ReactNode {
  const { shown, more } = usePages(items, whole);
  if (items.length === 0) return empty;
  return (
    <>
      <Grid size={size}>
        {shown.map((item) => (
          <Fragment key={id(item)}>{children(item)}</Fragment>
        ))}
      </Grid>
      {more}
    </>
  );
}

interface TableProps<Item> extends ListProps<Item> {
  label: string;
  /** Each heading, with what its column shows. */
  columns: Record<string, (item: Item, index: number) => ReactNode>;
  highlight?: (item: Item) => boolean;
}

export function Table<Item>({
  items,
  id,
  empty,
  whole,
  label,
  columns,
  highlight,
}: TableProps<Item>): ReactNode {
  const { shown, more } = usePages(items, whole);
  if (items.length === 0) return empty;
  return (
    <>
      <div className="table">
        <table aria-label={label}>
          <thead>
            <tr>
              {Object.keys(columns).map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((item, index) => (
              <tr key={id(item)} className={highlight?.(item) ? 'highlighted' : undefined}>
                {Object.entries(columns).map(([heading, cell]) => (
                  <td key={heading}>{cell(item, index)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {more}
    </>
  );
}
