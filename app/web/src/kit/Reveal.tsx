import type { ReactNode } from 'react';
import { Art } from './Art';

interface RevealProps {
  /** The picture that shakes and bursts, such as an egg. */
  from: string;
  to: string;
  title: string;
  children?: ReactNode;
}

export function Reveal({ from, to, title, children }: RevealProps): ReactNode {
  return (
    <>
      <div className="stage">
        <div className="rays" />
        <Art svg={from} width={220} alt="" className="before" />
        <Art svg={to} width={220} className="after" />
      </div>
      <div className="stack reveal-words">
        <h3>{title}</h3>
        {children}
      </div>
    </>
  );
}
