import { address } from '@solana/kit';
import type { Deployment } from '@trine/sdk';
import { type Report, reportTables, toCsv } from '@trine/sdk/indexed';
import Papa from 'papaparse';
import { expect, test } from 'vitest';

const MINT = address('Stake11111111111111111111111111111111111111');

function supplyCsv(symbol: string, amount = '1234500000') {
  const token = { address: MINT, symbol, decimals: 6, program: MINT, test: true };
  const deployment = { programs: {}, mints: { [symbol]: token } } as unknown as Deployment;
  const report: Report = {
    ...{ time: 0, historyStartsAt: null, players: [], revenue: [], issued: [], sinks: [] },
    ...{ supply: [{ token: MINT, amount }], counts: {}, markets: [], mining: null, backlog: [] },
  };
  const table = reportTables({ deployment }, report).find(({ name }) => name === 'supply')!;
  return Papa.parse<string[]>(toCsv(table), { skipEmptyLines: true }).data;
}

test.each(['=1+1', '+A1', '-A1', '@SUM(A1)', ' =1', '\t=1', '=1\n+2', '007', '1E5'])(
  'a spreadsheet takes the symbol %j as text, and the figure beside it as a number',
  (symbol) => {
    expect(supplyCsv(symbol)).toEqual([
      ['Token', 'Supply'],
      [`'${symbol}`, '1234.5'],
    ]);
  },
);

test.each(['MST', 'a,"b"', 'Ünï', 'two\nlines'])('the symbol %j is kept as it is', (symbol) => {
  expect(supplyCsv(symbol, '18446744073709551615')[1]).toEqual([symbol, '18446744073709.551615']);
});
