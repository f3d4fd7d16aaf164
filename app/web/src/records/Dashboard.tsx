import { type ReportTable, fetchReport, reportTables, toCsv } from '@trine/sdk/indexed';
import { fetchSponsorSpending } from '@trine/sdk/sponsor';
import { type ReactNode, useState } from 'react';
import { refresh, useChain } from '../chain';
import {
  Boundary,
  Button,
  Chart,
  Hint,
  Notice,
  Panel,
  Screen,
  Select,
  Table,
  TaskButton,
} from '../kit';
import { chartsOf } from './charts';
import { Incomplete } from './History';
import './records.css';

const SPANS = [7, 30, 90, 365].map((days) => [`${days}`, `${days} days`] as const);

function download(table: ReportTable): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([toCsv(table)], { type: 'text/csv' }));
  link.download = `${table.name}.csv`;
  link.click();
  URL.revokeObjectURL(link.href);
}

function Figures({ table }: { table: ReportTable }): ReactNode {
  const { title, columns, textColumns, rows } = table;
  const cells = columns.map((name, at) => {
    const cell = (row: readonly string[]): string | undefined =>
      at < textColumns
        ? row[at]
        : row[at]?.replace(/^\d+/, (whole) => BigInt(whole).toLocaleString('en'));
    return [name, cell] as const;
  });
  return (
    <Table
      label={title}
      items={columns[0] === 'Day' ? rows.toReversed() : rows}
      id={(row) => row.join()}
      columns={Object.fromEntries(cells)}
      empty={<Hint>There is nothing to show.</Hint>}
    />
  );
}

function Card({ table, days }: { table: ReportTable; days: readonly string[] }): ReactNode {
  const charts = chartsOf(table, days);
  const save = (
    <Button compact aria-label={`Download ${table.name}.csv`} onClick={() => download(table)}>
      CSV
    </Button>
  );
  return (
    <Panel title={table.title} actions={save}>
      {charts.map((chart) => (
        <Chart key={chart.label} {...chart} />
      ))}
      {charts.length === 0 ? (
        <Figures table={table} />
      ) : (
        <details>
          <summary className="muted small">The figures</summary>
          <Figures table={table} />
        </details>
      )}
    </Panel>
  );
}

function Cards({ days }: { days: number }): ReactNode {
  const { tables, report, sponsorFailed } = useChain(
    ['report', days],
    async (trine) => {
      const [figures, sponsor] = await Promise.all([
        fetchReport(trine, days),
        fetchSponsorSpending(location.origin).catch(() => null),
      ]);
      const all = reportTables(trine, figures, sponsor ?? undefined);
      return { report: figures, tables: all, sponsorFailed: sponsor === null };
    },
    { every: false },
  );
  const { players, historyStartsAt } = report;
  return (
    <>
      <Incomplete startsAt={historyStartsAt === null ? null : BigInt(historyStartsAt)} />
      {sponsorFailed && <Notice tone="warn">The sponsor's spending could not be read.</Notice>}
      <div className="dashboard">
        {tables.map((table) => (
          <Card key={table.name} table={table} days={players.map(({ day }) => day)} />
        ))}
      </div>
    </>
  );
}

export function Dashboard(): ReactNode {
  const [days, setDays] = useState('30');
  const controls = (
    <div className="row dashboard-controls">
      <Select label="Span" value={days} options={SPANS} onChange={setDays} />
      <TaskButton task={refresh}>Read again</TaskButton>
    </div>
  );
  return (
    <Screen
      title="Dashboard"
      lead="How the games are doing, from the chain's public record. Days are in UTC."
      actions={controls}
    >
      <Boundary key={days}>
        <Cards days={Number(days)} />
      </Boundary>
    </Screen>
  );
}
