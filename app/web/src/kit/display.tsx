import type { ReactNode } from 'react';
import { Art } from './Art';

export type Tone = 'accent' | 'good' | 'warn' | 'bad' | 'quiet';

/** Labels and their values. An entry whose value is `undefined`, `null` or `false` is left out. */
export type Entries = Record<string, ReactNode>;

function Definitions({ className, of }: { className: string; of: Entries }): ReactNode {
  return (
    <dl className={className}>
      {Object.entries(of)
        .filter(([, value]) => value !== undefined && value !== null && value !== false)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** Headline figures in a row of boxes. */
export function Stats({ of }: { of: Entries }): ReactNode {
  return <Definitions className="stats" of={of} />;
}

/** A list with labels on the left and values on the right. */
export function Facts({ of }: { of: Entries }): ReactNode {
  return <Definitions className="facts" of={of} />;
}

/** Explains a screen's terms to whoever opens it. */
export function Terms({ of }: { of: Entries }): ReactNode {
  return (
    <details className="small">
      <summary className="muted">What do these words mean?</summary>
      <Definitions className="terms" of={of} />
    </details>
  );
}

export function Badge({ tone, children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}

export function Notice({ tone, children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <div className="notice" data-tone={tone} role={tone === 'bad' ? 'alert' : undefined}>
      {children}
    </div>
  );
}

export function Hint({ children }: { children: ReactNode }): ReactNode {
  return <p className="muted small">{children}</p>;
}

export function Busy({ children = 'Loading…' }: { children?: ReactNode }): ReactNode {
  return (
    <div className="row centred busy muted" role="status">
      <span className="spinner" />
      <span>{children}</span>
    </div>
  );
}

interface MeterProps {
  label: string;
  value: number | bigint;
  max: number | bigint;
  /** Shown opposite the label, such as "120 / 400" or "30%". */
  text?: ReactNode;
  tone?: Tone;
}

export function Meter({ label, value, max, text, tone }: MeterProps): ReactNode {
  const percent = max > 0 ? Math.max(0, Math.min(100, (100 * Number(value)) / Number(max))) : 0;
  return (
    <div className="meter" data-tone={tone}>
      <div className="row spread small">
        <span className="muted">{label}</span>
        <strong className="figure">{text}</strong>
      </div>
      <div
        className="meter-track"
        role="meter"
        aria-label={label}
        aria-valuenow={Math.round(percent)}
      >
        <div style={{ width: `${percent}%` }} />
      </div>
    </div>
  );
}

interface EmptyProps {
  title: string;
  art?: string;
  /** The way forward, such as a link to the shop. */
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({ title, art, action, children }: EmptyProps): ReactNode {
  return (
    <div className="empty stack">
      {art && <Art svg={art} width={130} alt="" />}
      <h2 className="section-title">{title}</h2>
      {children && <p className="muted">{children}</p>}
      {action && <div className="row centred">{action}</div>}
    </div>
  );
}
