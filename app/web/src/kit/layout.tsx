import { type CSSProperties, type ReactNode, useId } from 'react';
import { Art } from './Art';

interface Children {
  children?: ReactNode;
}

interface Headed extends Children {
  title?: ReactNode;
  /** Buttons or badges beside the title. */
  actions?: ReactNode;
}

/** One tab of a game. */
export function Screen({
  title,
  lead,
  actions,
  children,
}: Headed & { lead?: ReactNode }): ReactNode {
  return (
    <div className="screen">
      <header className="row spread">
        <div>
          <h1>{title}</h1>
          {lead && <p className="muted">{lead}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

/** A titled part of a screen, with no box around it. */
export function Section({ title, actions, children }: Headed): ReactNode {
  const id = useId();
  return (
    <section className="stack" aria-labelledby={title ? id : undefined}>
      {(title || actions) && (
        <div className="row spread">
          <h2 id={id} className="section-title">
            {title}
          </h2>
          {actions && <div className="row">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}

/** A boxed section, with an optional picture at its side. */
export function Panel({ art, ...section }: Headed & { art?: string }): ReactNode {
  return (
    <div className={art ? 'panel feature' : 'panel'}>
      {art && <Art svg={art} width={180} />}
      <Section {...section} />
    </div>
  );
}

export function Stack({ children }: Children): ReactNode {
  return <div className="stack">{children}</div>;
}

export function Row({ align, children }: Children & { align?: 'spread' | 'centred' }): ReactNode {
  return <div className={`row ${align ?? ''}`}>{children}</div>;
}

export type CellSize = 'small' | 'medium' | 'large';

export function Grid({ size = 'medium', children }: Children & { size?: CellSize }): ReactNode {
  return <div className={`grid ${size}-cells`}>{children}</div>;
}

/** Children side by side in the given proportions, and stacked on a phone. */
export function Columns({ split = [1, 1], children }: Children & { split?: number[] }): ReactNode {
  const style = { '--split': split.map((share) => `minmax(0, ${share}fr)`).join(' ') };
  return (
    <div className="columns" style={style as CSSProperties}>
      {children}
    </div>
  );
}
