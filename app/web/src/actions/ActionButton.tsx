import { type ReactNode, use } from 'react';
import { Button, type ButtonProps, CloseDialogContext } from '../kit';
import { type ActionRequest, useAct } from './request';

interface ActionButtonProps
  extends Omit<ButtonProps, 'onClick' | 'children'>, Pick<ActionRequest, 'details' | 'onDone'> {
  label: string;
  /** The heading of the signing dialog. Defaults to the label. */
  title?: string;
  /** A falsy value disables the button, as in `amount !== undefined && ((trine, signer) => …)`. */
  action: ActionRequest['action'] | false | undefined;
  /** Leaves the dialog that the button is in open once the action confirms. */
  keepOpen?: boolean;
}

/** Shows the whole cost, asks for the signature, follows the transaction, and reads the chain again. */
export function ActionButton(props: ActionButtonProps): ReactNode {
  const {
    label,
    title = label,
    action,
    details,
    onDone,
    keepOpen,
    disabled,
    look = 'primary',
    ...button
  } = props;
  const act = useAct();
  const closeDialog = use(CloseDialogContext);
  const start = (): void => {
    if (!action) return;
    act({
      title,
      action,
      details,
      onDone: (confirmed) => {
        if (!keepOpen) closeDialog?.();
        onDone?.(confirmed);
      },
    });
  };
  return (
    <Button {...button} look={look} disabled={disabled || !action} onClick={start}>
      {label}
    </Button>
  );
}
