import { isSignature } from '@solana/kit';
import { checkResult, GAME_TITLES, InputError, type ResultCheck } from '@trine/sdk';
import type { Command } from 'commander';

import { EXIT_PROBLEM_FOUND } from '../exit-codes';
import type { Session } from '../session';
import { table } from '../terminal';

export function checkCommand(trine: Command, session: Session): void {
  trine
    .command('check')
    .description("verify a past draw's randomness and recompute its outcome")
    .argument('<transaction>', "the settling transaction's signature, or an explorer's link to it")
    .action(async (transaction: string) => {
      const signature = /\/tx\/(\w+)/.exec(transaction)?.[1] ?? transaction.trim();
      if (!/^[1-9A-HJ-NP-Za-km-z]+$/.test(signature) || !isSignature(signature)) {
        throw new InputError('That is not a transaction signature.');
      }
      const draws = await checkResult(await session.trine(), signature);
      const ok = draws.every((draw) => draw.ok);
      if (!ok) session.exitCode = EXIT_PROBLEM_FOUND;
      session.print({ ok, signature, draws }, draws.map(describe).join('\n\n'));
    });
}

function describe({ game, event, randomness, facts, ok }: ResultCheck): string {
  const { provider, round, verified, value } = randomness;
  const proof =
    verified === null ? 'it has no proof to check' : `signature ${verified ? 'verified' : 'FALSE'}`;
  const rows = facts.map(
    ({ label, recorded, recomputed }) =>
      [
        label,
        recorded === recomputed ? recorded : `${recorded}, but the rules give ${recomputed}`,
      ] as const,
  );
  const source = [
    'Randomness',
    `${provider}${round === null ? '' : `, round ${round}`}; ${proof}`,
  ] as const;
  const verdict = ok ? 'the rules give the recorded result' : 'THE RESULT DOES NOT CHECK OUT';
  return `${GAME_TITLES[game]} ${event}: ${verdict}\n${table([source, ['Value', value], ...rows], '  ')}`;
}
