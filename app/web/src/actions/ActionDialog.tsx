import { type ErrorKind, type PartOutcome, TrineError } from '@trine/sdk';
import { SponsorError } from '@trine/sdk/sponsor';
import { type ReactNode, useEffect, useRef } from 'react';
import { Copyable, FeeFunding, UnpaidError } from '../keyring';
import { Boundary, Busy, Button, Dialog, Hint, Notice, reasonFor } from '../kit';
import { FaucetButton, useWalletState } from '../wallet';
import { isUnconfirmed } from './inFlight';
import type { Priced } from './price';
import type { ActionRequest } from './request';
import { Review, Steps } from './Review';
import { useFlow } from './useFlow';

const PLAIN_REASONS: Partial<Record<ErrorKind, string>> = {
  expired: 'The transaction expired before the network took it. Nothing was spent.',
};

interface FailureProps {
  error: unknown;
  retry: () => void;
  payAlone: () => void;
}

/** A simulation calls its signer "the wallet", which would point a pass's player at the wrong address. */
function reasonForPass(error: unknown): string {
  return reasonFor(error).replace(/^The wallet (?=does not have)/, 'Your pass ');
}

function Failure({ error, retry, payAlone }: FailureProps): ReactNode {
  const { pass } = useWalletState();
  const kind = error instanceof TrineError ? error.kind : 'failed';
  return (
    <>
      {error instanceof UnpaidError && <Notice tone="warn">{error.unsponsored}</Notice>}
      <Notice tone="bad">
        <p>{PLAIN_REASONS[kind] ?? (pass ? reasonForPass : reasonFor)(error)}</p>
        {kind === 'rejected' && <p>Nothing was sent.</p>}
      </Notice>
      {pass && (kind === 'insufficient-sol' || kind === 'insufficient-tokens') && (
        <>
          <Hint>To add tokens, or SOL for rent, send them to your pass:</Hint>
          <Copyable name="The pass's address" address={pass.address} />
          <Boundary>{kind === 'insufficient-sol' && <FeeFunding pass={pass.address} />}</Boundary>
        </>
      )}
      <Button look="primary" onClick={retry}>
        Try again
      </Button>
      {error instanceof SponsorError && <Button onClick={payAlone}>Pay for myself</Button>}
      {(kind === 'insufficient-sol' || kind === 'insufficient-tokens') && (
        <FaucetButton onDone={retry} />
      )}
    </>
  );
}

function Outcomes({ outcomes }: { outcomes: readonly PartOutcome[] }): ReactNode {
  const done = outcomes.flatMap((outcome) => ('error' in outcome ? [] : outcome.labels));
  return (
    <>
      {outcomes.map(
        (outcome, index) =>
          'error' in outcome && (
            <Notice key={index} tone="bad">
              <strong>{isUnconfirmed(outcome.error) ? 'Not known yet' : 'Not done'}.</strong>{' '}
              {reasonFor(outcome.error)}
              <Steps labels={outcome.labels} />
            </Notice>
          ),
      )}
      {done.length > 0 && (
        <Notice tone="good">
          <strong>Done</strong>
          <Steps labels={done} />
        </Notice>
      )}
    </>
  );
}

function Signing({ priced }: { priced: Priced }): ReactNode {
  const { pass } = useWalletState();
  if (priced.silent) return <Busy>Sending…</Busy>;
  const byPasskey = pass?.owner.kind === 'passkey' && priced.batch.cost.signedBy === 'owner';
  return <Busy>Waiting for your {byPasskey ? 'passkey' : 'wallet'}…</Busy>;
}

interface ActionDialogProps {
  request: ActionRequest;
  onClose: () => void;
}

export function ActionDialog({ request: first, onClose }: ActionDialogProps): ReactNode {
  const { request, step, retry, payAlone, sign, checkAgain } = useFlow(first, onClose);
  const body = useRef<HTMLDivElement>(null);
  // Each step replaces the last one's button. The focus stops just short of the new one, so that
  // a held Enter key cannot sign before the cost has been seen.
  useEffect(() => body.current?.focus(), [step.name]);

  return (
    <Dialog title={request.title} onClose={onClose}>
      {request.warning && <Notice tone="warn">{request.warning}</Notice>}
      {request.details}
      <div ref={body} className="stack" tabIndex={-1} data-step={step.name}>
        {step.name === 'pricing' && <Busy>Working out the cost…</Busy>}
        {'priced' in step && <Review title={request.title} {...step} />}
        {step.name === 'review' && (
          <Button look="primary" onClick={() => sign(step.priced)}>
            Sign and send
          </Button>
        )}
        {step.name === 'signing' && <Signing priced={step.priced} />}
        {step.name === 'pending' && <Busy>Pending. You can close this; it will carry on.</Busy>}
        {step.name === 'unconfirmed' && (
          <>
            <Notice tone="warn">
              The network has not said whether this went through. Check before you repeat it. Its
              signature is <code>{step.sent.signature}</code>
            </Notice>
            <Button look="primary" onClick={() => checkAgain(step.sent)}>
              Check again
            </Button>
          </>
        )}
        {step.name === 'failed' && <Failure error={step.error} retry={retry} payAlone={payAlone} />}
        {step.name === 'partial' && <Outcomes outcomes={step.outcomes} />}
      </div>
    </Dialog>
  );
}
