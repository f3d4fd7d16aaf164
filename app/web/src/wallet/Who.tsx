import type { ReactNode } from 'react';
import { Badge, shortAddress } from '../kit';
import { useVisitor } from './context';

/** A wallet's address, shortened, or "You". */
export function Who({ address }: { address: string }): ReactNode {
  if (address === useVisitor()) return <Badge>You</Badge>;
  return (
    <span className="figure" title={address}>
      {shortAddress(address)}
    </span>
  );
}
