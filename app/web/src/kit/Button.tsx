import { type ReactNode, useId } from 'react';
import { Link } from 'wouter';

export interface ButtonLook {
  look?: 'primary' | 'plain' | 'danger';
  compact?: boolean;
}

export interface ButtonProps extends ButtonLook {
  children: ReactNode;
  onClick: () => void;
  /** A string also says why, under the button. */
  disabled?: boolean | string | null | undefined;
  'aria-label'?: string;
}

function classes({ look = 'plain', compact }: ButtonLook): string {
  return `button ${look} ${compact ? 'compact' : ''}`;
}

/** A disabled button keeps its focus, so a keyboard user can still reach its reason. */
export function Button({
  children,
  onClick,
  disabled,
  look,
  compact,
  ...aria
}: ButtonProps): ReactNode {
  const reasonId = useId();
  const reason = typeof disabled === 'string' ? disabled : '';
  return (
    <span className="with-reason">
      <button
        type="button"
        className={classes({ look, compact })}
        aria-disabled={Boolean(disabled)}
        aria-describedby={reason ? reasonId : undefined}
        onClick={() => {
          if (!disabled) onClick();
        }}
        {...aria}
      >
        {children}
      </button>
      {reason && (
        <span id={reasonId} className="muted small">
          {reason}
        </span>
      )}
    </span>
  );
}

/** `to` is a whole path, such as `/zodiac/shop`. */
export function LinkButton({
  to,
  children,
  ...look
}: ButtonLook & { to: string; children: ReactNode }): ReactNode {
  return (
    <Link href={to} className={classes(look)}>
      {children}
    </Link>
  );
}
