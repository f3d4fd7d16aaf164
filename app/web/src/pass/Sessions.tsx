import { formatTokens } from '@trine/sdk';
import { type Allowance, type PassSession, type PassState, revokeSession } from '@trine/sdk/pass';
import type { ReactNode } from 'react';
import { ActionButton } from '../actions';
import { Ago, Countdown, useNow } from '../chain';
import { renewSession, useBrowserKey, useTerms } from '../keyring';
import { Amount, Badge, DialogButton, Hint, Meter, Panel, Row, SOL, shortAddress } from '../kit';
import { useGameNames } from '../studio';
import { asPass } from './state';

function SessionForm(): ReactNode {
  const [terms, view] = useTerms();
  return (
    <>
      {view}
      <ActionButton
        label="Approve the session"
        action={terms && ((trine, signer) => renewSession(trine, asPass(signer), terms))}
      />
    </>
  );
}

export function NewSession({ label }: { label: string }): ReactNode {
  return (
    <DialogButton compact look="primary" label={label} title="A session for this browser">
      <SessionForm />
    </DialogButton>
  );
}

function Spent({ token, cap, spent }: Allowance & { token: typeof SOL }): ReactNode {
  return (
    <Meter
      label={`${token.symbol} spent`}
      value={spent}
      max={cap}
      text={
        <>
          <Amount value={spent} token={token} /> of <Amount value={cap} token={token} />
        </>
      }
    />
  );
}

function Spending({ session: { lamports, tokens } }: { session: PassSession }): ReactNode {
  const limits = [{ token: SOL, ...lamports }, ...tokens];
  const whole = limits.filter(({ spent }) => spent === 0n);
  return (
    <>
      {limits.map((it, at) => it.spent > 0n && <Spent key={at} {...it} />)}
      {whole.length > 0 && (
        <Hint>
          It has spent none of its {whole.map((it) => formatTokens(it.cap, it.token)).join(', ')}.
        </Hint>
      )}
    </>
  );
}

function Session({ session, own }: { session: PassSession; own: boolean }): ReactNode {
  const { key, state, openedAt, expiresAt, games } = session;
  const names = useGameNames();
  const open = useNow() < expiresAt && state === 'open';
  const title = own ? 'This browser' : `Another browser or a bot, ${shortAddress(key)}`;
  return (
    <article className="stack" aria-label={title}>
      <Row align="spread">
        <Row>
          <strong>{title}</strong>
          <Badge tone={open ? 'good' : 'quiet'}>{open ? 'Open' : 'Ended'}</Badge>
        </Row>
        <ActionButton
          compact
          look={open ? 'danger' : 'plain'}
          label={open ? 'Revoke' : 'Take back its rent'}
          title={open ? 'Revoke the session' : 'Close the session'}
          action={(trine, signer) => revokeSession(trine, { signer, key })}
        />
      </Row>
      <Hint>
        {games.map((game) => names[game]).join(', ')}. Opened <Ago time={openedAt} />
        {open && (
          <>
            , and ends in <Countdown to={expiresAt} />
          </>
        )}
        .
      </Hint>
      <Spending session={session} />
    </article>
  );
}

export function Sessions({ pass }: { pass: PassState }): ReactNode {
  const { address: own } = useBrowserKey(pass.address);
  return (
    <Panel title="Sessions" actions={<NewSession label="New session" />}>
      <Hint>
        A session plays without asking you, within its limits. It can never sell, burn or send
        anything away. Revoke any that you do not know.
      </Hint>
      {pass.sessions.map((session) => (
        <Session key={session.key} session={session} own={session.key === own} />
      ))}
    </Panel>
  );
}
