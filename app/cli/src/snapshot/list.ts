import type { Columns } from './columns';
import type { Row } from './rows';

export const MAX_ROWS = 2_000_000;
export const MAX_BYTES = 400_000_000;
/** JSON is held in memory as a tree, which a table is not. */
export const MAX_JSON_BYTES = 100_000_000;

/** A file's holders as rows, whatever its format. */
export interface List {
  readonly header: Row | undefined;
  readonly columns: Columns;
  /** The list has the shape of a tool's output in base units, though no heading says so. */
  readonly suggestsBaseUnits?: boolean;
  /** What the user should know of the reading. Complete once every holder has been visited. */
  readonly notes: readonly string[];
  forEachHolder(visit: (row: Row) => void): void;
}
