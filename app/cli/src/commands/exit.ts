import type { Address, TransactionSigner } from '@solana/kit';
import {
  type ExitStep,
  type Game,
  GAME_TITLES,
  InputError,
  listExitSteps,
  messageOf,
  programAddress,
  programOf,
  runExit,
  type Trine,
} from '@trine/sdk';
import { type Command, InvalidArgumentError } from 'commander';

import { gameArgument, type Governed, parseAddress, parseGoverned } from '../arguments';
import { EXIT_FAILED, EXIT_PROBLEM_FOUND } from '../exit-codes';
import type { Session } from '../session';
import { formatTime } from '../terminal';

type Programs = Partial<Record<Governed, Address>>;

interface ExitOptions {
  readonly program?: Programs;
  readonly forfeit?: readonly string[];
}

interface Leaving {
  readonly trine: Trine;
  readonly signer: TransactionSigner;
  readonly games: readonly Game[] | undefined;
  readonly consent: (step: ExitStep) => boolean;
}

export function exitCommand(trine: Command, session: Session): void {
  const exit = trine
    .command('exit')
    .summary("take all of a player's assets out of the games")
    .description(
      "Take the signer's NFTs, stakes, credits and deposits out of the games. It needs only a key and an RPC endpoint. " +
        'It sends what can go now, and lists what must wait.',
    )
    .addArgument(gameArgument('[game]'))
    .option(
      '--program <game=address>',
      "a game's program or the market's, if it is not found",
      addProgram,
    );
  withForfeit(exit).action(
    async (only: Game | undefined, { program, forfeit = [] }: ExitOptions) => {
      const signer = await session.signer();
      const { market, ...given } = program ?? {};
      const programs = Object.keys(given).length > 0 ? given : undefined;
      const chain = await session.playersTrine({ wallet: signer.address, programs, market });
      if (only) programOf(chain, only);
      const games = only && [only];
      const consent = await consentTo(forfeit, () =>
        listExitSteps(chain, signer.address, { games }),
      );
      const leave = session.options.dryRun ? preview : run;
      await leave(session, { trine: chain, signer, games, consent });
    },
  );
}

export function withForfeit(command: Command): Command {
  return command.option(
    '--forfeit <step>',
    'agree to a step that gives something up, as it is listed, or to "all"',
    (step, earlier: string[] = []) => [...earlier, step.trim()],
  );
}

function addProgram(text: string, earlier: Programs = {}): Programs {
  const [game, address] = text.split('=');
  if (!game || !address) throw new InvalidArgumentError('Write it like zodiac=ADDRESS.');
  return { ...earlier, [parseGoverned(game.trim())]: parseAddress(address) };
}

/** A step's id as one word, for the command line. */
function nameOf({ id }: ExitStep): string {
  return id.replace(/\s+/g, ':');
}

/** Which steps `--forfeit` agrees to. It refuses one that is not listed. */
export async function consentTo(
  forfeit: readonly string[],
  list: () => Promise<ExitStep[]>,
): Promise<(step: ExitStep) => boolean> {
  const named = forfeit.filter((name) => name !== 'all');
  const listed = named.length > 0 ? (await list()).map(nameOf) : [];
  const unknown = named.find((name) => !listed.includes(name));
  if (unknown === undefined)
    return (step) => forfeit.includes('all') || named.includes(nameOf(step));
  throw new InputError(`There is no step ${unknown}. --dry-run lists them.`);
}

async function run(session: Session, { trine, ...order }: Leaving): Promise<void> {
  const { done, failed, left } = await runExit(trine, {
    ...order,
    onSent(step, { signature }): void {
      const facts = { ...asJson(step), signature };
      session.print(facts, `Done: ${titleOf(step)}. Signature: ${signature}`);
    },
  });
  for (const { step, error } of failed) session.note(`Failed: ${titleOf(step)}. ${error.message}`);
  const remaining = failed.length + left.length;
  if (remaining > 0) session.exitCode = failed.length > 0 ? EXIT_FAILED : EXIT_PROBLEM_FOUND;
  session.print(
    {
      ...whereOf(trine, order.signer),
      done: done.length,
      failed: failed.map(({ step, error }) => ({ ...asJson(step), error: error.message })),
      left: left.map(asJson),
    },
    remaining === 0
      ? nothingLeft(trine, order)
      : [`Steps left: ${remaining}. Run this again to go on.`, ...left.map(describe)].join('\n'),
  );
}

async function preview(session: Session, leaving: Leaving): Promise<void> {
  const { trine, signer, games, consent } = leaving;
  const steps = await listExitSteps(trine, signer.address, { games });
  for (const step of steps) {
    if (step.wait || (step.forfeit !== undefined && !consent(step))) continue;
    // A step may need an earlier one to have been sent.
    await step
      .action(signer)
      .then((action) => session.submit(action, { step: nameOf(step) }))
      .catch((error: unknown) => session.note(`Not yet: ${titleOf(step)}. ${messageOf(error)}`));
  }
  session.print(
    { ...whereOf(trine, signer), dryRun: true, left: steps.map(asJson) },
    steps.length === 0
      ? nothingLeft(trine, leaving)
      : ['The steps so far. Each may bring others to light.', ...steps.map(describe)].join('\n'),
  );
}

function whereOf({ deployment }: Trine, signer: TransactionSigner): object {
  return { wallet: signer.address, programs: deployment.programs };
}

/** Names the programs, because a game that was not found has not been left. */
function nothingLeft(trine: Trine, { signer, games }: Omit<Leaving, 'trine'>): string {
  const searched = games ?? (Object.keys(trine.deployment.programs) as Game[]);
  const lines = searched.map((game) => `  ${GAME_TITLES[game]} at ${programOf(trine, game)}`);
  const market = programAddress(trine.deployment, 'market');
  if (market) lines.push(`  The market at ${market}`);
  return [`Nothing of ${signer.address} is left to take out of:`, ...lines].join('\n');
}

export function titleOf({ game, label }: ExitStep): string {
  return `${GAME_TITLES[game]}: ${label}`;
}

export function asJson(step: ExitStep): object {
  const { game, label, wait, forfeit } = step;
  return { step: nameOf(step), game, label, wait, forfeit };
}

export function describe(step: ExitStep): string {
  const { wait, forfeit } = step;
  const until = wait?.until === undefined ? '' : ` Wait until ${formatTime(wait.until)}.`;
  const lines = [
    `  ${titleOf(step)}`,
    wait && `${wait.reason}${until}`,
    forfeit && `${forfeit} To agree, add --forfeit ${nameOf(step)}`,
  ];
  return lines.filter(Boolean).join('\n    ');
}
