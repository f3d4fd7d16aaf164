import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

import { InputError, messageOf } from '@trine/sdk';
import {
  fetchIndexStatus,
  fetchReport,
  INDEX_LIMITS,
  REPORT_TABLES,
  type ReportTable,
  type ReportTableName,
  reportTables,
  toCsv,
} from '@trine/sdk/indexed';
import { fetchSponsorSpending } from '@trine/sdk/sponsor';
import { type Command, Option } from 'commander';

import { wholeNumber } from '../arguments';
import { indexedServer, serverOption } from '../server';
import type { Session } from '../session';

interface Options {
  readonly days: number;
  readonly table?: ReportTableName;
  readonly csv?: string;
  readonly server?: string;
}

export function reportCommand(trine: Command, session: Session): void {
  trine
    .command('report')
    .description("show players, revenue, supply, sales and the keeper's backlog, from the index")
    .option('--days <count>', 'with today', wholeNumber(1, INDEX_LIMITS.reportDays), 7)
    .addOption(new Option('--table <name>', 'only this one').choices(REPORT_TABLES))
    .option('--csv <folder>', 'write each table there as NAME.csv')
    .addOption(serverOption())
    .action(async ({ days, table, csv, server }: Options) => {
      const { url, trine: indexed } = await indexedServer(session, server);
      const [report, { problem }, sponsor] = await Promise.all([
        fetchReport(indexed, days),
        fetchIndexStatus(indexed),
        fetchSponsorSpending(url).catch((error: unknown) => {
          if (table === 'sponsor') throw error;
          session.note(`The sponsor's spending is left out. ${messageOf(error)}`);
          return undefined;
        }),
      ]);
      if (problem) session.note(`The latest figures may be missing. ${problem}`);
      const all = reportTables(indexed, report, sponsor);
      const tables = all.filter(({ name }) => name === (table ?? name));
      if (tables.length === 0) throw new InputError(`This deployment has no ${table} table.`);
      if (report.historyStartsAt !== null) {
        session.note(
          `The index's history starts at slot ${report.historyStartsAt}, so earlier days count too little.`,
        );
      }
      if (csv !== undefined) return save(session, tables, session.path(csv));
      session.print({ ...report, sponsor, tables }, tables.map(asText).join('\n\n'));
    });
}

async function save(session: Session, tables: ReportTable[], folder: string): Promise<void> {
  const { dryRun } = session.options;
  const fileOf = ({ name }: ReportTable): string => join(folder, `${name}.csv`);
  try {
    if (!dryRun) await mkdir(folder, { recursive: true });
    for (const table of dryRun ? [] : tables) await writeFile(fileOf(table), toCsv(table));
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new InputError(`--csv needs a folder that can be written to: ${folder} gave ${code}.`, {
      cause,
    });
  }
  const files = tables.map(fileOf);
  session.print(
    { dryRun, files },
    [dryRun ? 'Dry run, would write:' : 'Wrote:', ...files].join('\n'),
  );
}

function asText({ title, columns, textColumns, rows }: ReportTable): string {
  if (rows.length === 0) return `${title}\n  None`;
  const lines = [columns, ...rows];
  const widths = columns.map((_, at) => Math.max(...lines.map((line) => line[at]?.length ?? 0)));
  const pad = (cell: string, at: number): string =>
    at < textColumns ? cell.padEnd(widths[at] ?? 0) : cell.padStart(widths[at] ?? 0);
  return [title, ...lines.map((line) => `  ${line.map(pad).join('  ')}`.trimEnd())].join('\n');
}
