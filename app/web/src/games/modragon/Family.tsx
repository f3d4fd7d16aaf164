import type { Address } from '@solana/kit';
import * as modragon from '@trine/sdk/modragon';
import type { ReactNode } from 'react';
import { useChain } from '../../chain';
import { Art, Hint } from '../../kit';
import { artOf } from './data';

/** Two generations of ancestors, and the children. */
export function Family({ mint }: { mint: Address }): ReactNode {
  const [lineage, children] = useChain(
    ['modragon/family', mint],
    (trine) =>
      Promise.all([modragon.fetchLineage(trine, mint), modragon.fetchChildren(trine, mint)]),
    { every: false },
  );
  if (lineage.parents.length === 0 && children.length === 0)
    return <Hint>A genesis dragon: it has no parents, and no children yet.</Hint>;
  return (
    <>
      {lineage.parents.length > 0 && (
        <ol className="family" aria-label="Ancestors">
          <Branch {...lineage} />
        </ol>
      )}
      {children.length > 0 && (
        <>
          <Hint>Children</Hint>
          <div className="forms">
            {children.map(({ mint: child, data }) => (
              <Portrait key={child} art={artOf(data)} caption={modragon.creatureName(data)} />
            ))}
          </div>
        </>
      )}
    </>
  );
}

function Branch({ creature: { data }, parents }: modragon.Lineage): ReactNode {
  return (
    <li>
      {parents.length > 0 && (
        <ul aria-label="Parents">
          {parents.map((parent) => (
            <Branch key={parent.creature.mint} {...parent} />
          ))}
        </ul>
      )}
      <Portrait art={artOf(data)} caption={modragon.creatureName(data)} />
    </li>
  );
}

interface PortraitProps {
  art: string;
  caption: string;
  missing?: boolean;
}

export function Portrait({ art, caption, missing }: PortraitProps): ReactNode {
  return (
    <figure className={missing ? 'portrait missing' : 'portrait'}>
      <Art svg={art} alt={missing ? 'Not stationed' : ''} />
      <figcaption className="muted small">{caption}</figcaption>
    </figure>
  );
}
