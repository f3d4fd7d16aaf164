import { dataUri } from '@trine/art';
import { type ReactNode, useMemo } from 'react';

interface ArtProps {
  /** From `@trine/art`. */
  svg: string;
  width?: number;
  /** Defaults to the picture's own title. Pass '' where the words beside it say the same. */
  alt?: string;
  className?: string;
}

/** An `<img>` runs no script and keeps each picture's ids to itself. */
export function Art({ svg, width, alt, className = '' }: ArtProps): ReactNode {
  const source = useMemo(() => dataUri(svg), [svg]);
  const title = /<title>(.*?)<\/title>/.exec(svg)?.[1];
  return <img className={`art ${className}`} src={source} width={width} alt={alt ?? title ?? ''} />;
}
