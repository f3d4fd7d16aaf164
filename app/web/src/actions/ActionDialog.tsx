import type { TransactionSigner } from '@solana/kit';
import { type ErrorKind, type PartOutcome, TrineError } from '@trine/sdk';
import { type ReactNode, useEffect, useRef } from 'react';
import { Busy, Button, Dialog, Notice, reasonFor } from '../kit';
import { FaucetButton } from '../wallet';
import { isUnconfirmed } from './inFlight';
import type { ActionRequest } from './request';
import { Review, Steps } from './Review';
import { useFlow } from './useFlow';

const PLAIN_REASONS: Partial<Record<ErrorKind, string>> = {
  expired: 'The transaction expired before the network took it. Nothing was spent.',
};

function Failure({ error, retry }: { error: unknown; retry: () => void }): ReactNode {
  const kind = error instanceof TrineError ? error.kind : 'failed';
  return (
    <>
      <Notice tone="bad">
        <p>{PLAIN_REASONS[kind] ?? reasonFor(error)}</p>
        {kind === 'rejected' && <p>Nothing was sent.</p>}
      </Notice>
      <Button look="primary" onClick={retry}>
        Try again
      </Button>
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

interface ActionDialogProps {
  request: ActionRequest;
  signer: TransactionSigner;
  onClose: () => void;
}

export function ActionDialog({ request: first, signer, onClose }: ActionDialogProps): ReactNode {
  const { request, step, retry, sign, checkAgain } = useFlow(first, signer, onClose);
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
        {step.name === 'signing' && <Busy>Waiting for your wallet…</Busy>}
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
        {step.name === 'failed' && <Failure error={step.error} retry={retry} />}
        {step.name === 'partial' && <Outcomes outcomes={step.outcomes} />}
      </div>
    </Dialog>
  );
}
