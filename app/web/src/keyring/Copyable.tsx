import type { ReactNode } from 'react';
import { Row, TaskButton, toast } from '../kit';

/** An address to send something to. */
export function Copyable({ name, address }: { name: string; address: string }): ReactNode {
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(address);
    toast('Address copied.');
  };
  return (
    <Row align="spread">
      <code aria-label={name}>{address}</code>
      <TaskButton compact aria-label={`Copy: ${name}`} task={copy}>
        Copy
      </TaskButton>
    </Row>
  );
}
