import { checkResult } from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import type { Stage } from '../../stage';
import {
  cardOf,
  type Cast,
  describe,
  gainFrom,
  type Holder,
  holds,
  HOUR,
  MINUTE,
  units,
} from './cast';

const { FieldKind } = zodiac;

export async function arena(stage: Stage, cast: Cast): Promise<void> {
  const { trine } = stage;
  const { alice, bob, carol, dave } = cast;
  stage.scene('Four cards take the field');
  for (const player of [alice, bob, carol]) {
    await stage.act(player.name, zodiac.joinField(trine, { ...player, field: FieldKind.Willful }));
  }
  await stage.refused(
    'Dave, at the Master field,',
    'OutOfBand',
    zodiac.joinField(trine, { ...dave, field: FieldKind.Master }),
  );
  await stage.act(dave.name, zodiac.joinField(trine, dave));
  await stage.act(carol.name, zodiac.shieldCard(trine, carol));
  await stage.refused('Leaving at once', 'LeaveTooSoon', zodiac.leaveField(trine, bob));

  stage.scene('Dave is alone in the Primary field');
  await stage.act(dave.name, zodiac.makeChallenge(trine, dave));
  await skipToDraw(stage, dave);
  stage.check('there is no fight', (await settled(stage, dave)).fight.__option, 'None');
  const { gain } = await gainFrom(stage, dave, zodiac.claimCredit(trine, dave));
  stage.check('his fee comes back', gain, units(trine, 10));

  await stage.skip(6 * HOUR);
  await fight(stage, cast);

  stage.scene('Everyone goes home');
  await stage.refused("Alice's second challenge", 'Cooling', zodiac.makeChallenge(trine, alice));
  await stage.refused("Bob's return", 'RejoinTooSoon', zodiac.joinField(trine, bob));
  await stage.skip(HOUR + 10 * MINUTE);
  const rest = [alice, carol, dave];
  for (const player of rest) await stage.act(player.name, zodiac.leaveField(trine, player));
  stage.check(
    'an idle field returns each card at once',
    await Promise.all(rest.map((player) => holds(trine, player))),
    [true, true, true],
  );
}

async function fight(stage: Stage, { alice, bob }: Cast): Promise<void> {
  const { trine, stack } = stage;
  stage.scene('Alice challenges, and Bob tries to dodge');
  const statsOf = async (holder: Holder): Promise<zodiac.Stats> =>
    (await cardOf(trine, holder)).state.stats;
  const before = { challenger: await statsOf(alice), opponent: await statsOf(bob) };
  await stack.stopKeeper();
  await stage.act(alice.name, zodiac.makeChallenge(trine, alice));
  await skipToDraw(stage, alice);
  stage.say('The keeper is down and the round is public, so Bob can work out the result.');
  await stage.act(bob.name, zodiac.shieldCard(trine, bob));
  await stage.act(bob.name, zodiac.drink(trine, bob));
  await stage.act(bob.name, zodiac.leaveField(trine, bob));
  stage.check("Bob's card waits for the fight", await holds(trine, bob), false);

  await stack.startKeeper();
  stage.say('The keeper is back.');
  const record = await settled(stage, alice);
  if (record.fight.__option === 'None') throw new Error('Alice found no opponent.');
  const { duel, opponentMint } = record.fight.value;
  stage.check("Carol's shield came in time and Bob's did not: he is drawn", opponentMint, bob.mint);
  stage.check(
    'his late drink does not count in the fight',
    [duel.challengerBefore, duel.opponentBefore],
    [before.challenger, before.opponent],
  );

  const sides = [
    { name: alice.name, was: duel.challengerBefore, is: duel.challengerAfter },
    { name: bob.name, was: duel.opponentBefore, is: duel.opponentAfter },
  ] as const;
  const [winner, loser] = duel.challengerWon ? sides : [sides[1], sides[0]];
  stage.say(
    `${winner.name}'s ${describe(winner.was)} beats ${loser.name}'s ${describe(loser.was)}.`,
  );
  const stake = loser.was.attackMilli;
  stage.check(
    "the winner gains 12% of the loser's attack, and the loser loses 10%",
    [winner.is.attackMilli - winner.was.attackMilli, stake - loser.is.attackMilli],
    [(stake * 12n) / 100n, stake / 10n],
  );
  const [result] = await checkResult(trine, record.signature);
  stage.check(
    "the beacon's round gives the same fight here",
    [result?.randomness.verified, result?.ok],
    [true, true],
  );

  await stage.until("the keeper to finish Bob's exit", () => holds(trine, bob));
  stage.check(
    "the keeper returns Bob's card, and now the drink counts",
    (await statsOf(bob)).attackMilli,
    (duel.opponentAfter.attackMilli * 101n) / 100n,
  );
}

async function skipToDraw({ trine, stack }: Stage, { signer }: Holder): Promise<void> {
  const [challenge] = await zodiac.findChallenges(trine, signer.address);
  if (challenge) await stack.skipTo(challenge.data.draw.readyAt);
}

async function settled(stage: Stage, holder: Holder): Promise<zodiac.FightRecord> {
  const { address } = await zodiac.fetchCard(stage.trine, holder.mint);
  return stage.until(
    'the keeper to settle the challenge',
    async () => (await zodiac.fetchFights(stage.trine, { address, depth: 3 }))[0],
  );
}
