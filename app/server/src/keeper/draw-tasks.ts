import type { Address } from '@solana/kit';
import {
  beaconOf,
  drawExpiresAt,
  drawStatus,
  expireDraw,
  fetchAccounts,
  fetchConfig,
  fetchProvider,
  fulfilDraw,
  isRefusal,
  moveDraw,
  type PendingDraw,
  postRound,
  roundAddress,
  rules,
  settleReadyDraw,
} from '@trine/sdk';
import { CATALOGS } from '@trine/sdk/indexed';

import type { KeeperContext } from './context';
import type { FightSettler } from './fights';
import { NEVER, type Task } from './job-runner';
import { lend, send } from './send';

type Step = Omit<Task, 'foundAt'>;

/** A round that is this late is not about to appear. */
const LATE_SECS = 120n;
/** Randomness that is this close is waited for, even by a draw that has expired. */
const WORTH_WAITING_SECS = 3_600n;

/** The next step of each draw that is due. Draws on one round share the step that posts it. */
export async function drawSteps(
  context: KeeperContext,
  draws: readonly PendingDraw[],
  now: bigint,
  fights: FightSettler | undefined,
): Promise<Step[]> {
  const due = draws.filter(({ draw }) => draw.readyAt <= now);
  const posted = await postedRounds(context, due);
  // A little late, so that a node which is behind does not refuse the move as too early.
  const moveBefore = now - rules.moveAfterSecs() - LATE_SECS;
  const steps = new Map<string, Step>();
  const heldQueues = new Set<string | undefined>();
  const runs = new Map<string, Address[]>();

  for (const pending of startingFrom(context.signer.address, draws)) {
    const { binding, readyAt } = pending.draw;
    const round = posted.get(roundKey(pending));
    const ready = readyAt <= now && (round !== undefined || binding.__kind === 'Revealed');
    const next: Step[] = [];
    if (ready) {
      const { address, queue } = pending;
      if (heldQueues.has(queue)) continue;
      const alone = settleStep(context, pending, round);
      if (!fights || queue === undefined) next.push(alone);
      else if (runs.has(queue)) runs.get(queue)?.push(address);
      else {
        const run = [address];
        runs.set(queue, run);
        next.push(runStep(alone, fights, run));
      }
    } else {
      // An expiry with a forfeit is the owner's choice, and never the keeper's.
      const { expiry, queue } = pending;
      const lapsed = expiry && expiry.forfeit === undefined && drawExpiresAt(pending) <= now;
      if (lapsed && !heldQueues.has(queue)) next.push(callOffStep(context, pending));
      if (queue !== undefined) heldQueues.add(queue);
      if (readyAt <= now) {
        const patient = readyAt + LATE_SECS < now;
        if (binding.__kind === 'Round')
          next.push({ ...postStep(context, pending, binding.round), patient });
        if (binding.__kind === 'Bound') next.push({ ...fulfilStep(context, pending), patient });
        if (readyAt <= moveBefore && !lapsed) next.push(moveStep(context, pending));
      }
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

async function postedRounds(
  { trine, reader, game }: KeeperContext,
  due: readonly PendingDraw[],
): Promise<Map<string, Address>> {
  const wanted = new Map<string, Address>();
  for (const pending of due) {
    const { provider, binding } = pending.draw;
    if (binding.__kind !== 'Round' || wanted.has(roundKey(pending))) continue;
    wanted.set(roundKey(pending), await roundAddress(trine, game, provider, binding.round));
  }
  const { round } = CATALOGS[game].accounts;
  const accounts = await reader.read((it) => fetchAccounts(it, round, [...wanted.values()]));
  return new Map([...wanted].filter((_, at) => accounts[at]));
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
    run: async () => send(context, await settleReadyDraw(trine, { signer, pending, round })),
  };
}

/** Settles a field's ready fights together, or failing that, the first. */
function runStep(first: Step, fights: FightSettler, run: readonly Address[]): Step {
  return {
    ...first,
    async run() {
      const settled = run.length > 1 ? await fights.settle(run) : 0;
      return settled > 0 ? `${settled} fights from this one on` : first.run();
    },
  };
}

function postStep(
  context: KeeperContext,
  { draw: { provider } }: PendingDraw,
  round: bigint,
): Step {
  const { trine, reader, game, signer, relays, signal } = context;
  return {
    id: `post round ${round} of ${provider}`,
    async run() {
      const { source } = (await reader.read((it) => fetchProvider(it, game, provider))).data;
      if (source.__kind !== 'Drand') throw new Error("The draw's provider has no rounds.");
      const signed = await relays.round(beaconOf(source), round, signal);
      return signed && lend(context, await postRound(trine, { game, signer, provider, ...signed }));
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
    patient: true,
    async run() {
      if ((await fetchConfig(trine, game)).data.shared.provider === provider) return undefined;
      const { source } = (await fetchProvider(trine, game, provider)).data;
      if (source.__kind === 'Drand' && binding.__kind === 'Round') {
        // A round that can still be had decides the draw. Moving it would be a second roll.
        const lookup = relays.round(beaconOf(source), binding.round, signal);
        if (await lookup.catch(() => undefined)) return undefined;
      }
      const moving = send(context, await moveDraw(trine, { signer, pending }));
      return moving.catch((error: unknown) => {
        // Its provider has posted a later round, or it is too near its expiry. Neither passes.
        if (isRefusal(error, 'DrawCannotMove', 'RandomnessTooLate')) return NEVER;
        throw error;
      });
    },
  };
}

/** Ends an expired draw between two players, unless it can still be settled. */
function callOffStep(context: KeeperContext, pending: PendingDraw): Step {
  const { trine, signer } = context;
  return {
    id: `call off ${pending.address}`,
    queue: pending.queue,
    patient: true,
    async run() {
      if (!(await lacksRandomness(context, pending))) return undefined;
      return send(context, await expireDraw(trine, { signer, pending }));
    },
  };
}

/** Throws if that cannot be told. A relay that fails may have the round all the same. */
async function lacksRandomness(context: KeeperContext, pending: PendingDraw): Promise<boolean> {
  const { trine, game, signer, relays, signal } = context;
  const status = await drawStatus(trine, pending);
  switch (status.step) {
    case 'ready':
      return false;
    case 'waiting':
      return status.secondsLeft > WORTH_WAITING_SECS;
    case 'needs-binding':
      return true;
    case 'needs-reveal':
      return (await fulfilDraw(trine, { signer, pending })).cost().then(
        () => false,
        (error: unknown) => {
          if (isRefusal(error)) return true;
          throw error;
        },
      );
    case 'needs-round': {
      const { source } = (await fetchProvider(trine, game, pending.draw.provider)).data;
      return source.__kind === 'Drand' && relays.allLack(beaconOf(source), status.round, signal);
    }
  }
}

/** Takes one refusal to mean that it is too early. */
function unless(reason: string, sending: Promise<string>): Promise<string | undefined> {
  return sending.catch((error: unknown) => {
    if (isRefusal(error, reason)) return undefined;
    throw error;
  });
}
