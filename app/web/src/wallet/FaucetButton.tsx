import type { ReactNode } from 'react';
import { drawFromFaucet, refresh, useSite } from '../chain';
import { TaskButton, toast } from '../kit';
import { useVisitor } from './context';

/** Shows nothing where the deployment has no faucet. */
export function FaucetButton({
  compact,
  onDone,
}: {
  compact?: boolean;
  onDone?: () => void;
}): ReactNode {
  const wallet = useVisitor();
  if (!useSite().features.faucet || !wallet) return null;
  const draw = async (): Promise<void> => {
    await drawFromFaucet(wallet);
    await refresh();
    toast('Test tokens received.');
    onDone?.();
  };
  return (
    <TaskButton compact={compact} task={draw}>
      Get test tokens
    </TaskButton>
  );
}
