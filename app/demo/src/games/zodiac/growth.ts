import * as zodiac from '@trine/sdk/zodiac';
import type { Stage } from '../../stage';
import { cardOf, type Cast, gainFrom, units } from './cast';

export async function growth(stage: Stage, { alice }: Cast): Promise<void> {
  const { trine } = stage;
  stage.scene("Alice's dragon drinks and rises to level 9");
  const { formula } = (await zodiac.fetchState(trine)).config.data.setup.terms;
  const before = (await cardOf(trine, alice)).state.stats;
  await stage.act(alice.name, zodiac.drink(trine, alice));
  await stage.refused('A second drink', 'DrinkTooSoon', zodiac.drink(trine, alice));

  let paid = 0n;
  for (let level = 1; level < 9; level++) {
    paid -= (await gainFrom(stage, alice, zodiac.upgradeCard(trine, alice))).gain;
  }
  await stage.refused('A tenth level', 'TopLevel', zodiac.upgradeCard(trine, alice));
  stage.check('eight upgrades cost (1 + … + 8) × 12 × 200 MST', paid, units(trine, 86_400));

  const after = (await cardOf(trine, alice)).state.stats;
  stage.check(
    'the drink added 1% to its attack, and the levels nothing',
    after.attackMilli,
    (before.attackMilli * 101n) / 100n,
  );
  const [was, is] = [before, after].map((stats) => zodiac.rules.ceilingMilli(stats, formula));
  stage.check('each level doubled its ceiling', is, (was ?? 0n) * 256n);
}
