import type { TransactionSigner } from '@solana/kit';
import type { Action, Confirmed, Cost } from '@trine/sdk';
import { useEffect, useRef, useState } from 'react';
import { refresh, useTrine } from '../chain';
import { reasonFor, toast } from '../kit';
import { type InFlight, followUp, isUnconfirmed, noteSent, noteVerdict } from './inFlight';
import type { ActionRequest } from './request';

export type Step =
  | { name: 'pricing' }
  | { name: 'review'; action: Action; cost: Cost }
  | { name: 'signing'; action: Action; cost: Cost }
  | { name: 'pending' }
  /** It may have landed, so the only safe way on is to ask again. */
  | { name: 'unconfirmed'; sent: InFlight }
  | { name: 'failed'; error: unknown };

/** The longest that a confirmed action waits for the screen behind it to catch up. */
const REFRESH_WAIT_MS = 3_000;

interface Flow {
  step: Step;
  price: () => void;
  sign: (action: Action, cost: Cost) => void;
  checkAgain: (sent: InFlight) => void;
}

/** One action from its cost to its verdict. A player who closes the dialog hears the verdict as a toast. */
export function useFlow(
  request: ActionRequest,
  signer: TransactionSigner,
  close: () => void,
): Flow {
  const trine = useTrine();
  const [step, setStep] = useState<Step>({ name: 'pricing' });
  const open = useRef(true);
  const walletPrompt = useRef<AbortController>(undefined);

  async function price(): Promise<void> {
    setStep({ name: 'pricing' });
    try {
      const action = await request.action(trine, signer);
      setStep({ name: 'review', action, cost: await action.cost() });
    } catch (error) {
      setStep({ name: 'failed', error });
    }
  }

  async function conclude(
    outcome: Promise<Confirmed>,
    sentSoFar: () => InFlight | undefined,
  ): Promise<void> {
    let confirmed: Confirmed;
    try {
      confirmed = await outcome;
    } catch (error) {
      const sent = sentSoFar();
      if (sent && !isUnconfirmed(error)) noteVerdict(sent);
      setStep(
        sent && isUnconfirmed(error) ? { name: 'unconfirmed', sent } : { name: 'failed', error },
      );
      if (sent && !open.current) toast(`${request.title}: ${reasonFor(error)}`, 'bad');
      return;
    }
    const sent = sentSoFar();
    if (sent) noteVerdict(sent);
    await Promise.race([refresh(), new Promise((resolve) => setTimeout(resolve, REFRESH_WAIT_MS))]);
    toast(`Confirmed: ${request.title}`);
    close();
    request.onDone?.(confirmed);
  }

  function sign(action: Action, cost: Cost): void {
    setStep({ name: 'signing', action, cost });
    let sent: InFlight | undefined;
    walletPrompt.current = new AbortController();
    const outcome = action.send({
      abortSignal: walletPrompt.current.signal,
      onStatus: (status) => {
        if (status.step !== 'pending') return;
        walletPrompt.current = undefined;
        sent = {
          title: request.title,
          signature: status.signature,
          lastValidBlockHeight: String(status.lastValidBlockHeight),
        };
        noteSent(sent);
        setStep({ name: 'pending' });
      },
    });
    void conclude(outcome, () => sent);
  }

  function checkAgain(sent: InFlight): void {
    setStep({ name: 'pending' });
    void conclude(followUp(trine, sent), () => sent);
  }

  useEffect(() => {
    open.current = true;
    void price();
    return () => {
      open.current = false;
      // Closing the dialog cancels what has not been sent, even if the wallet signs it later.
      walletPrompt.current?.abort();
    };
  }, []);

  return { step, price: () => void price(), sign, checkAgain };
}
