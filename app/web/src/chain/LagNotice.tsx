import type { ReactNode } from 'react';
import { Notice } from '../kit';
import { useLiveState } from './live';

export function LagNotice(): ReactNode {
  if (useLiveState() !== 'lagging') return null;
  return (
    <div className="offline" role="status">
      <Notice tone="warn">
        The server is behind the chain, so other players' moves and your inbox may show late. Your
        own moves are not affected.
      </Notice>
    </div>
  );
}
