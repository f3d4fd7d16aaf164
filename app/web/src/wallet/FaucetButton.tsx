import type { ReactNode } from 'react';
import { refresh } from '../chain/queries';
import { drawFromFaucet } from '../chain/server';
import { useSite } from '../chain/site';
import { TaskButton } from '../kit/TaskButton';
import { toast } from '../kit/toasts';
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
