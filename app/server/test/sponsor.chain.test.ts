import {
  getRequestHeapFrameInstruction,
  getSetComputeUnitLimitInstruction,
  getSetComputeUnitPriceInstruction,
  getSetLoadedAccountsDataSizeLimitInstruction,
} from '@solana-program/compute-budget';
import {
  getAdvanceNonceAccountInstruction,
  getAssignInstruction,
  getTransferSolInstruction,
  SYSTEM_PROGRAM_ADDRESS,
} from '@solana-program/system';
import {
  AccountRole,
  type Address,
  type Base64EncodedWireTransaction,
  createNoopSigner,
  generateKeyPairSigner,
  getCompiledTransactionMessageCodec,
  getTransactionEncoder,
  type Instruction,
  type KeyPairSigner,
  type Transaction,
} from '@solana/kit';
import { sharedStack } from '@trine/demo';
import { freshDatabase } from '@trine/index/testing';
import { Environment } from '@trine/node';
import {
  actionOf,
  chainTime,
  combine,
  finishDraw,
  METADATA_PROGRAM_ADDRESS,
  mintTokens,
  solBalance,
  type Sponsor,
  sponsored,
  TOKEN_PROGRAM_ADDRESS,
  tokenBySymbol,
  transferTokens,
} from '@trine/sdk';
import * as pass from '@trine/sdk/pass';
import { connectSponsor, fetchSponsorSpending } from '@trine/sdk/sponsor';
import * as zodiac from '@trine/sdk/zodiac';
import { sponsorFrom, startServer } from '@trine/server';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { mockEndpoint, relayTo } from './support/mock-endpoint';
import { newKeypair, scratchFile } from './support/process';
import { asked, fundedKey, land, SOL, sponsorServer, transactionOf } from './support/sponsor';

const DAY = 86_400n;
const stack = await sharedStack();
const { trine } = stack;
const stranger = (await generateKeyPairSigner()).address;

const nextDay = async () => stack.skipTo(((await chainTime(trine)) / DAY + 1n) * DAY + 60n);
// No test may cross midnight by itself.
beforeAll(nextDay);

const transfer = (source: Address, destination: Address, amount: bigint) =>
  getTransferSolInstruction({ source: createNoopSigner(source), destination, amount });

async function founding(owner: KeyPairSigner, sponsor: Sponsor, session?: KeyPairSigner) {
  const key = { kind: 'wallet', address: owner.address } as const;
  const address = await pass.passAddress(trine, key);
  const signer = await pass.passSigner(trine, { pass: address, owner, session, sponsor });
  // It must outlast the days that these tests skip.
  const lasting = { ...pass.suggestedTerms(trine), seconds: 30 * Number(DAY) };
  const terms = session && { key: session.address, terms: lasting };
  return { signer, action: await pass.createPass(trine, { signer, owner: key, session: terms }) };
}

/** A pass with a session, MST and a Zodiac account, opened at the expense of `sponsor`. */
async function player(sponsor: Sponsor) {
  const [owner, session] = [await generateKeyPairSigner(), await generateKeyPairSigner()];
  const { signer, action } = await founding(owner, sponsor, session);
  await action.send();
  const [token, amount] = [tokenBySymbol(trine, 'MST'), 100_000_000_000n];
  await (
    await mintTokens(trine, { signer: stack.authority, token, to: signer.address, amount })
  ).send();
  const buy = async (sponsor?: Sponsor, feePayer?: KeyPairSigner) =>
    zodiac.buyProps(trine, {
      signer: await pass.passSigner(trine, { ...signer.keys, sponsor, feePayer }),
      prop: zodiac.Prop.Cradle,
    });
  await (await buy(sponsor)).send();
  return { owner, session, signer, buy };
}

/** Players whom another sponsor has set up, so that the one under test starts with nothing spent. */
let regulars: Promise<Awaited<ReturnType<typeof player>>[]> | undefined;
async function players() {
  regulars ??= (async () => {
    const server = await sponsorServer(stack, await freshDatabase(), {
      signer: await fundedKey(stack),
    });
    const sponsor = await server.sponsor();
    return [await player(sponsor), await player(sponsor), await player(sponsor)];
  })();
  return regulars;
}

/** `count` different purchases by a session, each of which costs its fee payer 10,000 lamports. */
async function purchases(sponsor: Address, who: number, count: number): Promise<Transaction[]> {
  const { buy, session } = (await players())[who]!;
  const call = (await asked(sponsor, buy)).at(-1)!;
  return Promise.all(
    Array.from({ length: count }, () => {
      const accountDataSizeLimit = 2 ** 25 + Math.floor(Math.random() * 2 ** 25);
      const distinct = getSetLoadedAccountsDataSizeLimitInstruction({ accountDataSizeLimit });
      return transactionOf(stack, sponsor, [distinct, call], [session]);
    }),
  );
}

test('a pass with nothing is opened and played, and the charge is what leaves the key', async () => {
  const signer = await fundedKey(stack);
  const server = await sponsorServer(stack, await freshDatabase(), { signer });
  const sponsor = await server.sponsor();
  const passkey = pass.softwarePasskey('localhost');
  const address = await pass.passAddress(trine, passkey.key);
  const keyed = {
    ...trine,
    priorityFee: { maxMicroLamports: 500_000n, minMicroLamports: 500_000n },
  };
  const opening = await pass.createPass(keyed, {
    signer: await pass.passSigner(keyed, { pass: address, owner: passkey, sponsor }),
    owner: passkey.key,
    session: { key: stranger, terms: pass.suggestedTerms(trine) },
  });
  await opening.send();
  await player(sponsor);

  const paid = 10n * SOL - (await solBalance(trine, signer.address));
  expect(paid).toBeGreaterThan(10_000_000n);
  expect(await server.spent()).toBe(paid);
  const health = (await (await fetch(`${server.url}/health`)).json()) as { sponsor: object };
  expect(health.sponsor).toMatchObject({ spentLamports: Number(paid), budgetLamports: 1e9 });
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  expect(metrics).toMatch(new RegExp(`^trine_sponsor_spent_lamports ${paid}$`, 'm'));
});

test('it signs nothing else, and a refusal costs nothing', async () => {
  const payer = await fundedKey(stack);
  const key = payer.address;
  const server = await sponsorServer(stack, await freshDatabase(), { signer: payer });
  const [ann, ben] = await players();
  const { owner, session, signer } = ann!;
  const wallet = await stack.newWallet();
  const signers = [owner, session, ben!.session, wallet];
  const call = (await asked(key, ann!.buy)).at(-1)!;
  const bens = (await asked(key, ben!.buy)).at(-1)!;
  const of = (...instructions: Instruction[]) => transactionOf(stack, key, instructions, signers);
  const naming = (role: AccountRole) => ({
    ...call,
    accounts: [...call.accounts!, { address: key, role }],
  });
  const wrapped = async (sponsor: Sponsor) => {
    const through = await pass.passSigner(trine, { pass: signer.address, owner, sponsor });
    return actionOf(trine, through, 'Steal', transfer(signer.address, stranger, 0n));
  };
  const byOwner = (await asked(key, wrapped)).at(-1)!;
  const redirected = byOwner.accounts!.map((it) =>
    it.address === stranger ? { ...it, address: key } : it,
  );
  const owners = async (...calls: Instruction[]) =>
    (
      await asked(key, async (sponsor) => {
        const through = await pass.passSigner(trine, { pass: signer.address, owner, sponsor });
        return actionOf(trine, through, 'Anything', ...calls);
      })
    ).slice(3);
  const outsiders = (instruction: Instruction): Instruction => ({
    ...instruction,
    accounts: instruction.accounts!.map((it) =>
      it.address === SYSTEM_PROGRAM_ADDRESS ? { ...it, address: METADATA_PROGRAM_ADDRESS } : it,
    ),
  });
  const deposit = await pass.sessionAddress(trine, signer.address, session.address);
  const good = await of(call);
  const rewritten = (change: object): Transaction => {
    const codec = getCompiledTransactionMessageCodec();
    const message = { ...codec.decode(good.messageBytes), ...change };
    return { ...good, messageBytes: codec.encode(message) as Transaction['messageBytes'] };
  };
  const bytes = Buffer.from(getTransactionEncoder().encode(good));
  const proof = (count: number) => ({
    programAddress: pass.SECP256R1_PROGRAM_ADDRESS,
    data: Uint8Array.of(count, 0),
  });
  const price = (microLamports: bigint) => getSetComputeUnitPriceInstruction({ microLamports });
  const nonce = { nonceAccount: stranger, nonceAuthority: createNoopSigner(session.address) };
  const lookups = [{ lookupTableAddress: stranger, writableIndexes: [0], readonlyIndexes: [] }];
  const direct = await zodiac.buyProps(trine, { signer: wallet, prop: zodiac.Prop.Cradle });
  const inV1 = await transactionOf(stack, key, [call], signers, 1);

  const cases: [string, Transaction | string, RegExp][] = [
    [
      'a plain transfer',
      await of(transfer(key, stranger, 1_000_000n)),
      /does nothing in the games/,
    ],
    [
      'a top-up of a stranger',
      await of(transfer(key, stranger, 1n), call),
      /other than the player/,
    ],
    [
      'two top-ups',
      await of(transfer(key, signer.address, 1n), transfer(key, signer.address, 2n), call),
      /only System instruction/,
    ],
    [
      'too large a top-up',
      await of(transfer(key, signer.address, 60_000_001n), call),
      /more than 0.06 SOL/,
    ],
    [
      'a top-up that pays no rent',
      await of(transfer(key, signer.address, 10_000_000n), call),
      /more SOL than its rent/,
    ],
    [
      'handing its account over',
      await of(
        getAssignInstruction({ account: createNoopSigner(key), programAddress: stranger }),
        call,
      ),
      /only System instruction/,
    ],
    [
      'a durable nonce',
      await of(getAdvanceNonceAccountInstruction(nonce), call),
      /only System instruction/,
    ],
    ['its key, read', await of(naming(AccountRole.READONLY)), /names the sponsor's key/],
    ['its key, written', await of(naming(AccountRole.WRITABLE)), /names the sponsor's key/],
    [
      "its key in an owner's call",
      await of({ ...byOwner, accounts: redirected }),
      /names the sponsor's key/,
    ],
    [
      'its key as a second signer',
      await transactionOf(
        stack,
        wallet.address,
        [transfer(key, signer.address, 1n), call],
        signers,
      ),
      /not its fee payer/,
    ],
    [
      'another program',
      await of(call, { programAddress: TOKEN_PROGRAM_ADDRESS }),
      /not the studio's/,
    ],
    ["another program in an owner's call", await of(outsiders(byOwner)), /not the studio's/],
    [
      'a top-up that is parked where the pass gets it back',
      await of(...(await owners(transfer(signer.address, deposit, 50_000_000n)))),
      /more SOL than its rent/,
    ],
    ['a high priority fee', await of(price(100_001n), call), /bids more than 100000/],
    ['two prices', await of(price(1n), price(2n ** 40n), call), /well-formed/],
    [
      'a heap frame',
      await of(getRequestHeapFrameInstruction({ bytes: 65_536 }), call),
      /compute budget instruction/,
    ],
    ['many passkey signatures', await of(proof(8), call), /several passkey signatures/],
    ['two precompile calls', await of(proof(1), proof(1), call), /several passkey signatures/],
    ['a lookup table', rewritten({ addressTableLookups: lookups }), /lookup table/],
    ['no signature of the session', await transactionOf(stack, key, [call]), /has not signed/],
    [
      "another message's signature",
      { ...(await of(price(1n), call)), signatures: good.signatures },
      /has not signed/,
    ],
    ['two passes', await of(call, bens), /more than one pass/],
    ["a wallet's everyday action", await of(...direct.instructions), /only to claim and incubate/],
    [
      "a wallet's action beside a pass's",
      await of(call, ...direct.instructions),
      /only to claim and incubate/,
    ],
    [
      'an unknown pass instruction',
      await of({ ...call, data: new Uint8Array(8) }),
      /cannot read one/,
    ],
    [
      'too few compute units',
      await of(getSetComputeUnitLimitInstruction({ units: 500 }), call),
      /would fail/,
    ],
    ['version 1', inV1, /nor of version 0/],
    ['trailing bytes', Buffer.concat([bytes, Buffer.of(0)]).toString('base64'), /well-formed/],
    ['half a transaction', bytes.subarray(0, 300).toString('base64'), /well-formed/],
    ['too many bytes', Buffer.alloc(1_233).toString('base64'), /too large/],
    ['text', 'not base64!', /well-formed/],
    ['nothing', '', /well-formed/],
  ];
  for (const [name, transaction, why] of cases) {
    const { signature, error, status } = await server.ask(transaction);
    expect
      .soft({ signature, error }, name)
      .toEqual({ error: expect.stringMatching(why) as string });
    expect.soft([403, 422], name).toContain(status);
  }
  expect(await server.spent()).toBe(0n);
  expect(await server.ask(good)).toMatchObject({ status: 200 });
});

test('whichever byte of a request is changed, it pays no more than it has charged', async () => {
  const signer = await fundedKey(stack);
  const lots = { dayLamports: 9n * SOL, playerLamports: 9n * SOL };
  const server = await sponsorServer(stack, await freshDatabase(), { signer, ...lots });
  // Opening a pass takes no other signature, so every change reaches the sponsor's own checks.
  const owner = await generateKeyPairSigner();
  const [limit, , ...others] = await asked(
    signer.address,
    async (it) => (await founding(owner, it)).action,
  );
  const price = getSetComputeUnitPriceInstruction({ microLamports: 50_000n });
  const transaction = await transactionOf(stack, signer.address, [limit!, price, ...others]);
  const wire = Buffer.from(getTransactionEncoder().encode(transaction));

  let [signed, charged] = [0, 0n];
  for (let at = 65; at < wire.length; at++) {
    const changed = Buffer.from(wire);
    changed[at]! ^= 1 << (at % 3);
    const base64 = changed.toString('base64') as Base64EncodedWireTransaction;
    const { status } = await server.ask(base64);
    expect([200, 403, 422], `byte ${at}`).toContain(status);
    if (status !== 200) continue;
    signed++;
    const charge = (await server.spent()) - charged;
    charged += charge;
    const { value } = await trine.rpc
      .simulateTransaction(base64, {
        encoding: 'base64',
        replaceRecentBlockhash: true,
        accounts: { addresses: [signer.address], encoding: 'base64' },
      })
      .send();
    expect(value.accounts[0], `byte ${at}`).toMatchObject({
      owner: SYSTEM_PROGRAM_ADDRESS,
      lamports: 10n * SOL - charge,
    });
  }
  // The blockhash, and the low bytes of the limits, the price and the top-up.
  expect(signed).toBeGreaterThan(32);
});

test("two servers under a rush stop at the day's budget, and so does a restart or a lost database", async () => {
  const [signer, url] = [await fundedKey(stack), await freshDatabase()];
  const options = { signer, dayLamports: 175_000n };
  const servers = [
    await sponsorServer(stack, url, options),
    await sponsorServer(stack, url, options),
  ];
  const rush = (
    await Promise.all([0, 1, 2].map((who) => purchases(signer.address, who, 20)))
  ).flat();
  const answers = await Promise.all(rush.map((it, at) => servers[at % 2]!.ask(it, at)));
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(17);
  expect(answers.filter(({ reason }) => reason === 'day-budget')).toHaveLength(43);
  await Promise.all(
    answers.flatMap(({ signature }, at) => (signature ? [land(stack, rush[at]!, signature)] : [])),
  );
  expect(10n * SOL - (await solBalance(trine, signer.address))).toBe(170_000n);
  await Promise.all(servers.map(({ stop }) => stop()));

  // A deposit is in the key's history too, and is not spending.
  await (
    await pass.transferSol(trine, { signer: stack.authority, to: signer.address, lamports: SOL })
  ).send();
  for (const database of [url, await freshDatabase()]) {
    const both = [
      await sponsorServer(stack, database, options),
      await sponsorServer(stack, database, options),
    ];
    const more = await purchases(signer.address, 0, 2);
    for (const answer of await Promise.all(both.map((server, at) => server.ask(more[at]!))))
      expect(answer).toMatchObject({ status: 429, reason: 'day-budget' });
    expect(await both[0]!.spent()).toBe(170_000n);
  }

  const server = await sponsorServer(stack, url, options);
  const { warnings } = (await (await fetch(`${server.url}/health`)).json()) as {
    warnings: string[];
  };
  expect(warnings.join()).toContain('The sponsor has spent 0.00017 SOL');
  await nextDay();
  expect(await server.ask((await purchases(signer.address, 0, 1))[0]!)).toMatchObject({
    status: 200,
  });
  const { days } = (await fetchSponsorSpending(server.url))!;
  expect(days.map(({ lamports, transactions }) => [lamports, transactions])).toEqual([
    [10_000n, 1],
    [170_000n, 17],
  ]);
});

test('one pass at many clients, and one client with many passes, stop at their own budgets', async () => {
  const [signer, url] = [await fundedKey(stack), await freshDatabase()];
  const options = { signer, playerLamports: 50_000n, clientLamports: 70_000n };
  const servers = [
    await sponsorServer(stack, url, options),
    await sponsorServer(stack, url, options),
  ];
  const outcomes = async (all: Transaction[], client: (at: number) => number) =>
    (await Promise.all(all.map((it, at) => servers[at % 2]!.ask(it, client(at)))))
      .map(({ reason = 'signed' }) => reason)
      .sort();
  const times = (count: number, outcome: string) => Array<string>(count).fill(outcome);

  const anns = await purchases(signer.address, 0, 12);
  expect(await outcomes(anns, (at) => 10 + at)).toEqual([
    ...times(7, 'player-budget'),
    ...times(5, 'signed'),
  ]);
  const others = [
    ...(await purchases(signer.address, 1, 5)),
    ...(await purchases(signer.address, 2, 5)),
  ];
  expect(await outcomes(others, () => 1)).toEqual([
    ...times(3, 'client-budget'),
    ...times(7, 'signed'),
  ]);
  expect(await servers[0]!.spent()).toBe(120_000n);

  // The player is told, and can pay alone.
  const [{ buy, signer: ann }] = (await players()) as [Awaited<ReturnType<typeof player>>];
  const sponsor = await servers[0]!.sponsor();
  expect(await sponsor.allowance(ann.address)).toMatchObject({
    leftLamports: 0n,
    reason: 'player-budget',
  });
  const signTransaction = vi.fn(sponsor.signTransaction.bind(sponsor));
  await expect((await buy({ ...sponsor, signTransaction })).send()).rejects.toMatchObject({
    reason: 'player-budget',
    message: expect.stringContaining('Pay for yourself') as string,
  });
  expect(signTransaction, 'each try would prompt an owner again').toHaveBeenCalledOnce();
  await (await buy(undefined, await fundedKey(stack))).send();
});

test("an owner who cashes in fronted rent gets no more than one pass's budget", async () => {
  const signer = await fundedKey(stack);
  const playerLamports = 30_000_000n;
  const server = await sponsorServer(stack, await freshDatabase(), { signer, playerLamports });
  const [owner, to] = [await generateKeyPairSigner(), (await generateKeyPairSigner()).address];
  const { signer: thief, action } = await founding(owner, await server.sponsor(), owner);
  await action.send();
  const session = { signer: thief, key: owner.address, terms: pass.suggestedTerms(trine) };
  const cashIn = async () => {
    for (let round = 0; round < 20; round++) {
      await (await pass.revokeSession(trine, session)).send();
      const lamports = await solBalance(trine, thief.address);
      await (await pass.transferSol(trine, { signer: thief, to, lamports })).send();
      await (await pass.openSession(trine, session)).send();
    }
  };
  await expect(cashIn()).rejects.toMatchObject({ reason: 'player-budget' });
  const lost = 10n * SOL - (await solBalance(trine, signer.address));
  expect(lost).toBe(await server.spent());
  expect(lost).toBeLessThanOrEqual(playerLamports);
  expect(await solBalance(trine, to)).toBeGreaterThan(0n);
});

test("a stranger cannot use up a pass's budget", async () => {
  const signer = await fundedKey(stack);
  const server = await sponsorServer(stack, await freshDatabase(), { signer });
  const sponsor = await server.sponsor();
  const passkey = pass.softwarePasskey('localhost');
  const address = await pass.passAddress(trine, passkey.key);
  const through = (sponsor: Sponsor) =>
    pass.passSigner(trine, { pass: address, owner: passkey, sponsor });
  const left = async () => (await sponsor.allowance(address)).leftLamports;
  const whole = await left();
  const unsigned = await pass.createPass(trine, {
    signer: await through(sponsor),
    owner: passkey.key,
  });
  await unsigned.send();
  expect([passkey.prompts, await left()]).toEqual([0, whole]);

  const approved = await asked(signer.address, async (it) =>
    actionOf(trine, await through(it), 'Nothing', transfer(address, stranger, 0n)),
  );
  const forged = approved.map((it) =>
    it.programAddress === pass.SECP256R1_PROGRAM_ADDRESS
      ? { ...it, data: it.data!.map((byte, at) => (at === 60 ? byte ^ 1 : byte)) }
      : it,
  );
  const answer = async (instructions: Instruction[]) =>
    server.ask(await transactionOf(stack, signer.address, instructions));
  expect([(await answer(forged)).reason, await left()]).toEqual(['would-fail', whole]);
  expect((await answer(approved)).status).toBe(200);
  expect(await left()).toBeLessThan(whole);
});

test('the same request is charged once', async () => {
  const signer = await fundedKey(stack);
  const server = await sponsorServer(stack, await freshDatabase(), { signer });
  const [transaction] = await purchases(signer.address, 0, 1);
  const answers = await Promise.all([1, 2, 3, 4].map(() => server.ask(transaction!)));
  expect(new Set(answers.map(({ signature, status }) => `${status} ${signature}`)).size).toBe(1);
  expect(await server.spent()).toBe(10_000n);
});

test('it signs nothing without its database, its SOL or any one answer of the RPC', async () => {
  const [signer, url] = [await fundedKey(stack), await freshDatabase()];
  const [transaction] = await purchases(signer.address, 0, 1);
  const database = () => Promise.reject(new Error('The database is lost.'));
  const lost = await sponsorServer(stack, url, { signer, database });
  expect(await lost.ask(transaction!)).toEqual({
    status: 503,
    reason: 'unavailable',
    error: expect.any(String) as string,
  });

  const poor = await fundedKey(stack, 900_000n);
  const broke = await sponsorServer(stack, url, { signer: poor });
  const call = (await asked(signer.address, (await players())[0]!.buy)).at(-1)!;
  const unpaid = await transactionOf(stack, poor.address, [call], [(await players())[0]!.session]);
  expect((await broke.ask(unpaid)).error).toContain('run out of SOL');

  const state = { calls: 0, failing: 0 };
  const endpoint = await mockEndpoint((request) =>
    ++state.calls === state.failing ? { status: 429, body: '' } : relayTo(stack.rpcUrl, request),
  );
  const flaky = {
    rpcUrls: [endpoint.url],
    upstream: { attempts: 1, backoff: { firstMs: 1, maxMs: 1 } },
  };
  const witness = await sponsorServer(stack, url, { signer });
  for (let failing = 1; ; failing++) {
    state.failing = 0;
    const server = await sponsorServer(stack, url, { signer }, flaky);
    Object.assign(state, { calls: 0, failing });
    const { status } = await server.ask(transaction!);
    await server.stop();
    if (state.calls < failing) {
      expect([status, failing > 5]).toEqual([200, true]);
      break;
    }
    expect([status, await witness.spent()], `call ${failing}`).toEqual([502, 0n]);
  }
});

test('an airdropped wallet with no SOL claims and incubates, and gets nothing more', async () => {
  const server = await sponsorServer(stack, await freshDatabase(), {
    signer: await fundedKey(stack),
  });
  const { signer: wallet, claim } = await stack.newClaimant();
  await (await pass.transferAllSol(trine, { signer: wallet, to: stack.authority.address })).send();
  await expect(
    (await zodiac.claimAirdrop(trine, { signer: wallet, claim })).send(),
  ).rejects.toMatchObject({ kind: 'insufficient-sol' });

  const signer = sponsored(wallet, await server.sponsor());
  await (await zodiac.claimAirdrop(trine, { signer, claim })).send();
  const egg = await zodiac.eggAddress(trine, wallet.address);
  await (await zodiac.incubate(trine, { signer, egg, cradle: true })).send();
  expect(zodiac.pendingHatch(trine, await zodiac.fetchEgg(trine, egg))).toBeDefined();
  const purchase = await zodiac.buyProps(trine, { signer, prop: zodiac.Prop.Cradle });
  await expect(purchase.send()).rejects.toMatchObject({ reason: 'not-covered' });
});

test('it fronts rent that comes back within the transaction', async () => {
  const server = await sponsorServer(stack, await freshDatabase(), {
    signer: await fundedKey(stack),
  });
  const sponsor = await server.sponsor();
  const { owner, session, signer: held } = await player(sponsor);
  const signer = await pass.passSigner(trine, { pass: held.address, owner, sponsor });
  const token = tokenBySymbol(trine, 'MST');
  const gift = async () =>
    transferTokens(trine, {
      signer,
      token,
      to: (await generateKeyPairSigner()).address,
      amount: 1n,
    });
  const refund = await pass.revokeSession(trine, { signer, key: session.address });
  await combine(trine, await gift(), await gift(), refund).send();

  const { signer: wallet, claim } = await stack.newClaimant();
  const egg = await zodiac.eggAddress(trine, wallet.address);
  await (await zodiac.claimAirdrop(trine, { signer: wallet, claim })).send();
  await (await zodiac.incubate(trine, { signer: wallet, egg, cradle: true })).send();
  const pending = zodiac.pendingHatch(trine, await zodiac.fetchEgg(trine, egg))!;
  await stack.skipTo(pending.draw.readyAt);
  const lamports = await solBalance(trine, signer.address);
  await (await pass.transferSol(trine, { signer, to: wallet.address, lamports })).send();
  await finishDraw(trine, { signer, pending });
  expect(await zodiac.walletCards(trine, wallet.address)).toHaveLength(1);
});

test('it is off until it has a key and a daily budget', async () => {
  const server = await startServer({ rpcUrls: [stack.rpcUrl], deployment: stack.deployment });
  onTestFinished(() => server.close());
  expect(await connectSponsor(server.url)).toBeUndefined();

  const key = scratchFile(newKeypair().bytes);
  const database = () => Promise.reject(new Error('Not used.'));
  const from = (variables: Record<string, string>) =>
    sponsorFrom(new Environment(variables, '.'), database);
  const both = { TRINE_SPONSOR_KEYPAIR: key, TRINE_SPONSOR_SOL_PER_DAY: '1.5' };
  expect(await from({})).toBeUndefined();
  expect(await from({ ...both, TRINE_SPONSOR_SOL_PER_DAY: '0' })).toBeUndefined();
  expect(await from(both)).toMatchObject({ dayLamports: 1_500_000_000n });
  await expect(from({ TRINE_SPONSOR_KEYPAIR: key })).rejects.toThrow(
    'Set TRINE_SPONSOR_SOL_PER_DAY',
  );
  await expect(from({ TRINE_SPONSOR_SOL_PER_DAY: '1' })).rejects.toThrow(
    'Set TRINE_SPONSOR_KEYPAIR',
  );
  await expect(from({ ...both, TRINE_SPONSOR_SOL_PER_PASS: 'lots' })).rejects.toThrow(
    'an amount of SOL',
  );
  await expect(from({ ...both, TRINE_KEEPER_KEYPAIR: key })).rejects.toThrow('the same key');
});
