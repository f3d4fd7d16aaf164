import { getBurnInstruction } from '@solana-program/token';
import { type Address, generateKeyPairSigner, type KeyPairSigner } from '@solana/kit';
import * as sdk from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import { expect } from 'vitest';
import { finish, post, roundOf } from './draws';
import type { Sweep } from './sweep';

const game = 'modragon';

/** What belongs to no one game. `signer` holds the Zodiac card `spare`. */
export async function sharedStory(sweep: Sweep, signer: KeyPairSigner, spare: Address) {
  const { trine, stack, read, act } = sweep;
  const wallet = signer.address;
  const mst = sdk.tokenBySymbol(trine, 'MST');
  const { card } = zodiac.accounts;
  const { address } = await read(sdk.fetchNft, zodiac.CARD, spare);

  await read(sdk.chainTime);
  await read(sdk.chainClock);
  await sweep.run(sdk.publicClusterOf, () => sdk.publicClusterOf(trine.rpc));
  await read(sdk.fetchRawAccounts, Array<Address>(121).fill(address));
  await read(sdk.fetchAccounts, card, [address, wallet]);
  await read(sdk.fetchMaybeAccount, card, address);
  await read(sdk.fetchAccount, card, address);
  await read(sdk.findAccounts, card);
  await read(sdk.fetchNfts, zodiac.CARD, [spare, wallet]);
  await read(sdk.walletNfts, zodiac.CARD, wallet);
  await sweep.run(sdk.ownedNfts, () =>
    sdk.ownedNfts(trine, zodiac.CARD, wallet, sdk.findAccounts(trine, card, { owner: wallet })),
  );
  await read(sdk.fetchToken, spare);
  await read(sdk.fetchMint, mst.address);
  await read(sdk.solBalance, wallet);
  await read(sdk.tokenBalance, wallet, mst);
  await read(sdk.vaultBalance, await read(sdk.requireBalance, wallet, mst, 1n));
  await read(sdk.findTokenAccounts, wallet, mst.address);
  await read(sdk.receivingAccount, signer, wallet, mst);
  await act(sdk.mintTokens, { signer: stack.authority, token: mst, to: wallet, amount: 1n });
  await act(sdk.refreshUri, { game: 'zodiac', signer, mint: spare });
  await read(sdk.createCollection, { game, signer });

  const listing = await zodiac.listCard(trine, { signer, mint: spare, price: 1_000_000n });
  await sweep.run(sdk.prepare, () => listing.cost());
  await read(sdk.explainCost, listing, await listing.cost());
  const prop = () => zodiac.buyProps(trine, { signer, prop: zodiac.Prop.Cradle });
  const both = sdk.combine(trine, listing, await prop());
  const { signature } = await sweep.run(sdk.combine, () => both.send({ maxLamports: 10n ** 9n }), {
    gist: ({ events }) => events,
  });
  const first = { payer: signer, instructions: (await prop()).instructions };
  const sequel = {
    ...first,
    instructions: [...first.instructions, ...first.instructions],
    computeUnits: 200_000,
  };
  const inOrder = () => sdk.sendInOrder(trine, first, [sequel]);
  expect(await sweep.run(sdk.sendInOrder, inOrder, { gist: ({ length }) => length })).toHaveLength(
    2,
  );
  await read(sdk.confirm, signature);
  await read(sdk.fetchEvents, signature);
  await sweep.run(sdk.readEvents, () => sdk.readEvents(trine, signature), {
    admits: ({ unreadable }) => unreadable?.kind === 'rpc',
  });

  await drawsStory(sweep, signer);
  const tasks = (await read(sdk.listDue, wallet)).filter((due) => due.kind !== 'reminder');
  const batch = await sweep.run(sdk.planBatch, () => sdk.planBatch(trine, { signer, tasks }), {
    gist: ({ parts, refused }) => [parts.map(({ labels }) => labels), refused],
  });
  expect(batch.parts).not.toEqual([]);
  await governanceStory(sweep, signer);
  await brandingStory(sweep, signer);
}

async function drawsStory(sweep: Sweep, signer: KeyPairSigner) {
  const { trine, read, act, refused } = sweep;
  async function newDraw() {
    const buying = await modragon.buyEgg(trine, { signer, sale: 0 });
    await buying.send();
    return modragon.hatchDraw(trine, await modragon.fetchCreature(trine, buying.mint))!;
  }
  const pending = await newDraw();
  const { provider } = pending.draw;
  const signed = await roundOf(sweep, pending);
  const { round } = signed;
  await read(sdk.drawStatus, pending);
  await read(sdk.fetchProvider, game);
  await refused('DrawCannotMove', sdk.moveDraw, { signer, pending });
  await act(sdk.postRound, { game, signer, ...signed });
  await read(sdk.findPostedRounds, game, signer.address);
  const posted = await read(sdk.fetchPostedRound, game, provider, round);
  const { events } = await act(sdk.settleReadyDraw, { signer, pending, round: posted!.address });
  await read(
    sdk.checkEvent,
    events.find(({ name }) => name === 'Hatched')!,
  );
  await act(sdk.closeRound, { game, signer, provider, round });

  // This one fetches its round and posts it too.
  const whole = await newDraw();
  await roundOf(sweep, whole);
  await sweep.run(sdk.finishDraw, () => sdk.finishDraw(trine, { signer, pending: whole }), {
    gist: ({ events }) => events,
  });

  const { address: other } = await generateKeyPairSigner();
  const program = sdk.SWITCHBOARD_PROGRAMS.devnet;
  const source = {
    __kind: 'Switchboard',
    program,
    queue: other,
    operator: signer.address,
  } as const;
  await act(sdk.registerProvider, { game, signer, source });
  const last = await newDraw();
  const draw = {
    ...last.draw,
    provider: await sdk.providerAddress(trine, game, source),
    binding: { __kind: 'Bound', account: other, seedSlot: 0n },
  } as sdk.Draw;
  await post(sweep, signer, last);
  const misnamed = { signer, pending: { ...last, draw } };
  await refused('WrongProvider', sdk.bindDraw, { ...misnamed, randomness: other });
  await refused('WrongProvider', sdk.fulfilDraw, misnamed);
}

async function governanceStory({ stack, read, act, refused }: Sweep, heir: KeyPairSigner) {
  const studio = { game, signer: stack.authority } as const;
  await read(sdk.fetchConfig, game);
  await read(sdk.fetchMaybeConfig, game);
  await act(sdk.announceSettings, studio);
  await read(sdk.fetchProposal, game);
  await refused('SettingsNotDue', sdk.applySettings, studio);
  await act(sdk.cancelSettings, studio);
  await act(sdk.setPaused, { ...studio, paused: false });
  await act(sdk.nominateAuthority, { ...studio, nominee: heir.address });
  await act(sdk.acceptAuthority, { game, signer: heir });
}

/** `signer` is the game's authority. */
async function brandingStory({ trine, read, act, refused }: Sweep, signer: KeyPairSigner) {
  const { branding: standing } = (await sdk.fetchConfig(trine, game)).data;
  const branding = sdk.decodeBranding(standing);
  await refused('CollectionExists', sdk.initializeBranding, { game, signer, branding });
  const buying = await modragon.buyEgg(trine, { signer, sale: 0 });
  await buying.send();
  const { mint } = buying;
  await (await sdk.setPaused(trine, { game, signer, paused: true, reason: 'Upkeep' })).send();
  await read(sdk.fetchStudioNotices, game);
  await (await sdk.setPaused(trine, { game, signer, paused: false })).send();

  await act(sdk.refreshNft, { game, signer, mint });
  await act(stargrid.labelToken, { signer, element: stargrid.Element.Water });
  await read(sdk.findStaleNfts, game);
  const refresh = async () => (await sdk.refreshNft(trine, { game, signer, mint })).instructions;
  await act(sdk.refreshNfts, { signer, nfts: [{ mint, stale: ['uri'], refresh }] });

  const account = await sdk.tokenAccount(signer.address, sdk.nftToken(mint));
  const burn = getBurnInstruction({ account, mint, authority: signer, amount: 1 });
  await sdk.actionOf(trine, signer, 'Burn', burn).send();
  expect(await read(modragon.findBurnedEggs)).toEqual([mint]);
  await act(modragon.closeBurnedEgg, { signer, mint });
}

/** `signer` has assets in MODragon, and each of `others` in another game. */
export async function exitStory(sweep: Sweep, signer: KeyPairSigner, others: readonly Address[]) {
  const { trine, read } = sweep;
  await finish(sweep, signer, await modragon.fetchWalletDraws(trine, signer.address));
  for (const wallet of [signer.address, ...others]) await read(sdk.listExitSteps, wallet);
  await sweep.run(sdk.recoverDeployment, () =>
    sdk.recoverDeployment({ rpc: trine.rpc, wallet: others[0], relays: trine.relays }),
  );
  await sweep.run(sdk.runExit, () => sdk.runExit(trine, { signer, games: [game] }), {
    gist: ({ done, failed }) => [done.map(({ step }) => step.id), failed],
    resumable: true,
    // After a step fails, the recording goes on as though it had not, so `done` cannot be compared.
    admits: ({ failed }) => failed.every(({ error }) => error.kind === 'rpc'),
  });
}
