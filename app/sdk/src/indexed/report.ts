// The studio's figures as tables, which the dashboard and `trine report` both show.

import type { Address } from '@solana/kit';
import { formatAmount, SOL_DECIMALS } from '../amounts';
import type { Trine } from '../client';
import { deployedGames } from '../deployment';
import { gameName } from '../site';
import type { SponsorSpending } from '../sponsor/client';
import type { Flow, Report } from './api-report';
import { queryIndex } from './query';

// prettier-ignore
export const REPORT_TABLES = [
  'players', 'revenue', 'issued', 'sinks', 'supply', 'counts', 'floors', 'volume', 'mining', 'backlog', 'sponsor',
] as const;

export type ReportTableName = (typeof REPORT_TABLES)[number];

export interface ReportTable {
  readonly name: ReportTableName;
  readonly title: string;
  readonly columns: readonly string[];
  /** How many of the first columns hold text. The others hold plain decimal numbers, or nothing. */
  readonly textColumns: number;
  readonly rows: readonly (readonly string[])[];
}

const DAY_SECS = 86_400;

/** The last `days` days, with today. */
export function fetchReport(trine: Trine, days?: number): Promise<Report> {
  return queryIndex(trine, 'report', { days });
}

/** Tables that a deployment cannot have, such as mining without Zodiac, are left out. */
export function reportTables(
  { deployment }: Pick<Trine, 'deployment'>,
  report: Report,
  sponsor?: SponsorSpending,
): ReportTable[] {
  const games = deployedGames(deployment);
  const tokens = Object.values(deployment.mints);
  const symbol = (mint: Address): string =>
    tokens.find(({ address }) => address === mint)?.symbol ?? `${mint} (base units)`;
  const whole = (amount: string, mint: Address | undefined): string =>
    formatAmount(BigInt(amount), tokens.find(({ address }) => address === mint)?.decimals ?? 0);
  const sol = (lamports: bigint): string => formatAmount(lamports, SOL_DECIMALS);
  const table = (
    name: ReportTableName,
    title: string,
    [text, figures]: [string[], string[]],
    rows: (string | number | null | undefined)[][],
  ): ReportTable => ({
    name,
    title,
    columns: [...text, ...figures],
    textColumns: text.length,
    rows: rows.map((row) => row.map((cell) => String(cell ?? ''))),
  });
  const flows = (name: ReportTableName, title: string, all: readonly Flow[]): ReportTable =>
    table(
      name,
      title,
      [['Day', 'Game', 'Source', 'Token'], ['Amount']],
      all.map(({ day, game, source, token, amount }) => [
        ...[day, gameName(deployment, game), source, symbol(token)],
        whole(amount, token),
      ]),
    );
  const { mining } = report;
  const mst = deployment.mints.MST?.address;
  const returns = ['Back after 1 day', 'Back after 7 days', 'Back after 30 days'];
  const firstDay = report.players[0]?.day ?? '';
  return [
    table(
      'players',
      'Daily players and retention',
      [['Day'], ['Players', ...games.map((game) => gameName(deployment, game)), 'New', ...returns]],
      report.players.map(({ day, players, byGame, newPlayers, returned }) => [
        ...[day, players, ...games.map((game) => byGame[game] ?? 0), newPlayers],
        ...[returned.day1, returned.day7, returned.day30],
      ]),
    ),
    flows('revenue', 'Revenue', report.revenue),
    flows('issued', 'Tokens minted or paid out', report.issued),
    flows('sinks', 'Tokens burned', report.sinks),
    table(
      'supply',
      'Token supply',
      [['Token'], ['Supply']],
      report.supply.map(({ token, amount }) => [symbol(token), whole(amount, token)]),
    ),
    table('counts', 'In the games', [['Thing'], ['Count']], Object.entries(report.counts)),
    table(
      'floors',
      'Floor prices',
      [
        ['Kind', 'Token'],
        ['Floor', 'Listed'],
      ],
      report.markets.map(({ kind, floor, listed }) => [
        ...[kind, floor && symbol(floor.token)],
        ...[floor && whole(floor.amount, floor.token), listed],
      ]),
    ),
    table(
      'volume',
      'Sales',
      [
        ['Day', 'Kind', 'Token'],
        ['Volume', 'Sales', 'Lowest', 'Highest'],
      ],
      report.markets.flatMap(({ kind, days }) =>
        days.map(({ day, token, sales, volume, low, high }) => [
          ...[day, kind, symbol(token), whole(volume, token), sales],
          ...[whole(low, token), whole(high, token)],
        ]),
      ),
    ),
    mining &&
      table(
        'mining',
        'Mining runway',
        [[], ['Vault holds (MST)', 'Vault owes (MST)', 'Days left']],
        [
          [
            ...[whole(mining.holds, mst), whole(mining.owes, mst)],
            formatAmount((10n * BigInt(mining.runwaySecs)) / BigInt(DAY_SECS), 1),
          ],
        ],
      ),
    table(
      'backlog',
      "The keeper's backlog",
      [
        ['Game', 'Chore'],
        ['Due', 'Longest wait (s)'],
      ],
      report.backlog.map(({ game, chore, due, oldestDueAt }) => [
        ...[gameName(deployment, game), chore, due],
        oldestDueAt && Math.max(0, report.time - oldestDueAt),
      ]),
    ),
    sponsor &&
      table(
        'sponsor',
        `The sponsor's spending (it holds ${sol(sponsor.balanceLamports)} SOL, and may spend ${sol(sponsor.budgetLamports)} a day)`,
        [['Day'], ['SOL', 'Transactions']],
        sponsor.days
          .filter(({ day }) => day >= firstDay)
          .map(({ day, lamports, transactions }) => [day, sol(lamports), transactions])
          .reverse(),
      ),
  ].filter((it) => it !== null && it !== undefined);
}
