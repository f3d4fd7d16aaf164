import { type ExitStep, GAMES, listExitSteps, planBatch } from '@trine/sdk';
import type { ReactNode } from 'react';
import { ActionButton } from '../actions';
import { Countdown } from '../chain';
import { Empty, Hint, Panel, Row, Screen } from '../kit';
import { useGameNames } from '../studio';
import { NeedsWallet, useMine } from '../wallet';

/** It reads all that the wallet has, in every game, and asks the beacon about each overdue draw. */
const READ_EVERY_MS = 15_000;

function Step({ step }: { step: ExitStep }): ReactNode {
  const { label, wait, forfeit } = step;
  return (
    <li aria-label={label}>
      <div>
        {label}
        {wait && (
          <Hint>
            {wait.reason}
            {wait.until !== undefined && (
              <>
                {' '}
                Time left: <Countdown to={wait.until} done="none" />.
              </>
            )}
          </Hint>
        )}
        {forfeit && <p className="small bad">{forfeit}</p>}
      </div>
      {!wait && (
        <ActionButton
          compact
          look={forfeit ? 'danger' : 'plain'}
          label={forfeit ? 'Accept the loss' : 'Do it'}
          title={label}
          warning={forfeit}
          action={(_, signer) => step.action(signer)}
        />
      )}
    </li>
  );
}

function Steps(): ReactNode {
  const names = useGameNames();
  const steps = useMine('exit', listExitSteps, { every: READ_EVERY_MS });
  const ready = steps.filter(({ wait, forfeit }) => !wait && !forfeit);
  // A claim names where its NFTs are, so it goes after the steps that move them.
  const tasks = ready.every(({ recurs }) => recurs) ? ready : ready.filter(({ recurs }) => !recurs);
  if (steps.length === 0) return <Empty title="The games hold nothing of yours" />;
  return (
    <>
      <Row>
        <ActionButton
          label="Take out all that is ready"
          action={tasks.length > 0 && ((trine, signer) => planBatch(trine, { signer, tasks }))}
        />
      </Row>
      <Hint>
        That leaves out any step with a loss. One step can make another possible, so repeat it.
        Cards go on mining in your wallet, so their rewards are always listed.
      </Hint>
      {GAMES.map((game) => {
        const some = steps.filter((step) => step.game === game);
        if (some.length === 0) return null;
        return (
          <Panel key={game} title={names[game]}>
            <ul className="chores">
              {some.map((step) => (
                <Step key={step.id} step={step} />
              ))}
            </ul>
          </Panel>
        );
      })}
    </>
  );
}

export function Exit(): ReactNode {
  return (
    <Screen
      title="Take everything out"
      lead="Every NFT, stake, credit and deposit that the games hold for you, and how to get it back. No step needs the studio, its keeper or the beacon."
    >
      <NeedsWallet>
        <Steps />
      </NeedsWallet>
      <Hint>
        If this site is ever gone, <code>trine exit</code> does the same with only your key and an
        RPC server.
      </Hint>
    </Screen>
  );
}
