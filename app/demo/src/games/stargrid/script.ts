import { type Address, isNone, type TransactionSigner } from '@solana/kit';
import {
  announceSettings,
  type Action,
  applySettings,
  formatAmount,
  formatTokens,
  NOBODY,
  tokenBalance,
} from '@trine/sdk';
import * as stargrid from '@trine/sdk/stargrid';
import type { Stage } from '../../stage';
import { arrive, type Arrival, WEEK } from './newcomer';

const { Attribute, Element, Role } = stargrid;

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

interface Actor extends Arrival {
  readonly name: string;
  readonly wallet: Address;
  readonly counter: Address;
  act(action: Promise<Action>): ReturnType<Stage['act']>;
}

type Cast = Record<'alice' | 'bob' | 'carol', Actor>;

export async function demo(stage: Stage): Promise<void> {
  stage.scene('Three players stake liquidity and found planets');
  const cast = {
    alice: await enter(stage, 'Alice', {
      element: Element.Water,
      counters: 1,
      hex: { q: 0, s: 0 },
    }),
    bob: await enter(stage, 'Bob', { element: Element.Earth, counters: 1, hex: { q: 1, s: 0 } }),
    carol: await enter(stage, 'Carol', {
      element: Element.Water,
      counters: 2,
      hex: { q: 0, s: 1 },
    }),
  };
  await produce(stage, cast);
  await markAndAlly(stage, cast);
  await fight(stage, cast);
  await unstake(stage, cast);

  stage.scene('The books');
  for (const { tokens, vaultHolds, vaultOwes, minted, cap } of await stargrid.fetchSolvency(
    stage.trine,
  )) {
    stage.check(
      `the ${tokens.lp.symbol} vault holds and owes nothing`,
      [vaultHolds, vaultOwes],
      [0n, 0n],
    );
    stage.check(
      `${formatTokens(minted, tokens.produced)} minted is under the cap`,
      minted < cap,
      true,
    );
  }
}

async function enter(stage: Stage, name: string, plan: Omit<Arrival, 'signer'>): Promise<Actor> {
  const signer: TransactionSigner = await stage.stack.newWallet();
  const act: Actor['act'] = (action) => stage.act(name, action);
  const counter = await arrive(stage.trine, act, { ...plan, signer });
  const { owner, marker, occupant } = (await stargrid.fetchCell(stage.trine, plan.hex)) ?? {};
  const wallet = signer.address;
  stage.check(
    `${name} owns, marks and stands on a planet`,
    [owner, marker, occupant],
    [wallet, wallet, wallet],
  );
  return { ...plan, name, signer, wallet, counter, act };
}

function figuresOf(
  stage: Stage,
  { wallet, element }: Actor,
): Promise<stargrid.EconomicInformation> {
  return stargrid.economicInformation(stage.trine, wallet, element);
}

function en(millionths: bigint): string {
  return formatAmount(millionths, 6, { maxDecimals: 3 });
}

async function prepayWeek(stage: Stage, actor: Actor): Promise<void> {
  const { signer, wallet, element } = actor;
  const prepayment = await stargrid.suggestBurn(stage.trine, wallet, { element, periods: WEEK });
  await actor.act(stargrid.prepay(stage.trine, { signer, prepayment }));
}

async function produce(stage: Stage, { alice }: Cast): Promise<void> {
  const { trine, stack } = stage;
  stage.scene('They produce for days, and level up');
  stage.say('So that this story has a fight, the studio gives every new role to a raider.');
  const studio = { game: 'stargrid', signer: stack.authority } as const;
  await stage.act(
    'The studio',
    announceSettings(trine, { ...studio, settings: { raiderBps: 10_000 } }),
  );
  await stage.skip(DAY);
  await stage.act('The studio', applySettings(trine, studio));

  const first = (await figuresOf(stage, alice)).current.production;
  if (!first) throw new Error('Alice should be producing in period 1.');
  stage.check(
    "Alice's EN(D), EN(C) and EN(P) are 2.99, 0.894 and 0.894",
    [first.enD, first.enC, first.enP].map(en),
    ['2.99', '0.894', '0.894'],
  );
  await stage.skip(5 * DAY);
  const { data } = await stage.until("the keeper to settle and draw Alice's role", async () => {
    const counter = await stargrid.fetchCounter(trine, alice.counter);
    return counter.data.state.role === Role.Raider && counter;
  });
  stage.check(
    'five full periods made her Counter a raider of capacity 12.5',
    data.state.size,
    12_500_000n,
  );
  await alice.act(stargrid.improveCounter(trine, { ...alice, attribute: Attribute.Attack }));
  await withdrawAll(stage, alice);
}

async function withdrawAll(stage: Stage, actor: Actor): Promise<void> {
  const { trine } = stage;
  const { produced } = stargrid.elementTokens(trine, actor.element);
  const owed = (await figuresOf(stage, actor)).user.withdrawable[
    stargrid.elementKey(actor.element)
  ];
  const before = await tokenBalance(trine, actor.wallet, produced);
  await actor.act(stargrid.withdraw(trine, actor));
  stage.check(
    `${actor.name} received the ${formatTokens(owed, produced)} quoted`,
    (await tokenBalance(trine, actor.wallet, produced)) - before,
    owed,
  );
}

async function markAndAlly(stage: Stage, { alice, bob, carol }: Cast): Promise<void> {
  const { trine } = stage;
  stage.scene('A mark and an alliance');
  await carol.act(stargrid.foundPlanet(trine, { signer: carol.signer, path: [{ q: -1, s: 2 }] }));
  const before = (await figuresOf(stage, alice)).planets.mineNext;
  await alice.act(stargrid.markPlanet(trine, { signer: alice.signer, path: [carol.hex] }));
  const gained = (await figuresOf(stage, alice)).planets.mineNext - before;
  stage.check(`Alice gains ${en(gained)}, a fifth of the planet's 6.504`, en(gained * 5n), '6.504');
  await alice.act(
    stargrid.setTrust(trine, { signer: alice.signer, other: carol.wallet, approved: true }),
  );
  await carol.act(
    stargrid.setTrust(trine, { signer: carol.signer, other: alice.wallet, approved: true }),
  );
  await prepayWeek(stage, alice);
  await prepayWeek(stage, bob);
  await stage.skip(DAY);
  await stage.refused(
    'Alice',
    'Allied',
    stargrid.startAttack(trine, { signer: alice.signer, target: carol.wallet }),
  );
}

async function fight(stage: Stage, { alice, bob }: Cast): Promise<void> {
  const { trine } = stage;
  stage.scene('Alice raids Bob');
  let blows = 0;
  while ((await stargrid.fetchCell(trine, bob.hex))?.occupant !== NOBODY && blows < 2) {
    const attack = (): Promise<Action> =>
      stargrid.startAttack(trine, { signer: alice.signer, target: bob.wallet });
    if (blows > 0) {
      await stage.refused('Alice', 'AtPeace', attack());
      await stage.skip(MINUTE);
    }
    await alice.act(attack());
    await stage.skip(HOUR);
    await stage.until(
      'the keeper to land the blow',
      async () => !(await stargrid.fetchPendingAttack(trine, bob.wallet)),
    );
    blows += 1;
  }
  const { player } = await stargrid.fetchStanding(trine, bob.wallet);
  stage.check(
    `Bob is off the map after ${blows} of Alice's blows of 50, or 100 if critical`,
    isNone(player.data.state.session),
    true,
  );
  const [loot, kept] = [
    (await figuresOf(stage, alice)).user.onHold,
    (await figuresOf(stage, bob)).user.onHold,
  ];
  stage.check(
    "Alice holds a tenth of Bob's unburned bDARK, and he keeps eight",
    loot.bdark > 0n && kept.bdark / 8n === loot.bdark,
    true,
  );
  await withdrawAll(stage, bob);
}

async function unstake(stage: Stage, { alice, bob, carol }: Cast): Promise<void> {
  const { trine } = stage;
  const stakeOf = async ({ signer, wallet }: Actor): Promise<stargrid.OfStake> => ({
    signer,
    stake: await stargrid.stakeAddress(trine, wallet, 0),
  });

  stage.scene('Bob burns his Counter for its stake');
  await bob.act(stargrid.reclaimCounter(trine, bob));
  await bob.act(stargrid.unstakeByBurn(trine, { ...(await stakeOf(bob)), counter: bob.counter }));

  stage.scene("Alice's Counter reaches level 8");
  await stage.refused(
    'Alice',
    'BelowRefundLevel',
    stargrid.unstakeByLevel(trine, await stakeOf(alice)),
  );
  for (let week = 0; week < 5; week++) {
    await prepayWeek(stage, alice);
    await stage.skip(WEEK * DAY);
  }
  await alice.act(stargrid.logOut(trine, alice));
  await alice.act(stargrid.unstakeByLevel(trine, await stakeOf(alice)));
  await withdrawAll(stage, alice);

  stage.scene('Carol waits out the 90 days');
  await stage.refused('Carol', 'StakeLocked', stargrid.unstakeByTime(trine, await stakeOf(carol)));
  await stage.skip(48 * DAY);
  await carol.act(stargrid.unstakeByTime(trine, await stakeOf(carol)));
  await withdrawAll(stage, carol);

  stage.scene('All three take their liquidity out of the pools');
  for (const actor of [alice, bob, carol]) {
    const lp = await tokenBalance(
      trine,
      actor.wallet,
      stargrid.elementTokens(trine, actor.element).lp,
    );
    await actor.act(stargrid.removeLiquidity(trine, { ...actor, lp }));
    stage.check(
      `${actor.name} has no stake left`,
      await stargrid.fetchStakes(trine, actor.wallet),
      [],
    );
  }
}
