import {
  chainTime,
  checkResult,
  fetchMint,
  fetchNfts,
  tokenBalance,
  tokenBySymbol,
} from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import type { Stage } from '../../stage';
import type { Holder } from './cast';

export async function firstHatch(stage: Stage): Promise<Holder> {
  const { trine, stack } = stage;
  const mst = tokenBySymbol(trine, 'MST');

  stage.scene('An egg from the airdrop');
  const { signer, claim } = await stack.newClaimant(1_000n);
  stage.say(`Alice (${signer.address}) has 1,000 MST, and is first in the airdrop's snapshot.`);
  await stage.act('Alice', zodiac.claimAirdrop(trine, { signer, claim }));
  await stage.refused(
    'A second claim',
    'AirdropAlreadyClaimed',
    zodiac.claimAirdrop(trine, { signer, claim }),
  );
  const egg = await zodiac.eggAddress(trine, signer.address);

  stage.scene('Hatching');
  await stage.act(
    'Alice',
    zodiac.incubate(trine, { signer, egg, incubator: zodiac.Incubator.Advanced }),
  );
  await stage.act('Alice', zodiac.cradleEgg(trine, { signer, egg }));
  const pending = zodiac.pendingHatch(trine, await zodiac.fetchEgg(trine, egg));
  if (!pending) throw new Error('The egg is not incubating.');
  stage.say('The egg is bound to a beacon round that does not exist yet.');
  await stage.skip(pending.draw.readyAt - (await chainTime(trine)));
  const mint = await zodiac.cardMintAddress(trine, egg);
  const card = await stage.until(
    'the hatch',
    async () => (await fetchNfts(trine, zodiac.CARD, [mint]))[0],
  );
  const { stats } = card.data.state;
  stage.say(
    'The keeper fetches the round over HTTP, the program verifies it, and the egg hatches:',
  );
  stage.say(
    `a ${zodiac.cardName(stats)} with attack ${zodiac.formatAttack(stats.attackMilli)}, mint ${mint}`,
  );

  stage.scene('What the chain holds');
  const cards = await zodiac.walletCards(trine, signer.address);
  stage.check(
    "the card is in Alice's wallet",
    cards.map((held) => held.mint),
    [mint],
  );
  stage.check('its supply is 1', (await fetchMint(trine, mint)).supply, 1n);
  stage.check('the first rank hatches a dragon', zodiac.rules.signName(stats), 'Dragon');
  const grades = [zodiac.Grade.Silver, zodiac.Grade.Platinum];
  stage.check('an advanced incubator gives Silver or Platinum', grades.includes(stats.grade), true);
  stage.check('the egg is gone', await zodiac.findEggs(trine, signer.address), []);
  stage.check(
    'Alice paid 600 MST',
    await tokenBalance(trine, signer.address, mst),
    400n * 10n ** BigInt(mst.decimals),
  );
  const [hatch] = await stage.until('the transaction', async () => {
    const history = await trine.rpc
      .getSignaturesForAddress(mint, { commitment: 'confirmed' })
      .send();
    return history.length > 0 && history.filter(({ err }) => !err);
  });
  const [result] = await checkResult(trine, hatch?.signature ?? '');
  stage.check("the beacon's signature verifies here too", result?.randomness.verified, true);
  stage.check('the rules give the same card from it', result?.ok, true);
  return { name: 'Alice', signer, mint };
}
