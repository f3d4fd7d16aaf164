import {
  beaconName,
  beaconOf,
  chainTime,
  fetchConfig,
  fetchProvider,
  fetchStudioNotices,
  formatTokens,
  type Game,
  isGame,
  NOBODY,
  pendingDraws,
  PROGRAM_TITLES,
  programOf,
  type Trine,
} from '@trine/sdk';
import type { Command } from 'commander';

import { type Governed, governedArgument } from '../arguments';
import { EXIT_PROBLEM_FOUND } from '../exit-codes';
import { GAME_OPERATIONS, governed } from '../games';
import { type Figure, isCovered, type Vault } from '../games/operations';
import type { Session } from '../session';
import { formatTime, table } from '../terminal';

interface Report {
  readonly game: Governed;
  readonly solvent: boolean;
  readonly figures: readonly Figure[];
  readonly vaults: readonly Vault[];
  readonly warnings: readonly string[];
}

export function statusCommand(trine: Command, session: Session): void {
  trine
    .command('status')
    .description("show each game's state, and whether its vaults hold what it owes")
    .addArgument(governedArgument('[game]'))
    .action(async (only: Governed | undefined) => {
      const chain = await session.trine();
      const now = await chainTime(chain);
      const reports = await Promise.all(
        (await governed(session, only)).map((game) =>
          isGame(game) ? report(chain, game, now) : marketReport(chain),
        ),
      );
      const solvent = reports.every((it) => it.solvent);
      if (!solvent) session.exitCode = EXIT_PROBLEM_FOUND;
      const { cluster } = chain.deployment;
      const { market, ...games } = Object.fromEntries(reports.map((it) => [it.game, asJson(it)]));
      const heading = `Cluster ${cluster}, chain time ${formatTime(now)}`;
      session.print(
        { cluster, now, solvent, games, market },
        [heading, ...reports.map(asText)].join('\n\n'),
      );
    });
}

async function marketReport(trine: Trine): Promise<Report> {
  const { figures, vaults, warnings = [] } = await GAME_OPERATIONS.market.status(trine);
  return { game: 'market', solvent: vaults.every(isCovered), figures, vaults, warnings };
}

async function report(trine: Trine, game: Game, now: bigint): Promise<Report> {
  const { governance, shared } = (await fetchConfig(trine, game)).data;
  const [{ figures, vaults, warnings = [] }, notices, provider, draws] = await Promise.all([
    GAME_OPERATIONS[game].status(trine),
    fetchStudioNotices(trine, game),
    fetchProvider(trine, game, shared.provider),
    pendingDraws(trine, game),
  ]);
  const { source } = provider.data;
  const appliesAt = notices.announced?.appliesAt;
  const common: Figure[] = [
    { key: 'program', label: 'Program', value: programOf(trine, game) },
    { key: 'authority', label: 'Authority', value: governance.authority },
    {
      key: 'nominee',
      label: 'Nominee',
      value: governance.nominee === NOBODY ? null : governance.nominee,
    },
    { key: 'paused', label: 'Paused', value: governance.paused },
    ...(governance.paused
      ? [{ key: 'pauseReason', label: 'Reason', value: notices.pauseReason }]
      : []),
    {
      key: 'randomness',
      label: 'Randomness',
      value: source.__kind === 'Drand' ? beaconName(beaconOf(source)) : 'Switchboard On-Demand',
    },
    { key: 'pendingDraws', label: 'Pending draws', value: draws.length },
    {
      key: 'dueDraws',
      label: 'Due draws',
      value: draws.filter(({ draw }) => draw.readyAt <= now).length,
    },
    {
      key: 'settingsApplyAt',
      label: 'Announced settings',
      value: appliesAt ?? null,
      text: appliesAt === undefined ? undefined : `can apply from ${formatTime(appliesAt)}`,
    },
  ];
  return {
    game,
    solvent: vaults.every(isCovered),
    figures: [...common, ...figures],
    vaults,
    warnings,
  };
}

function asJson({ solvent, figures, vaults, warnings }: Report): object {
  return {
    solvent,
    warnings,
    ...Object.fromEntries(figures.map(({ key, value }) => [key, value])),
    vaults: vaults.map(({ name, token: { symbol, decimals }, holds, owes }) => ({
      name,
      symbol,
      decimals,
      holds,
      owes,
      covered: holds >= owes,
    })),
  };
}

function asText({ game, solvent, figures, vaults, warnings }: Report): string {
  const plain = (value: Figure['value']): string =>
    typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value ?? 'none');
  const rows = [
    ...figures.map(({ label, value, text }) => [label, text ?? plain(value)] as const),
    ...vaults.map((vault) => [vault.name, describeVault(vault)] as const),
    ...warnings.map((warning) => ['Warning', warning] as const),
  ];
  return `${PROGRAM_TITLES[game]}: ${solvent ? 'solvent' : 'NOT SOLVENT'}\n${table(rows, '  ')}`;
}

function describeVault({ token, holds, owes, mayRunShort }: Vault): string {
  const books = `holds ${formatTokens(holds, token)}, owes ${formatTokens(owes, token)}`;
  if (holds >= owes) return books;
  return `${books}: ${mayRunShort ? 'fund it with' : 'SHORT BY'} ${formatTokens(owes - holds, token)}`;
}
