import type { Address } from '@solana/kit';
import {
  deployedGames,
  type ExitStep,
  formatSol,
  formatTokens,
  GAME_TITLES,
  InputError,
  listExitSteps,
  programAddress,
  runExit,
  solBalance,
  type Trine,
} from '@trine/sdk';
import {
  emptyPass,
  fetchPassAssets,
  nameNfts,
  type PassHolding,
  type PassSession,
  revokeSession,
  transferAllSol,
  transferSol,
} from '@trine/sdk/pass';
import type { Command } from 'commander';

import { parseAddress } from '../arguments';
import { EXIT_FAILED, EXIT_PROBLEM_FOUND } from '../exit-codes';
import { type Holder, holderOf, type PassOptions, withPassOptions } from '../pass-holder';
import { type RecipientOptions, recipientOf, withRecipient } from '../recipient';
import type { Session } from '../session';
import { formatTime } from '../terminal';
import { asJson, consentTo, describe, titleOf, withForfeit } from './exit';

interface EmptyOptions extends PassOptions, RecipientOptions {
  readonly forfeit?: readonly string[];
}

/** Leaving a game can open token accounts, or front the rent of an NFT. What is left goes out again. */
const WORKING_LAMPORTS = 30_000_000n;
/** The payer's own minimum balance, and the fees of a large pass. */
const FEES_LAMPORTS = 2_000_000n;

export function passCommands(trine: Command, session: Session): void {
  const pass = trine
    .command('pass')
    .summary("show, secure or empty a player's pass")
    .description(
      "Act as an owner of a pass, with its wallet (--keypair) or its recovery file. None of this needs the studio's server.",
    );

  withPassOptions(pass.command('show'))
    .description("list a pass's assets, owners and sessions")
    .action(async (options: PassOptions) => show(session, await holderOf(session, options)));

  withPassOptions(pass.command('revoke'))
    .description('end a session, or with no key every session')
    .argument('[key]', "the session's key", parseAddress)
    .action(async (only: Address | undefined, options: PassOptions) => {
      const holder = await holderOf(session, options);
      const keys = holder.pass.sessions.map(({ key }) => key);
      if (only && !keys.includes(only)) throw new InputError(`The pass has no session ${only}.`);
      if (keys.length === 0) return session.print({ sessions: [] }, 'The pass has no session.');
      await requireFees(holder);
      for (const key of only ? [only] : keys) {
        const action = await revokeSession(holder.trine, { signer: holder.signer, key });
        await session.submit(action, { session: key });
      }
    });

  withForfeit(withRecipient(withPassOptions(pass.command('empty'))))
    .description(
      'take what the games hold for a pass, then send its NFTs, tokens and SOL to a wallet',
    )
    .action(async (options: EmptyOptions) => {
      const holder = await holderOf(session, options);
      if (!options.to && holder.payerIsRecoveryKey) {
        throw new InputError('Name the wallet that gets everything, with --to.');
      }
      const to = await recipientOf(holder.trine, holder.payer.address, options);
      if (to === holder.pass.address) throw new InputError('--to is the pass itself.');
      const consent = await consentTo(options.forfeit ?? [], () =>
        listExitSteps(holder.trine, holder.pass.address),
      );
      if (!session.options.dryRun) return empty(session, holder, to, consent);
      await show(session, holder);
      session.note(`Dry run, nothing sent. All that can move would go to ${to}.`);
    });
}

async function namesOf(
  trine: Trine,
  pass: Address,
  holdings: readonly PassHolding[],
): Promise<string[]> {
  const mints = holdings.filter(({ nft }) => nft).map(({ token }) => token.address);
  const names = await nameNfts(trine, mints, pass);
  return holdings.map(({ nft, token, amount }) =>
    nft
      ? `${names[mints.indexOf(token.address)] ?? 'NFT'} ${token.address}`
      : formatTokens(amount, token),
  );
}

function describeSession({ key, state, expiresAt, games, lamports, tokens }: PassSession): string {
  const spent = [
    `${formatSol(lamports.spent)} of ${formatSol(lamports.cap)}`,
    ...tokens.map(
      (it) => `${formatTokens(it.spent, it.token)} of ${formatTokens(it.cap, it.token)}`,
    ),
  ];
  const until = state === 'open' ? `open until ${formatTime(expiresAt)}` : state;
  const where = games.map((game) => GAME_TITLES[game]).join(', ');
  return `  ${key}, ${until}, for ${where}\n    Spent ${spent.join('; ')}`;
}

/** A game that was not found has not been left. */
function searched({ deployment }: Trine): string {
  const found = deployedGames(deployment).map((game) => GAME_TITLES[game]);
  if (programAddress(deployment, 'market')) found.push('the market');
  return `Looked in: ${found.join(', ') || 'no game'}. Name any other program with --program.`;
}

async function show(session: Session, { trine, pass }: Holder): Promise<void> {
  const [{ lamports, holdings: all }, steps] = await Promise.all([
    fetchPassAssets(trine, pass.address),
    listExitSteps(trine, pass.address),
  ]);
  const holdings = all.filter(({ amount }) => amount > 0n);
  const names = await namesOf(trine, pass.address, holdings);
  const section = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [`${title}:`, ...lines] : [];
  const lines = [
    `Pass ${pass.address}`,
    ...section('Holds', [
      `  ${formatSol(lamports)}`,
      ...holdings.map(({ frozen }, at) => `  ${names[at]}${frozen ? ' (cannot move)' : ''}`),
    ]),
    ...section('In the games', steps.map(describe)),
    ...section(
      'Owners',
      pass.owners.map(({ kind, id }) => `  ${kind} ${id}`),
    ),
    ...section('Sessions', pass.sessions.map(describeSession)),
    searched(trine),
  ];
  session.print({ ...pass, lamports, holdings, steps: steps.map(asJson) }, lines.join('\n'));
}

/** Gives what the payer can spare beyond fees. */
async function requireFees({ trine, payer }: Holder): Promise<bigint> {
  const held = await solBalance(trine, payer.address);
  if (held >= FEES_LAMPORTS) return held - FEES_LAMPORTS;
  throw new InputError(
    `${payer.address} pays the fees, and has ${formatSol(held)}. Send it ${formatSol(WORKING_LAMPORTS + FEES_LAMPORTS)}, or name a wallet that pays with --keypair.`,
  );
}

async function empty(
  session: Session,
  holder: Holder,
  to: Address,
  consent: (step: ExitStep) => boolean,
): Promise<void> {
  const { trine, signer, payer, pass } = holder;
  const done = (label: string): void => session.print({ done: label }, `Done: ${label}.`);
  const spare = await requireFees(holder);
  const lacking = WORKING_LAMPORTS - (await solBalance(trine, pass.address));
  const lamports = lacking < spare ? lacking : spare;
  if (lamports >= FEES_LAMPORTS && (await listExitSteps(trine, pass.address)).length > 0) {
    await (await transferSol(trine, { signer: payer, to: pass.address, lamports })).send();
    done(`Lend the pass ${formatSol(lamports)} for rent`);
  }

  // A session that stayed open could spend what the games give back.
  for (const { key } of pass.sessions) {
    await (await revokeSession(trine, { signer, key })).send();
    done(`Revoke the session ${key}`);
  }
  const exit = await runExit(trine, { signer, consent, onSent: (step) => done(titleOf(step)) });
  for (const { step, error } of exit.failed) {
    session.note(`Failed: ${titleOf(step)}. ${error.message}`);
  }
  const { left } = await emptyPass(trine, { signer, to, onStep: done });
  const waiting = exit.failed.length + exit.left.length;
  if (waiting === 0 && holder.payerIsRecoveryKey && to !== payer.address) {
    await (await transferAllSol(trine, { signer: payer, to })).send();
    done("Send the recovery key's own SOL");
  }

  const names = await namesOf(
    trine,
    pass.address,
    left.map(({ holding }) => holding),
  );
  const stuck = left.filter(({ holding }) => !holding.frozen).length;
  if (exit.failed.length + stuck > 0) session.exitCode = EXIT_FAILED;
  else if (waiting > 0) session.exitCode = EXIT_PROBLEM_FOUND;
  const lines = [
    waiting + stuck === 0
      ? `All that can move has gone from ${pass.address} to ${to}.`
      : 'Some is left. Run this again to go on.',
    ...exit.left.map(describe),
    ...left.map(({ reason }, at) => `  ${names[at]} stays. ${reason}`),
    searched(trine),
  ];
  const failed = exit.failed.map(({ step, error }) => ({ ...asJson(step), error: error.message }));
  session.print(
    { pass: pass.address, to, failed, left: exit.left.map(asJson), stays: left },
    lines.join('\n'),
  );
}
