import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { getTransferSolInstruction } from '@solana-program/system';
import {
  type Address,
  createKeyPairSignerFromPrivateKeyBytes,
  generateKeyPairSigner,
  type KeyPairSigner,
  type TransactionModifyingSigner,
  type TransactionSigner,
} from '@solana/kit';
import { sharedStack } from '@trine/demo';
import { inCheckout } from '@trine/node';
import * as sdk from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import * as pass from '@trine/sdk/pass';
import { SponsorError, type SponsorReason } from '@trine/sdk/sponsor';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import { expect, onTestFinished, test } from 'vitest';
import { ampleTerms, MONTH, newPass, send, SOL, testSponsor, uncheckedClaim } from './pass-support';

const stack = await sharedStack();
const { trine } = stack;
const { sponsor, signed } = await testSponsor(stack);
const [mst, gem] = [sdk.tokenBySymbol(trine, 'MST'), sdk.tokenBySymbol(trine, 'GEM')];
const MST = 1_000_000n;
const RENT_MINIMUM = await trine.rpc.getMinimumBalanceForRentExemption(0n).send();

const buyCradle = (signer: TransactionSigner) =>
  zodiac.buyProps(trine, { signer, prop: zodiac.Prop.Cradle });
const stateOf = async (address: Address) => (await pass.fetchPass(trine, address))!;
const refusal = (reason: string, game = 'pass') => ({ name: 'RefusalError', game, reason });

/** A wallet that prompts, as a browser's does. */
function prompting(key: KeyPairSigner) {
  let prompts = 0;
  const wallet: TransactionModifyingSigner & { prompts: number } = {
    address: key.address,
    get prompts() {
      return prompts;
    },
    async modifyAndSignTransactions(transactions) {
      prompts++;
      const signatures = await key.signTransactions(transactions as never);
      return transactions.map((it, at) => ({
        ...it,
        signatures: { ...it.signatures, ...signatures[at] },
      })) as never;
    },
  };
  return wallet;
}

test('a newcomer with no SOL gets a pass and an egg in one prompt, and the sponsor fronts no more than is needed', async () => {
  const { address, signer, passkey, session } = await newPass(
    stack,
    sponsor,
    pass.suggestedTerms(trine),
  );
  const buying = await modragon.buyEgg(trine, { signer, sale: 0 });
  const cost = await buying.cost();
  const before = await sdk.solBalance(trine, sponsor.address);
  await buying.send();
  expect(passkey.prompts).toBe(1);
  expect(cost).toMatchObject({ signedBy: 'session', sponsoredLamports: cost.lamports });
  expect(before - (await sdk.solBalance(trine, sponsor.address))).toBe(cost.lamports);
  expect(await sdk.solBalance(trine, address)).toBe(RENT_MINIMUM);
  expect(sdk.formatCost(cost)).toBe('pays 10 GEM');

  const { owners, sessions } = await stateOf(address);
  expect(owners).toMatchObject([{ kind: 'passkey' }]);
  expect(sessions).toMatchObject([{ key: session.address, state: 'open', games: sdk.GAMES }]);
  expect(sessions[0]!.lamports.spent).toBe(cost.lamports - cost.feeLamports);
  expect(sessions[0]!.tokens.filter(({ spent }) => spent > 0n)).toMatchObject(
    cost.tokens.map(({ token, amount }) => ({ token, spent: amount })),
  );
});

test('a session, a passkey and a wallet have the same costs, events and errors', async () => {
  const [one, two] = [await newPass(stack, sponsor), await newPass(stack, sponsor)];
  const signers = [await stack.newWallet(), one.signer, await two.having({ session: undefined })];
  const seen = [];
  for (const signer of signers) {
    const action = await buyCradle(signer);
    const { lamports, feeLamports, tokens, others } = await action.cost();
    const { events } = await action.send();
    const again = await uncheckedClaim(trine, signer, []);
    const error = await sdk
      .actionOf(trine, signer, 'Claim', again)
      .send()
      .catch(({ game, reason, message }: sdk.RefusalError) => ({ game, reason, message }));
    const told = JSON.stringify(events, (_, it: unknown) =>
      typeof it === 'bigint' ? `${it}` : it,
    );
    const rent = lamports - feeLamports;
    seen.push({ rent, tokens, others, error, events: told.replaceAll(signer.address, 'player') });
  }
  expect(seen[0]).toMatchObject({ error: { game: 'zodiac' }, tokens: [{ amount: 100n * MST }] });
  expect(seen.slice(1)).toEqual([seen[0], seen[0]]);
  // One to open the session and one to buy. A refusal is found before anyone is asked.
  expect([one.passkey.prompts, two.passkey.prompts]).toEqual([1, 2]);
});

test('past a cap, off the list or after its end, the owner is asked, or else the refusal is named', async () => {
  const terms = {
    ...ampleTerms(trine),
    seconds: 600,
    tokens: [{ token: mst, amount: 150n * MST }],
  };
  const { address, signer, passkey, session, having } = await newPass(stack, sponsor, terms);
  const bot = await having({ owner: undefined });
  await send(buyCradle(bot));
  await expect(send(buyCradle(bot))).rejects.toMatchObject(refusal('TokenCapExceeded'));
  const gift = { token: mst, to: sponsor.address, amount: 1n };
  await expect(send(sdk.transferTokens(trine, { signer: bot, ...gift }))).rejects.toMatchObject(
    refusal('NeedsOwner'),
  );
  const over = await buyCradle(signer);
  expect(await over.cost()).toMatchObject({ signedBy: 'owner' });
  expect(passkey.prompts).toBe(1);
  await over.send();
  expect(passkey.prompts).toBe(2);
  expect((await stateOf(address)).sessions[0]!.tokens).toMatchObject([{ spent: 100n * MST }]);

  await stack.skipTime(600);
  await expect(send(buyCradle(bot))).rejects.toMatchObject(refusal('SessionExpired'));
  expect((await stateOf(address)).sessions).toMatchObject([{ state: 'expired' }]);
  const only = { zodiac: ['open_player', 'buy_props'] };
  await send(pass.openSession(trine, { signer, key: session.address, terms: { ...terms, only } }));
  await send(buyCradle(bot));
  expect((await stateOf(address)).sessions[0]!.instructions.zodiac).toEqual(only.zodiac);
  await send(pass.revokeSession(trine, { signer, key: session.address }));
  expect(passkey.prompts).toBe(3);
  await expect(send(buyCradle(bot))).rejects.toMatchObject(refusal('SessionRevoked'));
});

test('terms are told in words, and bad ones are refused before any prompt', async () => {
  const terms = {
    games: ['zodiac', 'modragon'] as const,
    seconds: 7_200,
    lamports: SOL / 10n,
    tokens: [{ token: mst, amount: 1_500n * MST }],
  };
  expect(pass.describeTerms(terms).slice(0, 2)).toEqual([
    'Plays Zodiac and MODragon for 2 hours, with no prompts.',
    'Spends at most 0.1 SOL and 1,500 MST, and no other token.',
  ]);
  const open = (changes: object) =>
    pass.openSession(trine, {
      signer: stack.authority,
      key: sponsor.address,
      terms: { ...terms, ...changes },
    });
  await expect(open({ seconds: 31 * 86_400 })).rejects.toMatchObject(refusal('BadSessionLength'));
  await expect(open({ only: { zodiac: ['list_card'] } })).rejects.toThrow(
    'cannot be given list_card',
  );
  await expect(open({ lamports: -1n })).rejects.toThrow('cannot be negative');
  await expect(open({ games: [] })).rejects.toThrow('at least one game');
});

test("a batch that needs the owner asks once, whether that is a passkey or a wallet, and sends at once don't collide", async () => {
  const { address, signer, passkey, having } = await newPass(stack, sponsor);
  const wallet = prompting(await stack.newWallet(0n));
  await send(pass.addOwner(trine, { signer, owner: { kind: 'wallet', address: wallet.address } }));
  await stack.chain.giveSol(address, SOL);
  const gifts = async (count: number) => {
    const friends = await Promise.all(Array.from({ length: count }, generateKeyPairSigner));
    return friends.map(({ address: to }) => ({
      label: `Give to ${to}`,
      action: (signer: TransactionSigner) =>
        sdk.transferTokens(trine, { signer, token: mst, to, amount: MST }),
    }));
  };
  for (const [owner, sender] of [
    [passkey, signer],
    [wallet, await having({ owner: wallet, sponsor: undefined })],
  ] as const) {
    const before = owner.prompts;
    const batch = await sdk.planBatch(trine, { signer: sender, tasks: await gifts(14) });
    expect(batch.parts.length).toBeGreaterThan(1);
    expect(batch.cost).toMatchObject({ signedBy: 'owner', tokens: [{ amount: 14n * MST }] });
    expect((await batch.send()).filter((it) => 'error' in it)).toEqual([]);
    expect(owner.prompts - before).toBe(1);
  }
  await Promise.all((await gifts(3)).map(({ action }) => send(action(signer))));
  expect(await sdk.tokenBalance(trine, address, mst)).toBe((100_000n - 31n) * MST);
});

test('a passkey that declines, is no owner or signs on another site changes nothing', async () => {
  const { address, passkey, having } = await newPass(stack, sponsor);
  const sendBy = async (owner: pass.Passkey) =>
    send(buyCradle(await having({ owner, session: undefined })));
  const declining = { ...passkey, sign: () => Promise.reject(new Error('Not allowed')) };
  await expect(sendBy(declining)).rejects.toMatchObject({ kind: 'rejected' });
  await expect(sendBy(pass.softwarePasskey(passkey.site))).rejects.toMatchObject(
    refusal('NotPassOwner'),
  );
  const phished = pass.softwarePasskey('evil.example.com');
  const listed = { ...phished.key, site: passkey.site };
  await send(pass.addOwner(trine, { signer: await having({}), owner: listed }));
  await expect(sendBy(phished)).rejects.toMatchObject(refusal('WrongSite'));
  expect(await sdk.tokenBalance(trine, address, mst)).toBe(100_000n * MST);
});

test('the local chain checks the signature: one changed bit fails in the precompile', async () => {
  const { having } = await newPass(stack, sponsor);
  let kept: readonly sdk.Draft['instructions'][number][] = [];
  const withholding = {
    ...sponsor,
    async signTransaction(transaction: Parameters<typeof sponsor.signTransaction>[0]) {
      await sponsor.signTransaction(transaction);
      kept = signed.at(-1)!.instructions.slice(-3);
      throw new sdk.TrineError('not-ready', 'The budget is spent.');
    },
  };
  const signer = await having({ session: undefined, sponsor: withholding });
  const owner = { kind: 'wallet', address: sponsor.address } as const;
  await expect(send(pass.addOwner(trine, { signer, owner }))).rejects.toThrow('budget is spent');

  const [precompile, ...rest] = kept;
  expect(precompile!.programAddress).toBe(pass.SECP256R1_PROGRAM_ADDRESS);
  const relay = (...all: typeof kept) =>
    sdk.actionOf(trine, stack.authority, 'Relay', ...all).send();
  const forged = {
    ...precompile!,
    data: precompile!.data!.map((it, at) => (at === 60 ? it ^ 1 : it)),
  };
  await expect(relay(forged, ...rest)).rejects.toMatchObject({ kind: 'failed' });
  await relay(...kept);
  await expect(relay(...kept)).rejects.toMatchObject(refusal('SignatureReplayed'));
});

test('a sponsor that refuses is asked once, unless a larger top-up could change its answer', async () => {
  const { passkey, having } = await newPass(stack, sponsor);
  const promptsAfter = async (reason: SponsorReason) => {
    const refusing = {
      ...sponsor,
      signTransaction: () => Promise.reject(new SponsorError(reason, 'Refused.')),
    };
    const [signer, before] = [
      await having({ session: undefined, sponsor: refusing }),
      passkey.prompts,
    ];
    const owner = { kind: 'wallet', address: sponsor.address } as const;
    await expect(send(pass.addOwner(trine, { signer, owner }))).rejects.toMatchObject({ reason });
    return passkey.prompts - before;
  };
  expect(await promptsAfter('day-budget')).toBe(1);
  expect(await promptsAfter('would-fail')).toBeGreaterThan(1);
});

test('another device finds the pass from a passkey or a wallet, and the last owner stays', async () => {
  const { address, signer, passkey, having } = await newPass(stack, sponsor);
  const [phone, wallet] = [pass.softwarePasskey(passkey.site), await generateKeyPairSigner()];
  await send(pass.addOwner(trine, { signer, owner: phone.key }));
  await send(
    pass.addOwner(trine, { signer, owner: { kind: 'recovery', address: wallet.address } }),
  );
  // A stranger lists the founder's key on a pass of their own.
  const lure = await newPass(stack, sponsor);
  await send(pass.addOwner(trine, { signer: lure.signer, owner: passkey.key }));

  const findBy = async (key: pass.Passkey, userHandle?: Uint8Array) =>
    pass.findPasses(trine, {
      site: key.site,
      assertion: { ...(await key.sign(randomBytes(32))), userHandle },
    });
  expect(await findBy(passkey)).toMatchObject([
    { address, recognized: true },
    { address: lure.address, recognized: false },
  ]);
  const named = Uint8Array.from(sdk.addressSeed(address));
  expect(await findBy(phone, named)).toMatchObject([{ address, recognized: true }]);
  expect(await pass.findPasses(trine, { wallet: wallet.address })).toMatchObject([
    { address, owner: { kind: 'recovery' } },
  ]);

  const [founder, second, third] = (await stateOf(address)).owners;
  const byPhone = await having({ owner: phone });
  await send(pass.removeOwner(trine, { signer: byPhone, id: third!.id }));
  await send(pass.removeOwner(trine, { signer: byPhone, id: founder!.id }));
  expect(await pass.findPasses(trine, { wallet: wallet.address })).toEqual([]);
  expect((await stateOf(address)).sessions).toMatchObject([{ state: 'revoked' }]);
  await expect(
    send(pass.removeOwner(trine, { signer: byPhone, id: second!.id })),
  ).rejects.toMatchObject(refusal('LastOwner'));
});

test('with no sponsor, a wallet makes a pass that pays for itself, and a recovery key empties it', async () => {
  const [wallet, recovery, heir] = [
    prompting(await stack.newWallet()),
    await generateKeyPairSigner(),
    (await generateKeyPairSigner()).address,
  ];
  const session = await generateKeyPairSigner();
  const owner = { kind: 'wallet', address: wallet.address } as const;
  const address = await pass.passAddress(trine, owner);
  const signer = await pass.passSigner(trine, { pass: address, owner: wallet, session });
  const opening = {
    key: session.address,
    terms: pass.suggestedTerms(trine),
    feeLamports: SOL / 100n,
  };
  const funding = { from: wallet, lamports: SOL / 5n };
  await send(pass.createPass(trine, { signer, owner, session: opening, funding }));
  await send(
    sdk.transferTokens(trine, { signer: wallet, token: gem, to: address, amount: 50n * MST }),
  );
  await send(
    pass.addOwner(trine, { signer, owner: { kind: 'recovery', address: recovery.address } }),
  );
  expect(wallet.prompts).toBe(3);
  const buying = await modragon.buyEgg(trine, { signer, sale: 0 });
  await buying.send();
  await send(stargrid.createDriver(trine, { signer }));
  expect(wallet.prompts).toBe(3);

  const [egg, driver] = [buying.mint, await stargrid.driverMintAddress(trine, address)];
  await send(pass.transferNft(trine, { signer, mint: egg, to: wallet.address }));
  await send(pass.transferNft(trine, { signer: wallet, mint: egg, to: address }));
  await expect(pass.transferNft(trine, { signer, mint: driver, to: heir })).rejects.toThrow(
    'cannot move',
  );
  await expect(pass.transferNft(trine, { signer, mint: egg, to: egg })).rejects.toThrow(
    'not a wallet',
  );
  const lamports = await sdk.solBalance(trine, address);
  await expect(
    pass.transferSol(trine, { signer, to: heir, lamports: lamports - 1n }),
  ).rejects.toThrow('send it all');
  await send(pass.transferSol(trine, { signer, to: wallet.address, lamports }));
  await send(pass.revokeSession(trine, { signer, key: session.address }));

  const rescuer = await pass.passSigner(trine, { pass: address, owner: recovery });
  await expect(pass.emptyPass(trine, { signer: rescuer, to: heir })).rejects.toThrow(
    recovery.address,
  );
  const fees = getTransferSolInstruction({
    source: wallet,
    destination: recovery.address,
    amount: SOL / 100n,
  });
  await sdk.actionOf(trine, wallet, 'Fund the key', fees).send();
  const { left } = await pass.emptyPass(trine, { signer: rescuer, to: heir });
  expect(left).toMatchObject([
    { holding: { token: { address: driver }, nft: true, frozen: true } },
  ]);
  expect(await pass.fetchPassAssets(trine, address)).toEqual({
    lamports: 0n,
    holdings: [left[0]!.holding],
  });
  expect(await sdk.tokenBalance(trine, heir, gem)).toBe(40n * MST);
  expect(await sdk.tokenBalance(trine, heir, sdk.nftToken(egg))).toBe(1n);
});

test('a wallet with no SOL claims and incubates through a sponsor', async () => {
  const { signer: wallet, claim } = await stack.newClaimant();
  const all = (await sdk.solBalance(trine, wallet.address)) - 5_000n;
  const away = getTransferSolInstruction({
    source: wallet,
    destination: sponsor.address,
    amount: all,
  });
  await sdk.actionOf(trine, wallet, 'Empty the wallet', away).send();
  const signer = sdk.sponsored(prompting(wallet), sponsor);
  const egg = await zodiac.eggAddress(trine, wallet.address);
  await send(zodiac.claimAirdrop(trine, { signer, claim }));
  await send(zodiac.incubate(trine, { signer, egg, cradle: true }));
  expect(await sdk.solBalance(trine, wallet.address)).toBe(RENT_MINIMUM);
  const pending = zodiac.pendingHatch(trine, await zodiac.fetchEgg(trine, egg))!;
  await stack.skipTo(pending.draw.readyAt);
  await sdk.finishDraw(trine, { signer, pending });
  expect(await zodiac.walletCards(trine, wallet.address)).toHaveLength(1);
});

test('the example bot hatches and claims under its session, stops when that is revoked, and the exit works', async () => {
  const { address, signer, passkey } = await newPass(stack, sponsor);
  const seed = randomBytes(32);
  const { address: key } = await createKeyPairSignerFromPrivateKeyBytes(seed);
  await stack.chain.giveSol(address, SOL);
  const terms = { ...pass.suggestedTerms(trine, ['modragon']), seconds: MONTH };
  await send(pass.openSession(trine, { signer, key, terms, feeLamports: SOL / 100n }));
  const folder = await mkdtemp(join(tmpdir(), 'trine-bot-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const [keyFile, deployment] = [join(folder, 'key.json'), join(folder, 'deployment.json')];
  await writeFile(keyFile, JSON.stringify([...seed, ...sdk.addressSeed(key)]));
  await writeFile(deployment, JSON.stringify(stack.deployment));
  const options = { rpc: stack.rpcUrl, deployment, pass: address, key: keyFile };
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const bot = ['--import=tsx', 'app/sdk/examples/tend-pass.ts', ...flags, '--once'];
  const runBot = () => promisify(execFile)(process.execPath, bot, { cwd: inCheckout('.') });

  const buy = async () => {
    const buying = await modragon.buyEgg(trine, { signer, sale: 0 });
    await buying.send();
    return buying.mint;
  };
  const dragon = await buy();
  const [pending] = await modragon.fetchWalletDraws(trine, address);
  await stack.skipTo(pending!.draw.readyAt);
  await sdk.finishDraw(trine, { signer, pending: pending! });
  await send(modragon.station(trine, { signer, dragon }));
  await buy();
  const [second] = await modragon.fetchWalletDraws(trine, address);
  await stack.skipTo(second!.draw.readyAt);
  const { stdout } = await runBot();
  expect(stdout).toMatch(/^Done: Hatch[^]*^Done: Claim/m);
  expect(await modragon.fetchWalletDraws(trine, address)).toEqual([]);
  const stones = modragon.HABITATS.map((it) => modragon.stoneToken(trine, it).address);
  const { holdings } = await pass.fetchPassAssets(trine, address);
  expect(holdings.filter((it) => stones.includes(it.token.address) && it.amount > 0n)).toHaveLength(
    1,
  );

  await send(pass.revokeSession(trine, { signer, key }));
  await expect(runBot()).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('has no open session') as string,
  });
  const prompts = passkey.prompts;
  expect(await sdk.runExit(trine, { signer })).toMatchObject({ failed: [], left: [] });
  expect(await sdk.tokenBalance(trine, address, sdk.nftToken(dragon))).toBe(1n);
  expect(passkey.prompts).toBe(prompts);
});
