import { type ReactNode, createContext, useId, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { Boundary } from './Boundary';
import { Button, type ButtonProps } from './Button';
import { useBack } from './useBack';

/** Closes the dialog that a component is in, if it is in one. */
export const CloseDialogContext = createContext<(() => void) | undefined>(undefined);

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser traps the focus, and Escape or Back closes it. */
export function Dialog({ title, onClose, wide, children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  // The second half of the double click that opened the dialog lands on it, and must do nothing.
  const pressed = useRef(false);
  useBack(onClose);
  // Closing before React removes the element is what hands the focus back to the opener.
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return createPortal(
    <dialog
      ref={ref}
      className={wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={titleId}
      onClose={({ target, currentTarget }) => {
        if (target === currentTarget && !currentTarget.open) onClose();
      }}
      onMouseDownCapture={({ target, currentTarget, detail }) => {
        if (detail <= 1) pressed.current = true;
        if (pressed.current && target === currentTarget) onClose();
      }}
      onClickCapture={(event) => {
        if (pressed.current || event.detail <= 1) return;
        event.preventDefault();
        event.stopPropagation();
      }}
    >
      <div className="stack">
        <div className="row spread dialog-title">
          <h2 id={titleId}>{title}</h2>
          <Button compact aria-label="Close" onClick={onClose}>
            ✕
          </Button>
        </div>
        <CloseDialogContext value={onClose}>
          <Boundary>{children}</Boundary>
        </CloseDialogContext>
      </div>
    </dialog>,
    document.body,
  );
}

interface DialogButtonProps extends Omit<ButtonProps, 'onClick' | 'children'> {
  label: string;
  /** Defaults to the label. */
  title?: string;
  wide?: boolean;
  children: ReactNode;
}

/** A button with a dialog behind it. An `ActionButton` inside closes the dialog once it confirms. */
export function DialogButton({
  label,
  title,
  wide,
  children,
  ...button
}: DialogButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={title ?? label} wide={wide} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
