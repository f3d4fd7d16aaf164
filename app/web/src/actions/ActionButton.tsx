import type { Action, Batch } from '@trine/sdk';
import { type ReactNode, use, useLayoutEffect, useRef } from 'react';
import { Button, type ButtonProps, CloseDialogContext } from '../kit';
import type { ActionRequest } from './request';
import { useAct } from './useAct';

const NOT_ON_OFFER = 'Something has changed. Check the figures, and start again.';

interface ActionButtonProps<Built extends Action | Batch>
  extends
    Omit<ButtonProps, 'onClick' | 'children'>,
    Pick<ActionRequest<Built>, 'details' | 'warning' | 'explain' | 'onDone'> {
  label: string;
  /** The heading of the signing dialog. Defaults to the label. */
  title?: string;
  /** A falsy value disables the button, as in `amount !== undefined && ((trine, signer) => …)`. */
  action: ActionRequest<Built>['action'] | false | undefined;
  /** Leaves the dialog that the button is in open once the action confirms. */
  keepOpen?: boolean;
}

/** Shows the whole cost, asks for the signature, follows the transaction, and reads the chain again. */
export function ActionButton<Built extends Action | Batch>(
  props: ActionButtonProps<Built>,
): ReactNode {
  const {
    label,
    title = label,
    action,
    details,
    warning,
    explain,
    onDone,
    keepOpen,
    disabled,
    look = 'primary',
    ...button
  } = props;
  const act = useAct();
  const closeDialog = use(CloseDialogContext);
  const latest = useRef<ActionRequest | string>(NOT_ON_OFFER);
  const request: ActionRequest<Built> | undefined =
    disabled || !action
      ? undefined
      : {
          title,
          action,
          details,
          warning,
          explain,
          onDone: () => {
            if (!keepOpen) closeDialog?.();
            onDone?.();
          },
          renew: () => latest.current,
        };
  useLayoutEffect(() => {
    latest.current = request ?? (disabled && disabled !== true ? disabled : NOT_ON_OFFER);
    return () => {
      latest.current = NOT_ON_OFFER;
    };
  });
  return (
    <Button
      {...button}
      look={look}
      disabled={disabled || !action}
      onClick={() => request && act(request)}
    >
      {label}
    </Button>
  );
}
