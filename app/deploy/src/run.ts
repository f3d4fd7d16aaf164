import { formatSol, messageOf, TrineError } from '@trine/sdk';
import type { MigrationPlan } from './plan';

export function requireFunds({ lamportsNeeded, lamportsHeld }: MigrationPlan): void {
  if (lamportsHeld >= lamportsNeeded) return;
  const short = formatSol(lamportsNeeded - lamportsHeld);
  throw new TrineError('insufficient-sol', `Nothing was sent. Add ${short} to the wallet first.`);
}

/** Sends a plan's steps in order. `report` hears of each as its transaction leaves. */
export async function runMigration(
  plan: MigrationPlan,
  report: (line: string) => void = () => {},
): Promise<void> {
  requireFunds(plan);
  const total = plan.stepsDone + plan.steps.length;
  for (const [index, step] of plan.steps.entries()) {
    const line = `[${plan.stepsDone + index + 1}/${total}] ${step.label}`;
    try {
      const action = await step.action();
      await action.send({ onStatus: (status) => status.step === 'pending' && report(line) });
    } catch (cause) {
      // A run that was killed may have left this very step in flight.
      if (await step.isDone().catch(() => false)) continue;
      const kind = cause instanceof TrineError ? cause.kind : 'failed';
      const message = `${line} failed. ${messageOf(cause)}\nRun the migration again to resume from here.`;
      throw new TrineError(kind, message, { cause });
    }
  }
}
