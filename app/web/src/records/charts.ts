import type { ReportTable } from '@trine/sdk/indexed';
import type { ChartProps } from '../kit';

const RETURNS = 'Back after';

/** Each series is a column of the players' table. */
function playerCharts({ columns, rows }: ReportTable): ChartProps[] {
  const labels = rows.map(([day = '']) => day);
  const cell = (row: readonly string[], name: string): string => row[columns.indexOf(name)] ?? '';
  const counts = columns.slice(1).filter((name) => !name.startsWith(RETURNS));
  const shares = columns.filter((name) => name.startsWith(RETURNS));
  const share = (row: readonly string[], name: string): number | null => {
    const [back, all] = [cell(row, name), Number(cell(row, 'New'))];
    return back === '' || all === 0 ? null : Math.round((100 * Number(back)) / all);
  };
  return [
    {
      ...{ label: 'Daily players', kind: 'line', labels, unit: 'Wallets' },
      series: counts.map((name) => ({ name, values: rows.map((row) => Number(cell(row, name))) })),
    },
    {
      ...{ label: 'Retention', kind: 'line', labels, unit: '% of new players' },
      series: shares.map((name) => ({ name, values: rows.map((row) => share(row, name)) })),
    },
  ];
}

/** A chart of the first figure for each token, since amounts of two cannot be added. */
function dailyCharts(table: ReportTable, days: readonly string[]): ChartProps[] {
  const { title, columns, textColumns, rows } = table;
  const tokenAt = columns.indexOf('Token');
  const unitOf = (row: readonly string[]): string => row[tokenAt] ?? columns[textColumns] ?? '';
  const nameOf = (row: readonly string[]): string =>
    row.slice(1, Math.max(1, tokenAt)).join(': ') || unitOf(row);
  return [...new Set(rows.map(unitOf))].map((unit) => {
    const own = rows.filter((row) => unitOf(row) === unit);
    const series = [...new Set(own.map(nameOf))].map((name) => {
      const named = own.filter((row) => nameOf(row) === name);
      const values = days.map((day) =>
        Number(named.find(([at]) => at === day)?.[textColumns] ?? 0),
      );
      return { name, values };
    });
    return {
      label: `${title}, in ${unit}`,
      kind: 'bar',
      labels: days,
      series,
      unit,
      legend: tokenAt >= 0,
    };
  });
}

/** None for a table that is not by day. */
export function chartsOf(table: ReportTable, days: readonly string[]): ChartProps[] {
  if (table.name === 'players') return playerCharts(table);
  return table.columns[0] === 'Day' ? dailyCharts(table, days) : [];
}
