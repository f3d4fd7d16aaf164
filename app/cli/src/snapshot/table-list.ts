import { looksLikeNumber } from './balance';
import type { ColumnChoices } from './columns';
import { quote, SnapshotError } from './error';
import { detectLayout, type Layout, widthOf } from './layout';
import { type List, MAX_ROWS } from './list';
import { checkLineCount, forEachRow, type Row } from './rows';

const MAX_NOTES = 20;

/** A list with a holder on each line, as a spreadsheet or an explorer exports it. */
export function openTableList(text: string, choices: ColumnChoices): List {
  checkLineCount(text, MAX_ROWS);
  const layout = detectLayout(text, choices);
  const notes: string[] = [];
  return {
    header: layout.header,
    columns: layout,
    notes,
    forEachHolder(visit): void {
      forEachRow(text, layout.delimiter, (row) => {
        if (row.line < layout.firstLine) return true;
        if (row.brokenQuotes) throw new SnapshotError('a quotation mark is not closed.', row.line);
        if (!isRemark(row, layout)) {
          refuseSplitBalance(row, layout);
          visit(row);
        } else if (notes.length < MAX_NOTES) {
          notes.push(`line ${row.line} holds no wallet, and was skipped as a total or a note.`);
        }
        return true;
      });
    },
  };
}

/** A total, a repeated header or a closing note: no holder's row with a mistake looks like these. */
function isRemark({ cells }: Row, layout: Layout): boolean {
  if (cells.some((cell) => /[0-9A-Za-z]{26}/.test(cell))) return false;
  if (!cells[layout.wallet] && !looksLikeNumber(cells[layout.balance] ?? '')) return true;
  const filled = cells.filter((cell) => cell !== '');
  if (filled.some((cell) => /^(grand |sub-?)?(totals?|summe|sum|gesamt)\b(?![.@-])/i.test(cell)))
    return true;
  if (layout.header?.cells.every((heading, at) => heading === (cells[at] ?? ''))) return true;
  return !filled.some(looksLikeNumber) && /\p{L}\S* +\S/u.test(filled[0] ?? '');
}

/** An unquoted `1,000` in a comma-separated file would otherwise be read as 1. */
function refuseSplitBalance(row: Row, { delimiter, width, balance }: Layout): void {
  const mayBeSplit = delimiter === ',' || delimiter === ' ';
  if (!mayBeSplit || widthOf(row) <= width || !/^\d/.test(row.cells[balance + 1] ?? '')) return;
  const whole = row.cells.slice(balance, balance + 2).join(delimiter);
  throw new SnapshotError(
    `the row has more cells than the list has columns. If ${quote(whole)} is one balance, put it in quotation marks.`,
    row.line,
  );
}
