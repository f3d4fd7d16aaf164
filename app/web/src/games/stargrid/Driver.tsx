import { driver } from '@trine/art';
import { createDriver } from '@trine/sdk/stargrid';
import type { ReactNode } from 'react';
import { ActionButton } from '../../actions';
import { Hint, Panel } from '../../kit';

/** Stands in for any screen that needs a Driver. */
export function NewDriver(): ReactNode {
  return (
    <Panel title="Every pilot starts with a Driver" art={driver({ level: 0 })}>
      <Hint>
        It turns the tokens that you burn into energy, and it gets better each day that you play. A
        wallet has one, and it can never be traded.
      </Hint>
      <ActionButton
        label="Create my Driver"
        action={(trine, signer) => createDriver(trine, { signer })}
      />
    </Panel>
  );
}
