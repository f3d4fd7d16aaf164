import type { TransactionSigner } from '@solana/kit';
import type { Cost, PartOutcome } from '@trine/sdk';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { catchUp, useTrine } from '../chain';
import { reasonFor, toast } from '../kit';
import {
  type InFlight,
  followUp,
  forget,
  isUnconfirmed,
  noteSent,
  noteUndecided,
} from './inFlight';
import { type Priced, priceRequest } from './price';
import type { ActionRequest } from './request';

export type Step =
  | { name: 'pricing' }
  /** `earlier` is the cost that the last attempt showed. */
  | { name: 'review' | 'signing'; priced: Priced; earlier: Cost | undefined }
  | { name: 'pending' }
  /** It may have landed, so the only safe way on is to ask again. */
  | { name: 'unconfirmed'; sent: InFlight }
  | { name: 'failed'; error: unknown }
  /** Some of several transactions have landed, or may have. A retry would repeat those. */
  | { name: 'partial'; outcomes: readonly PartOutcome[] };

/** The longest that a verdict waits for the screen behind it to catch up. */
const VERDICT_WAIT_MS = 3_000;
/** A retry waits longer, as figures that are still old would only be refused again. */
const RETRY_WAIT_MS = 15_000;

interface Flow {
  request: ActionRequest;
  step: Step;
  retry: () => void;
  sign: (priced: Priced) => void;
  checkAgain: (sent: InFlight) => void;
}

/** One action from its cost to its verdict. A player who closes the dialog hears the verdict as a toast. */
export function useFlow(first: ActionRequest, signer: TransactionSigner, close: () => void): Flow {
  const trine = useTrine();
  const [request, setRequest] = useState(first);
  const [step, setStep] = useState<Step>({ name: 'pricing' });
  const open = useRef(true);
  const lastCost = useRef<Cost>(undefined);
  const walletPrompt = useRef<AbortController>(undefined);
  const { title } = request;

  async function price(wanted: ActionRequest): Promise<void> {
    try {
      const priced = await priceRequest(trine, signer, wanted);
      setStep({ name: 'review', priced, earlier: lastCost.current });
      lastCost.current = priced.batch.cost;
    } catch (error) {
      setStep({ name: 'failed', error });
    }
  }

  /** The words and the limits come from the screen again, together, so that they cannot disagree. */
  async function retry(): Promise<void> {
    setStep({ name: 'pricing' });
    await catchUp(RETRY_WAIT_MS);
    const renewed = request.renew?.() ?? request;
    if (typeof renewed === 'string') {
      if (open.current) toast(`${title}: ${renewed}`, 'warn');
      return close();
    }
    setRequest(renewed);
    await price(renewed);
  }

  async function succeed(): Promise<void> {
    await catchUp(VERDICT_WAIT_MS);
    toast(`Confirmed: ${title}`);
    if (!open.current) return;
    close();
    request.onDone?.();
  }

  function fail(error: unknown, sent: InFlight | undefined): void {
    setStep(
      sent && isUnconfirmed(error) ? { name: 'unconfirmed', sent } : { name: 'failed', error },
    );
    if (sent && !open.current) toast(`${title}: ${reasonFor(error)}`, 'bad');
  }

  async function sign(priced: Priced): Promise<void> {
    setStep((now) => (now.name === 'review' ? { ...now, name: 'signing' } : now));
    const sent: InFlight[] = [];
    walletPrompt.current = new AbortController();
    const outcomes = await priced.batch.send({
      abortSignal: walletPrompt.current.signal,
      onStatus: (status) => {
        if (status.step !== 'pending') return;
        walletPrompt.current = undefined;
        const flight = {
          title,
          signature: status.signature,
          lastValidBlockHeight: String(status.lastValidBlockHeight),
        };
        sent.push(flight);
        noteSent(flight);
        setStep({ name: 'pending' });
      },
    });
    const errors = outcomes.flatMap((outcome) => ('error' in outcome ? [outcome.error] : []));
    const undecided = errors.filter(isUnconfirmed).map(({ signature }) => signature);
    for (const flight of sent)
      (undecided.includes(flight.signature) ? noteUndecided : forget)(flight);

    if (errors.length === 0) return succeed();
    if (outcomes.length === 1 || (errors.length === outcomes.length && undecided.length === 0))
      return fail(errors[0], sent.at(-1));
    await catchUp(VERDICT_WAIT_MS);
    setStep({ name: 'partial', outcomes });
    if (!open.current) toast(`${title}: only a part is done. ${reasonFor(errors[0])}`, 'bad');
  }

  function checkAgain(sent: InFlight): void {
    setStep({ name: 'pending' });
    followUp(trine, sent).then(succeed, (error: unknown) => fail(error, sent));
  }

  const start = useEffectEvent(() => void price(first));
  useEffect(() => {
    open.current = true;
    start();
    return () => {
      open.current = false;
      // Closing the dialog cancels what has not been sent, even if the wallet signs it later.
      walletPrompt.current?.abort();
    };
  }, []);

  return {
    request,
    step,
    retry: () => void retry(),
    sign: (priced) => void sign(priced),
    checkAgain,
  };
}
