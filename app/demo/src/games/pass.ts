import { type Address, generateKeyPairSigner } from '@solana/kit';
import {
  type Action,
  formatSol,
  isRefusal,
  solBalance,
  sponsored,
  tokenBalance,
  tokenBySymbol,
  transferTokens,
} from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import * as pass from '@trine/sdk/pass';
import { connectSponsor, fetchSponsorSpending, type ServerSponsor } from '@trine/sdk/sponsor';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import type { Stage } from '../stage';
import { hatched, SALE } from './modragon';
import { arrive } from './stargrid/newcomer';
import { cardOf, hatchAll, idleLots } from './zodiac/cast';

const DAY = 86_400;
const NAME = 'Nia';

interface Player {
  readonly signer: pass.PassSigner;
  readonly passkey: pass.SoftwarePasskey;
}

/** A player with no wallet and no SOL plays all three games, and leaves with a recovery file. */
export async function passDemo(stage: Stage): Promise<void> {
  const { trine, stack } = stage;
  const sponsor = await connectSponsor(stack.url);
  if (!sponsor) throw new Error('The server has no sponsor.');
  const { address } = sponsor;
  const before = await solBalance(trine, address);

  async function billed<T>(play: () => Promise<T>): Promise<T> {
    const held = await solBalance(trine, address);
    const result = await play();
    stage.say(`The sponsor paid ${formatSol(held - (await solBalance(trine, address)))}.`);
    return result;
  }
  const player = await billed(() => enter(stage, sponsor));
  const dragon = await billed(() => breeder(stage, player));
  const card = await billed(() => collector(stage, player));
  await billed(() => pilot(stage, player));
  await billed(() => nextDay(stage, player, dragon, card));
  await billed(() => airdropped(stage, sponsor));

  stage.scene("The sponsor's books");
  const { days = [] } = (await fetchSponsorSpending(stack.url)) ?? {};
  const paid = before - (await solBalance(trine, address));
  const charged = days.reduce((sum, { lamports }) => sum + lamports, 0n);
  stage.check(`it has counted the ${formatSol(paid)} that left its key`, charged, paid);

  await leave(stage, player, dragon);
}

async function prompts<T>(
  stage: Stage,
  { passkey }: Player,
  [expected, claim]: [number, string],
  play: () => Promise<T>,
): Promise<T> {
  const before = passkey.prompts;
  const result = await play();
  stage.check(claim, passkey.prompts - before, expected);
  return result;
}

async function enter(stage: Stage, sponsor: ServerSponsor): Promise<Player> {
  const { trine, stack } = stage;
  stage.scene(`${NAME} has no wallet and no SOL, and makes a pass with a passkey`);
  const passkey = pass.softwarePasskey('localhost');
  const session = await generateKeyPairSigner();
  const address = await pass.passAddress(trine, passkey.key);
  const signer = await pass.passSigner(trine, { pass: address, owner: passkey, session, sponsor });
  const player = { signer, passkey };
  // Eggs take days to hatch.
  const terms = { ...pass.suggestedTerms(trine), seconds: 30 * DAY };
  for (const line of pass.describeTerms(terms)) stage.say(line);
  const opening = { signer, owner: passkey.key, session: { key: session.address, terms } };
  await prompts(stage, player, [1, 'one approval opened the pass and its session'], () =>
    stage.act(NAME, pass.createPass(trine, opening)),
  );
  const faucet = await fetch(`${stack.url}/api/faucet`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ wallet: address, tokensOnly: true }),
  });
  const { lamports } = (await faucet.json()) as { lamports?: string };
  stage.check('the faucet gives her test tokens, and no SOL', lamports, '0');
  return player;
}

async function breeder(stage: Stage, player: Player): Promise<Address> {
  const { trine, stack } = stage;
  const { signer } = player;
  stage.scene('MODragon: she buys an egg, and stations the dragon');
  return prompts(stage, player, [0, 'that took no prompt'], async () => {
    const purchase = await modragon.buyEgg(trine, { signer, sale: SALE.common });
    await stage.act(NAME, purchase);
    await hatched(stack, [purchase.mint]);
    await stage.act(NAME, modragon.station(trine, { signer, dragon: purchase.mint }));
    return purchase.mint;
  });
}

async function collector(stage: Stage, player: Player): Promise<Address> {
  const { trine, stack } = stage;
  const { signer } = player;
  stage.scene('Zodiac: she wins an egg at auction, and hatches it');
  return prompts(stage, player, [0, 'that took no prompt'], async () => {
    const [number = 0n] = await idleLots(trine, 1);
    await stage.act(NAME, zodiac.placeBid(trine, { signer, number }));
    await stack.skipTo((await zodiac.fetchLot(trine, number)).data.bidding.closesAt);
    const egg = await zodiac.eggAddress(trine, signer.address, number);
    await stage.until('the keeper to close the lot', async () =>
      (await zodiac.findEggs(trine, signer.address)).some(({ address }) => address === egg),
    );
    await stage.act(NAME, zodiac.incubate(trine, { signer, egg, cradle: true }));
    await hatchAll(stack, [egg]);
    const mint = await zodiac.cardMintAddress(trine, egg);
    stage.say(`It hatches a ${zodiac.cardName((await cardOf(trine, { mint })).state.stats)}.`);
    return mint;
  });
}

async function pilot(stage: Stage, player: Player): Promise<void> {
  const { trine } = stage;
  const { signer } = player;
  stage.scene('StarGrid: she stakes, and founds a planet');
  const hex = { q: 0, s: 0 };
  const arrival = { signer, element: stargrid.Element.Water, counters: 1, hex };
  await prompts(stage, player, [2, 'only her two trades on the exchange asked the passkey'], () =>
    arrive(trine, (action) => stage.act(NAME, action), arrival),
  );
  const cell = await stargrid.fetchCell(trine, hex);
  stage.check('the pass owns the planet', cell?.owner, signer.address);
}

async function nextDay(
  stage: Stage,
  player: Player,
  dragon: Address,
  mint: Address,
): Promise<void> {
  const { trine } = stage;
  const { signer } = player;
  stage.scene('Two days later, she collects in all three games');
  await stage.skip(2 * DAY);
  await prompts(stage, player, [0, 'that took no prompt'], async () => {
    await stage.act(NAME, modragon.claimStones(trine, { signer }));
    await stage.act(NAME, modragon.levelUp(trine, { signer, dragon, toLevel: 2 }));
    await stage.act(NAME, zodiac.claimMining(trine, { signer }));
    await stage.act(NAME, stargrid.withdraw(trine, { signer, element: stargrid.Element.Water }));
  });

  stage.scene('Her session key alone can neither sell nor send');
  const thief = await pass.passSigner(trine, { ...signer.keys, owner: undefined });
  const token = tokenBySymbol(trine, 'MST');
  const price = 10n ** BigInt(token.decimals + 3);
  const { address: to } = await generateKeyPairSigner();
  for (const [what, theft] of [
    ['list her card', () => zodiac.listCard(trine, { signer: thief, mint, price })],
    ['send her MST', () => transferTokens(trine, { signer: thief, token, to, amount: 1n })],
  ] as const satisfies [string, () => Promise<Action>][]) {
    const sent = theft().then((action) => action.send());
    stage.check(
      `a thief is refused who tries to ${what}`,
      await sent.then(() => false, isRefusal),
      true,
    );
  }
  await prompts(stage, player, [1, 'selling asks her passkey'], () =>
    stage.act(NAME, zodiac.listCard(trine, { signer, mint, price })),
  );
}

async function airdropped(stage: Stage, sponsor: ServerSponsor): Promise<void> {
  const { trine, stack } = stage;
  stage.scene('Otto has an airdropped wallet with tokens and no SOL');
  const { signer: wallet, claim } = await stack.newClaimant();
  const to = stack.authority.address;
  await (await pass.transferAllSol(trine, { signer: wallet, to })).send();
  stage.check('his wallet is empty', await solBalance(trine, wallet.address), 0n);
  const signer = sponsored(wallet, sponsor);
  await stage.act('Otto', zodiac.claimAirdrop(trine, { signer, claim }));
  const egg = await zodiac.eggAddress(trine, wallet.address);
  await stage.act('Otto', zodiac.incubate(trine, { signer, egg }));
}

async function leave(stage: Stage, player: Player, dragon: Address): Promise<void> {
  const { trine, stack } = stage;
  const { address } = player.signer;
  stage.scene(`${NAME} adds a recovery key, and it works with the server gone`);
  const file = await pass.newRecoveryFile(trine.deployment, address);
  const owner = { kind: 'recovery', address: file.address } as const;
  await stage.act(NAME, pass.addOwner(trine, { signer: player.signer, owner }));
  const wallet = await stack.newWallet(0n);
  await stack.abandon();

  const { signer: key } = await pass.readRecoveryFile(file.text);
  const signer = await pass.passSigner(trine, { pass: address, owner: key, feePayer: wallet });
  const token = tokenBySymbol(trine, 'GEM');
  const held = await tokenBalance(trine, address, token);
  await stage.act(NAME, modragon.recall(trine, { signer, dragon }));
  await pass.emptyPass(trine, { signer, to: wallet.address, onStep: (label) => stage.say(label) });
  const dragons = await modragon.fetchCreatures(trine, wallet.address);
  stage.check(
    'the wallet has her dragon',
    dragons.map(({ mint }) => mint),
    [dragon],
  );
  stage.check('and all her GEM', await tokenBalance(trine, wallet.address, token), held);
}
