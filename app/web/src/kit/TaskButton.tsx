import { type ReactNode, useState } from 'react';
import { Button, type ButtonProps } from './Button';
import { reasonFor } from './format';
import { toast } from './toasts';

/** A button for work that needs no signature. It waits for the work, and says why if it fails. */
export function TaskButton({
  task,
  children,
  disabled,
  ...button
}: Omit<ButtonProps, 'onClick'> & { task: () => Promise<unknown> }): ReactNode {
  const [busy, setBusy] = useState(false);
  const run = (): void => {
    setBusy(true);
    void task()
      .catch((error: unknown) => toast(reasonFor(error), 'bad'))
      .then(() => setBusy(false));
  };
  return (
    <Button {...button} disabled={disabled || busy} onClick={run}>
      {busy && <span className="spinner" />}
      {children}
    </Button>
  );
}
