import type { Address } from '@solana/kit';
import {
  type Action,
  beaconOf,
  fetchConfig,
  fetchProvider,
  fetchRawAccounts,
  fulfilDraw,
  isRefusal,
  moveDraw,
  type PendingDraw,
  postRound,
  prepare,
  programOf,
  roundAddress,
  rules,
} from '@trine/sdk';

import type { KeeperContext } from './context';
import type { Task } from './job-runner';

type Step = Omit<Task, 'foundAt'>;

/** The next step of each draw that is due. Draws on one round share the step that posts it. */
export async function drawSteps(
  context: KeeperContext,
  draws: readonly PendingDraw[],
  now: bigint,
): Promise<Step[]> {
  const due = draws.filter(({ draw }) => draw.readyAt <= now);
  if (due.length === 0) return [];
  const posted = await postedRounds(context, due);
  const moveBefore = now - rules.moveAfterSecs();
  const steps = new Map<string, Step>();
  const heldQueues = new Set<string | undefined>();

  for (const pending of startingFrom(context.signer.address, draws)) {
    const { binding, readyAt } = pending.draw;
    const round = posted.get(roundKey(pending));
    const ready = readyAt <= now && (round !== undefined || binding.__kind === 'Revealed');
    const next: Step[] = [];
    if (ready) {
      if (!heldQueues.has(pending.queue)) next.push(settleStep(context, pending, round));
    } else {
      if (pending.queue !== undefined) heldQueues.add(pending.queue);
      if (readyAt > now) continue;
      if (binding.__kind === 'Round') next.push(postStep(context, pending, binding.round));
      if (binding.__kind === 'Bound') next.push(fulfilStep(context, pending));
      if (readyAt <= moveBefore) next.push(moveStep(context, pending));
    }
    for (const step of next) steps.set(step.id, step);
  }
  return [...steps.values()];
}

/** Two keepers that start at different addresses rarely pay for the same draw. Queues keep their order. */
function startingFrom(start: Address, draws: readonly PendingDraw[]): PendingDraw[] {
  const key = ({ address, queue }: PendingDraw): string =>
    queue === undefined ? `${address < start ? 2 : 1}${address}` : '0';
  return draws.toSorted((a, b) => Number(key(a) > key(b)) - Number(key(a) < key(b)));
}

/** Names the round that a draw waits for, or is empty under Switchboard. */
export function roundKey({ draw: { provider, binding } }: PendingDraw): string {
  return binding.__kind === 'Round' ? `${provider}/${binding.round}` : '';
}

export async function send({ signal }: KeeperContext, action: Action): Promise<string> {
  return (await action.send({ abortSignal: signal })).signature;
}

async function postedRounds(
  { trine, game }: KeeperContext,
  due: readonly PendingDraw[],
): Promise<Map<string, Address>> {
  const wanted = new Map<string, Address>();
  for (const pending of due) {
    const { provider, binding } = pending.draw;
    if (binding.__kind !== 'Round' || wanted.has(roundKey(pending))) continue;
    wanted.set(roundKey(pending), await roundAddress(trine, game, provider, binding.round));
  }
  const accounts = await fetchRawAccounts(trine, [...wanted.values()]);
  // Anyone can send lamports to a round's address, so existing proves nothing.
  const program = programOf(trine, game);
  return new Map([...wanted].filter((_, at) => accounts[at]?.programAddress === program));
}

function settleStep(
  context: KeeperContext,
  pending: PendingDraw,
  round: Address | undefined,
): Step {
  const { trine, signer } = context;
  return {
    id: `settle ${pending.address}`,
    queue: pending.queue,
    async run() {
      const instructions = await pending.settle(signer, round);
      return send(context, prepare(trine, { label: pending.label, payer: signer, instructions }));
    },
  };
}

function postStep(
  context: KeeperContext,
  { draw: { provider } }: PendingDraw,
  round: bigint,
): Step {
  const { trine, game, signer, relays, signal } = context;
  return {
    id: `post round ${round} of ${provider}`,
    async run() {
      const { source } = (await fetchProvider(trine, game, provider)).data;
      if (source.__kind !== 'Drand') throw new Error("The draw's provider has no rounds.");
      const signed = await relays.round(beaconOf(source), round, signal);
      return signed && send(context, await postRound(trine, { game, signer, provider, ...signed }));
    },
  };
}

function fulfilStep(context: KeeperContext, pending: PendingDraw): Step {
  const { trine, signer } = context;
  return {
    id: `fulfil ${pending.address}`,
    run: async () =>
      unless('RandomnessNotRevealed', send(context, await fulfilDraw(trine, { signer, pending }))),
  };
}

function moveStep(context: KeeperContext, pending: PendingDraw): Step {
  const { trine, game, signer, relays, signal } = context;
  const { provider, binding } = pending.draw;
  return {
    id: `move ${pending.address}`,
    async run() {
      if ((await fetchConfig(trine, game)).data.shared.provider === provider) return undefined;
      const { source } = (await fetchProvider(trine, game, provider)).data;
      if (source.__kind === 'Drand' && binding.__kind === 'Round') {
        // A round that can still be had decides the draw. Moving it would be a second roll.
        const lookup = relays.round(beaconOf(source), binding.round, signal);
        if (await lookup.catch(() => undefined)) return undefined;
      }
      return unless('DrawCannotMove', send(context, await moveDraw(trine, { signer, pending })));
    },
  };
}

/** Takes one refusal to mean that it is too early. */
function unless(reason: string, sending: Promise<string>): Promise<string | undefined> {
  return sending.catch((error: unknown) => {
    if (isRefusal(error, reason)) return undefined;
    throw error;
  });
}
