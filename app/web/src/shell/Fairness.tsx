import { type ReactNode, useState } from 'react';
import { type Site, useSite } from '../chain';
import { ResultCheck } from '../draws';
import { Boundary, Panel, Screen, TextField } from '../kit';

const BEACONS: Record<Site['beacon']['kind'], string> = {
  drand:
    'Each draw waits for a drand round that does not exist yet when you commit. Independent operators sign that round together, and the game verifies their signature on chain. There is one valid result, whoever settles it.',
  local:
    'This chain runs its own beacon, with the same verification as drand but a key held by this computer. Whoever has that key can foresee every draw, so it is for practice only.',
  switchboard:
    "Each draw uses a Switchboard randomness account that the studio's oracle operator binds once it is due. The operator can delay a result by withholding it, but cannot bind a second account to that draw.",
};

export function Fairness(): ReactNode {
  const { beacon } = useSite();
  const [text, setText] = useState('');
  const signature = text.trim();
  return (
    <Screen
      title="Check a result"
      lead="Your browser can verify any random result from its transaction."
    >
      <Panel title={`Randomness: ${beacon.name}`}>
        <p>{BEACONS[beacon.kind]}</p>
      </Panel>
      <Panel>
        <TextField
          label="Transaction signature"
          value={text}
          onChange={setText}
          hint="The transaction that settled the draw."
        />
        <Boundary key={signature}>{signature && <ResultCheck signature={signature} />}</Boundary>
      </Panel>
    </Screen>
  );
}
