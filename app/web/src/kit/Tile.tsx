import { type ReactNode, useId } from 'react';
import { Art } from './Art';
import { Badge, type Tone } from './display';

export interface TileProps {
  art: string;
  title: string;
  subtitle?: ReactNode;
  badge?: ReactNode;
  badgeTone?: Tone;
  /** Makes the whole tile a button named by its title. Buttons among the children still work. */
  onClick?: () => void;
  selected?: boolean;
  dimmed?: boolean;
  children?: ReactNode;
}

/** A card, egg, dragon or ware. */
export function Tile(props: TileProps): ReactNode {
  const { art, title, subtitle, badge, badgeTone, onClick, selected, dimmed, children } = props;
  const titleId = useId();
  return (
    <article
      className={`tile ${selected ? 'selected' : ''} ${dimmed ? 'dimmed' : ''}`}
      aria-labelledby={titleId}
    >
      <Art svg={art} alt="" />
      {badge && <Badge tone={badgeTone}>{badge}</Badge>}
      <h3 id={titleId}>
        {onClick ? (
          <button type="button" className="tile-opener" aria-pressed={selected} onClick={onClick}>
            {title}
          </button>
        ) : (
          title
        )}
      </h3>
      {subtitle && <div className="muted small">{subtitle}</div>}
      {children && <div className="stack tile-body">{children}</div>}
    </article>
  );
}
