import type { ReactNode } from 'react';
import { Empty, LinkButton } from '../kit';
import { useTitle } from '../studio';

export function NotFound(): ReactNode {
  useTitle(['No such page']);
  return (
    <Empty
      title="There is no such page"
      action={<LinkButton to="/">Back to the start</LinkButton>}
    />
  );
}
