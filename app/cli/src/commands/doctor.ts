import { Environment, probeEndpoints } from '@trine/node';
import { messageOf, type Trine } from '@trine/sdk';
import type { Command } from 'commander';

import { attempt, type Finding, ok, problem, warning } from '../doctor/finding';
import { checkAirdrop, checkGames } from '../doctor/games';
import { checkKeys } from '../doctor/keys';
import { launchInSettings, launchOnChain } from '../doctor/launch';
import { checkPublicUrl } from '../doctor/public-url';
import { checkRelays } from '../doctor/relays';
import { EXIT_PROBLEM_FOUND } from '../exit-codes';
import type { Session } from '../session';

type Sections = Record<string, readonly Finding[]>;

const TITLES: Readonly<Record<string, string>> = {
  endpoints: 'RPC endpoints',
  deployment: 'Deployment',
  relays: 'Randomness',
  keys: 'Keys',
  publicUrl: 'Public URL',
  games: 'Games',
};

export function doctorCommand(trine: Command, session: Session): void {
  trine
    .command('doctor')
    .summary('try the endpoints, relays, keys and public URL before launch')
    .description(
      "Try the endpoints, relays, keys and public URL, and say what to fix. Run it with the server's environment variables. It sends nothing.",
    )
    .action(async () => {
      const sections = await examine(session);
      const findings = Object.entries(sections).flatMap(([check, found]) =>
        found.map((finding) => ({ check, ...finding })),
      );
      const count = (level: Finding['level']): number =>
        findings.filter((finding) => finding.level === level).length;
      if (count('problem') > 0) session.exitCode = EXIT_PROBLEM_FOUND;
      const text = Object.entries(sections).flatMap(([check, found]) => [
        TITLES[check],
        ...found.map(({ level, message }) => `  ${level.padEnd(7)}  ${message}`),
      ]);
      session.print(
        { ok: count('problem') === 0, findings },
        `${text.join('\n')}\n\nProblems: ${count('problem')}. Warnings: ${count('warning')}.`,
      );
    });
}

async function examine(session: Session): Promise<Sections> {
  const urls = await session.rpcUrls();
  const env = new Environment(
    session.options.local ? {} : session.terminal.env,
    session.terminal.cwd,
  );
  let trine: Trine | undefined;
  try {
    if (await session.hasDeployment()) trine = await session.trine();
    const launch = trine ? await launchOnChain(trine) : await launchInSettings(session, env);
    const deployed = trine;
    return {
      endpoints: await checkEndpoints(urls, trine),
      relays: await attempt(() => checkRelays(launch)),
      keys: await checkKeys(launch, env),
      publicUrl: await checkPublicUrl(launch),
      games: deployed
        ? [
            ...(await attempt(() => checkGames(deployed))),
            ...(await attempt(() => checkAirdrop(deployed, env))),
          ]
        : [
            warning(
              'There is no deployment file, so the settings were tried. Migrate, and run this again.',
            ),
          ],
    };
  } catch (error) {
    const endpoints = await checkEndpoints(urls, trine);
    return { endpoints, deployment: [problem(`${messageOf(error)} Nothing else was tried.`)] };
  }
}

async function checkEndpoints(urls: readonly string[], trine?: Trine): Promise<Finding[]> {
  const probes = await probeEndpoints(urls, Object.values(trine?.deployment.programs ?? {}));
  const findings = probes.flatMap(({ name, problems, notes }) => [
    ...(problems.length > 0 ? problems.map(problem) : [ok(`${name} follows the chain.`)]),
    ...notes.map(warning),
  ]);
  if (urls.length === 1)
    findings.push(warning('There is one endpoint. Add a second to fall back on.'));
  return findings;
}
