/** What a place in a list is counted in: a table's lines, or a JSON list's entries. */
export type Unit = 'line' | 'entry';

/** A balance list that cannot become an airdrop. `line` counts from 1, as an editor does. */
export class SnapshotError extends Error {
  override readonly name = 'SnapshotError';

  constructor(
    readonly problem: string,
    readonly line?: number,
    unit: Unit = 'line',
  ) {
    super(line ? `${unit} ${String(line)}: ${problem}` : problem);
  }
}

/** A cell as it may be shown in a terminal: quoted, short and free of control characters. */
export function quote(cell: string): string {
  return JSON.stringify(cell.length > 70 ? `${cell.slice(0, 67)}...` : cell);
}
