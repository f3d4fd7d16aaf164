/** A balance list that cannot become an airdrop. `line` counts from 1, as an editor does. */
export class SnapshotError extends Error {
  override readonly name = 'SnapshotError';

  constructor(
    cause: string,
    readonly line?: number,
  ) {
    super(line === undefined ? cause : `line ${String(line)}: ${cause}`);
  }
}

/** A cell as it may be shown in a terminal: quoted, short and free of control characters. */
export function quote(cell: string): string {
  return JSON.stringify(cell.length > 70 ? `${cell.slice(0, 67)}...` : cell);
}
