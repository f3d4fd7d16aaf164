import { useState } from 'react';

export interface Opened<Item> {
  /** The item as it was when the player opened it. */
  seen: Item;
  /** The item now, or undefined if it has left the list. */
  current: Item | undefined;
}

/** The list item whose dialog is open. Only the player opens and closes it, whatever the list does. */
export function useOpened<Item>(
  items: readonly Item[],
  id: (item: Item) => string,
): [Opened<Item> | undefined, (item: Item | undefined) => void] {
  const [seen, setSeen] = useState<Item>();
  return [seen && { seen, current: items.find((item) => id(item) === id(seen)) }, setSeen];
}
