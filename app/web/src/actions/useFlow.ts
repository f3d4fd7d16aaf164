import { type Cost, type PartOutcome, formatCost } from '@trine/sdk';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { catchUp, useSite } from '../chain';
import { reasonFor, toast } from '../kit';
import { useWalletState } from '../wallet';
import {
  type InFlight,
  followUp,
  forget,
  inFlight,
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
  /** `retry`, without the sponsor. */
  payAlone: () => void;
  sign: (priced: Priced) => void;
  checkAgain: (sent: InFlight) => void;
}

/** The last reason for paying alone that the player has seen and accepted. */
let accepted: string | undefined;

/** Under a session the click is enough, unless there is something to read first. */
function goesAtOnce({ title, warning }: ActionRequest, priced: Priced): boolean {
  const { silent, batch, unsponsored = accepted } = priced;
  const repeats = inFlight().some((sent) => sent.title === title);
  return silent && !warning && !repeats && batch.refused.length === 0 && unsponsored === accepted;
}

/** One action from its cost to its verdict. A player who closes the dialog hears the verdict as a toast. */
export function useFlow(first: ActionRequest, close: () => void): Flow {
  const site = useSite();
  const { trine } = site;
  const keys = useWalletState();
  const alone = useRef(false);
  const [request, setRequest] = useState(first);
  const [step, setStep] = useState<Step>({ name: 'pricing' });
  const open = useRef(true);
  const lastCost = useRef<Cost>(undefined);
  const walletPrompt = useRef<AbortController>(undefined);
  const { title } = request;

  /** A retry is always shown first, since its figures may have changed since the click. */
  async function price(wanted: ActionRequest, clicked = false): Promise<void> {
    try {
      const features = { ...site.features, sponsor: site.features.sponsor && !alone.current };
      const priced = await priceRequest({ ...site, features }, keys, wanted);
      setStep({ name: 'review', priced, earlier: lastCost.current });
      lastCost.current = priced.batch.cost;
      if (clicked && open.current && goesAtOnce(wanted, priced)) await sign(priced, true);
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

  /** `unseen` is a cost that the player was not shown. */
  async function succeed(unseen?: Cost): Promise<void> {
    await catchUp(VERDICT_WAIT_MS);
    toast(`Confirmed: ${title}${unseen ? `. Your pass ${formatCost(unseen)}.` : ''}`);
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

  async function sign(priced: Priced, atOnce = false): Promise<void> {
    accepted = priced.unsponsored ?? accepted;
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

    if (errors.length === 0) return succeed(atOnce ? priced.batch.cost : undefined);
    if (outcomes.length === 1 || (errors.length === outcomes.length && undecided.length === 0))
      return fail(errors[0], sent.at(-1));
    await catchUp(VERDICT_WAIT_MS);
    setStep({ name: 'partial', outcomes });
    if (!open.current) toast(`${title}: only a part is done. ${reasonFor(errors[0])}`, 'bad');
  }

  function checkAgain(sent: InFlight): void {
    setStep({ name: 'pending' });
    followUp(trine, sent).then(
      () => succeed(),
      (error: unknown) => fail(error, sent),
    );
  }

  // React may run an effect twice, and a second start could send a second transaction.
  const started = useRef(false);
  const start = useEffectEvent(() => {
    if (!started.current) void price(first, true);
    started.current = true;
  });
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
    payAlone: () => {
      alone.current = true;
      void retry();
    },
    sign: (priced) => void sign(priced),
    checkAgain,
  };
}
