import { looksLikeNumber } from './balance';
import { type ColumnChoices, findColumns, isHeader, SAMPLE_ROWS, words } from './columns';
import { quote, SnapshotError } from './error';
import { isObject, type Json, type JsonObject } from './json';
import { type List, MAX_ROWS } from './list';
import type { Row } from './rows';
import { looksLikeWallet } from './wallet';

/** Holders found under one key. Those with the same name are pages of one list. */
interface Page {
  readonly name: string;
  readonly entries: readonly Json[];
  /** The length of the whole list, if the page states it. */
  readonly total?: number;
}

/** Where an RPC node puts a token account's fields. Its `account.owner` is the Token program. */
const PARSED_ACCOUNT = /^account\.data\.parsed\.info\.(tokenAmount\.)?/;

/** The holders in JSON, wherever in it they are. An entry's fields are its columns. */
export function openJsonList(values: Json[], choices: ColumnChoices): List {
  const pages = findPages(values, '');
  const entries = entriesOf(pages);
  const sample = entries.slice(0, SAMPLE_ROWS);
  const headings = [...new Set(sample.flatMap((entry) => [...fieldsOf(entry).keys()]))];
  const rowOf = (entry: Json, at: number): Row => {
    const fields = fieldsOf(entry);
    return row(
      headings.map((heading) => fields.get(heading) ?? ''),
      at + 1,
    );
  };
  const header = sample.some(isObject) ? row(headings) : undefined;
  const table = { header, data: sample.map(rowOf), width: headings.length, line: undefined };
  const columns = findColumns(table, choices);

  const names = headings.map(words);
  const fromRpc = names.some((name) => name.endsWith('ui amount string'));
  if (fromRpc && names[columns.wallet] === 'address' && choices.walletColumn === undefined) {
    throw new SnapshotError(
      'the list has token accounts, and not their owners. Export one with the owners.',
    );
  }
  const total = pages.reduce((most, page) => Math.max(most, page.total ?? 0), 0);
  const partial = `the list has ${entries.length} entries, but gives the total as ${total}. It may be one page of several.`;
  return {
    header,
    columns,
    suggestsBaseUnits:
      names[columns.balance] === 'amount' && (columns.account ?? columns.mint) !== undefined,
    notes: total > entries.length ? [partial] : [],
    forEachHolder: (visit) => entries.forEach((entry, at) => visit(rowOf(entry, at))),
  };
}

function row(cells: string[], line = 0): Row {
  return { line, cells, brokenQuotes: false };
}

function entriesOf(pages: readonly Page[]): Json[] {
  const names = [...new Set(pages.map(({ name }) => name))];
  if (names.length === 0) throw new SnapshotError('the JSON has no list of wallets and balances.');
  if (names.length > 1) {
    const two = names.slice(0, 2).map(quote).join(' and ');
    throw new SnapshotError(`${two} could each be the list of holders. Remove one.`);
  }
  const entries = pages.flatMap((page) => page.entries);
  if (entries.length <= MAX_ROWS) return entries;
  throw new SnapshotError(
    `the list has more than ${MAX_ROWS.toLocaleString('en')} rows, which is the limit.`,
  );
}

function findPages(value: Json, name: string): Page[] {
  if (typeof value === 'string') return [];
  if (isObject(value)) return pagesInObject(value, name);
  const sample = value.slice(0, SAMPLE_ROWS).map(fieldsOf);
  const isList = sample.some((fields) => {
    const cells = [...fields.values()];
    return cells.some(looksLikeWallet) && cells.some(looksLikeNumber);
  });
  // A page's cursor and size look like a holder, and a holder may have a list of its own.
  const isNamed = value.length > 1 && sample.some((fields) => isHeader(row([...fields.keys()])));
  const inner = isList && isNamed ? [] : value.flatMap((item) => findPages(item, name));
  return inner.length === 0 && isList ? [{ name, entries: value }] : inner;
}

function pagesInObject({ keys, values }: JsonObject, name: string): Page[] {
  if (keys.some((key) => key.length >= 32 && looksLikeWallet(key))) {
    const entries = values.map((value, at): JsonObject => {
      const fields = isObject(value) ? value : { keys: ['balance'], values: [value] };
      return { keys: ['address', ...fields.keys], values: [keys[at] ?? '', ...fields.values] };
    });
    return [{ name, entries }];
  }
  if (keys.includes('jsonrpc') && keys.includes('error')) {
    throw new SnapshotError('the file holds an error in place of holders. Export the list again.');
  }
  const total = Number(values[keys.indexOf('total')]) || undefined;
  return values
    .flatMap((value, at) => findPages(value, keys[at] ?? ''))
    .map((page) => ({ total, ...page }));
}

/** An entry's plain values, by their dotted paths or, in an array, their positions. */
function fieldsOf(entry: Json): Map<string, string> {
  const fields = new Map<string, string>();
  const collect = (value: Json, path: string): void => {
    if (typeof value === 'string') {
      fields.set(path.replace(PARSED_ACCOUNT, ''), value);
    } else if (isObject(value)) {
      const prefix = path && `${path}.`;
      value.values.forEach((item, at) => collect(item, `${prefix}${value.keys[at]}`));
    }
  };
  if (Array.isArray(entry)) entry.forEach((item, at) => collect(item, `${at + 1}`));
  else collect(entry, '');
  if (fields.has('account.data.parsed.type')) fields.delete('account.owner');
  return fields;
}
