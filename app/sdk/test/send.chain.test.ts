import { getTransferSolInstruction } from '@solana-program/system';
import {
  appendTransactionMessageInstructions,
  compileTransaction,
  decompileTransactionMessage,
  generateKeyPairSigner,
  getBase64EncodedWireTransaction,
  getCompiledTransactionMessageDecoder,
  getTransactionSize,
  type Instruction,
  type KeyPairSigner,
  type Transaction,
  type TransactionSigner,
} from '@solana/kit';
import { sharedStack, type Stack, until } from '@trine/demo';
import {
  confirm,
  CostLimitError,
  eventsNamed,
  fetchEvents,
  fitsInTransaction,
  formatCost,
  openTokenAccount,
  prepare,
  RefusalError,
  type SendError,
  type SendStatus,
  solBalance,
  tokenBalance,
  tokenBySymbol,
  transferTokens,
  type Trine,
  type TrineOptions,
} from '@trine/sdk';
import { buyProps, fetchPlayer, Prop } from '@trine/sdk/zodiac';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { type Meddle, meddledClient, nearlyExpired } from './meddle';

let stack: Stack;
let trine: Trine;
let wallet: KeyPairSigner;

beforeAll(async () => {
  stack = await sharedStack();
  trine = stack.trine;
});
beforeEach(async () => void (wallet = await stack.newWallet(1_000n)));

const buyCradle = (client = trine, signer: TransactionSigner = wallet) =>
  buyProps(client, { signer, prop: Prop.Cradle });
const cradles = async () =>
  (await fetchPlayer(trine, wallet.address))?.data.purse.props[Prop.Cradle] ?? 0;

const meddled = (meddle: Meddle, options?: Partial<TrineOptions>) =>
  meddledClient(stack, meddle, options);
const failureOf = (sending: Promise<unknown>) =>
  sending.then(
    () => expect.unreachable(),
    (it: SendError) => it,
  );

describe('cost', () => {
  // The chain's recent fees depend on what other tests have just paid.
  const baseFeeOnly = () => ({ ...trine, priorityFee: { maxMicroLamports: 0n } });

  test('is what the wallet then pays, to the lamport, and asks for no signature', async () => {
    const before = await solBalance(trine, wallet.address);
    const unsigned = {
      address: wallet.address,
      signTransactions: () => Promise.reject(new Error('asked')),
    };
    const cost = await (await buyCradle(baseFeeOnly(), unsigned)).cost();
    expect(cost.tokens).toEqual([{ token: tokenBySymbol(trine, 'MST'), amount: 100_000_000n }]);
    expect(cost.lamports).toBeGreaterThan(cost.feeLamports);
    expect(formatCost(cost)).toMatch(/^pays 100 MST and 0\.00\d+ SOL$/);

    await (await buyCradle(baseFeeOnly())).send();
    expect(before - (await solBalance(trine, wallet.address))).toBe(cost.lamports);
  });

  test('includes a priority fee that is held to the cap', async () => {
    const busy = meddled(
      (method, forward) =>
        method === 'getRecentPrioritizationFees'
          ? { result: [{ slot: 1, prioritizationFee: 9e9 }] }
          : forward(),
      { priorityFee: { maxMicroLamports: 1_000_000n } },
    );
    const before = await solBalance(trine, wallet.address);
    const action = await buyCradle(busy);
    const { lamports, feeLamports, computeUnits } = await action.cost();
    // At one lamport a unit, the priority fee is the compute limit.
    const limit = Number(feeLamports - 5_000n);
    expect(limit).toBeGreaterThan(computeUnits);
    expect(limit).toBeLessThan(computeUnits * 1.2 + 7_000);
    await action.send();
    expect(before - (await solBalance(trine, wallet.address))).toBe(lamports);
  });

  test('can be limited, and nothing is then signed', async () => {
    const action = await buyCradle(baseFeeOnly());
    const { lamports } = await action.cost();
    await expect(action.send({ maxLamports: lamports - 1n })).rejects.toBeInstanceOf(
      CostLimitError,
    );
    expect(await cradles()).toBe(0);
    await action.send({ maxLamports: lamports });
    expect(await cradles()).toBe(1);
  });

  test("does not count the payer's other transactions against that limit", async () => {
    const { lamports } = await (await buyCradle()).cost();
    const gift = { source: wallet, destination: stack.authority.address, amount: 10n ** 9n };
    const other = prepare(trine, {
      label: 'Give',
      payer: wallet,
      instructions: [getTransferSolInstruction(gift)],
    });
    let given: Promise<unknown> | undefined;
    const busy = meddled(async (method, forward) => {
      if (method === 'simulateTransaction') await (given ??= other.send());
      return forward();
    });
    await (await buyCradle(busy)).send({ maxLamports: 2n * lamports });
    expect(await cradles()).toBe(1);
  });
});

describe('the price of a compute unit', () => {
  /** A client that records each price that it sends. Recent fees are all 0, as on a real cluster. */
  function bidder(options: Partial<TrineOptions>) {
    const network = { dropping: false, prices: [] as bigint[] };
    const client = meddled((method, forward, [wire]) => {
      if (method === 'getRecentPrioritizationFees') {
        return { result: [{ slot: 1, prioritizationFee: 0 }] };
      }
      if (method === 'getLatestBlockhash' && network.dropping) return nearlyExpired(forward);
      if (method !== 'sendTransaction') return forward();
      // SetComputeUnitPrice has no accounts, 9 bytes of data and the tag 3.
      const bytes = Buffer.from(wire as string, 'base64');
      network.prices.push(bytes.readBigUInt64LE(bytes.indexOf(Buffer.of(0, 9, 3)) + 3));
      return network.dropping ? { result: '' } : forward();
    }, options);
    async function bid(dropping = false) {
      network.dropping = dropping;
      const sending = (await buyCradle(client)).send();
      if (dropping) expect((await failureOf(sending)).kind).toBe('expired');
      else await sending;
      return network.prices.at(-1);
    }
    return bid;
  }
  const onDevnet = () => ({
    deployment: { ...stack.deployment, cluster: 'devnet' as const },
    confirmation: trine.confirmation,
  });

  test('has a floor on a public cluster only, unless fees are off', async () => {
    expect(await bidder({})()).toBe(0n);
    expect(await bidder(onDevnet())()).toBe(10_000n);
    expect(await bidder({ ...onDevnet(), priorityFee: { maxMicroLamports: 0n } })()).toBe(0n);
  });

  test('doubles after each expiry, up to the cap', async () => {
    const bid = bidder({ ...onDevnet(), priorityFee: { maxMicroLamports: 30_000n } });
    expect([await bid(true), await bid(true), await bid()]).toEqual([10_000n, 20_000n, 30_000n]);
    expect(await cradles()).toBe(1);
  });
});

describe('signers', () => {
  const sign = async <T extends Transaction>(transaction: T) => {
    const [signatures] = await wallet.signTransactions([transaction as never]);
    return { ...transaction, signatures: { ...transaction.signatures, ...signatures } };
  };

  test('a wallet that returns signed transactions', async () => {
    const modifying: TransactionSigner = {
      address: wallet.address,
      modifyAndSignTransactions: (all) => Promise.all(all.map(sign)) as never,
    };
    const steps: SendStatus['step'][] = [];
    const { events, signature } = await (
      await buyCradle(trine, modifying)
    ).send({
      onStatus: ({ step }) => steps.push(step),
    });
    expect(steps).toEqual(['signing', 'pending', 'confirmed']);
    expect(eventsNamed(events, 'zodiac', 'PropsBought')).toMatchObject([{ cost: 100_000_000n }]);
    expect(await fetchEvents(trine, signature)).toEqual(events);
  });

  /** A wallet that adds its own instructions before it signs. */
  const appending = (guards: Instruction[], sizes: number[] = []): TransactionSigner => ({
    address: wallet.address,
    modifyAndSignTransactions: (all) =>
      Promise.all(
        all.map((asked) => {
          const compiled = getCompiledTransactionMessageDecoder().decode(asked.messageBytes);
          const message = decompileTransactionMessage(compiled);
          const longer = compileTransaction(appendTransactionMessageInstructions(guards, message));
          sizes.push(getTransactionSize(longer));
          return sign({ ...asked, messageBytes: longer.messageBytes });
        }),
      ) as never,
  });

  test('a wallet that appends over 20,000 units of instructions', async () => {
    const guard = await openTokenAccount(wallet, wallet.address, tokenBySymbol(trine, 'MST'));
    const unitsOf = async (instructions: Instruction[]) =>
      (await prepare(trine, { label: '', payer: wallet, instructions }).cost()).computeUnits;
    const guards = [guard];
    while ((await unitsOf(guards)) < 20_000) guards.push(guard);
    const signer = appending(guards);
    const tip = { source: signer, destination: stack.authority.address, amount: 1n };
    const instructions = [getTransferSolInstruction(tip)];
    const { logs } = await prepare(trine, { label: 'Tip', payer: signer, instructions }).send();
    expect(logs.filter((line) => /^Program AToken\w+ success/.test(line))).toHaveLength(
      guards.length,
    );
  });

  test('a wallet that appends 140 bytes to a transaction that was packed full', async () => {
    const sizes: number[] = [];
    const tip = (source: TransactionSigner, destination = stack.authority.address) =>
      getTransferSolInstruction({ source, destination, amount: 1_000_000n });
    const others = await Promise.all(
      [1, 2, 3].map(generateKeyPairSigner as () => Promise<KeyPairSigner>),
    );
    const signer = appending(
      others.map(({ address }) => tip(wallet, address)),
      sizes,
    );
    const instructions: Instruction[] = [];
    while (fitsInTransaction({ payer: signer, instructions: [...instructions, tip(signer)] })) {
      instructions.push(tip(signer));
    }
    await prepare(trine, { label: 'Tips', payer: signer, instructions }).send();
    expect(sizes[0]).toBeGreaterThan(1_200);
    expect(await solBalance(trine, others[2]!.address)).toBe(1_000_000n);
  });

  test('a wallet that appends more than fits is named as the cause', async () => {
    const tip = getTransferSolInstruction({
      source: wallet,
      destination: wallet.address,
      amount: 1n,
    });
    const signer = appending(Array<Instruction>(55).fill(tip));
    await expect((await buyCradle(trine, signer)).send()).rejects.toThrow('The wallet made');
  });

  test('a wallet that can only sign and send', async () => {
    const sending = {
      address: wallet.address,
      async signAndSendTransactions([transaction]: readonly Transaction[]) {
        const signed = await sign(transaction!);
        await trine.rpc
          .sendTransaction(getBase64EncodedWireTransaction(signed), { encoding: 'base64' })
          .send();
        return [signed.signatures[wallet.address]!];
      },
    };
    await (await buyCradle(trine, sending)).send();
    expect(await cradles()).toBe(1);
  });

  test('one that sends and then reports an error is not said to have sent nothing', async () => {
    const sending = {
      address: wallet.address,
      signAndSendTransactions: () => Promise.reject(new Error('Request timed out')),
    };
    expect((await failureOf((await buyCradle(trine, sending)).send())).kind).toBe('unconfirmed');
  });

  test('a rejected signature sends nothing', async () => {
    const refusing = {
      address: wallet.address,
      // Wallets reject with plain objects as well as errors.
      // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors
      signTransactions: () => Promise.reject({ code: 4001, message: 'User said no.' }),
    };
    await expect((await buyCradle(trine, refusing)).send()).rejects.toMatchObject({
      kind: 'rejected',
      message: 'The wallet did not sign: User said no.',
    });
    expect(await cradles()).toBe(0);
  });
});

describe('errors', () => {
  test("a refusal carries the program's name and message", async () => {
    const action = await buyProps(trine, { signer: wallet, prop: Prop.Cradle, maxCost: 1n });
    await expect(action.cost()).rejects.toBeInstanceOf(RefusalError);
    await expect(action.send()).rejects.toMatchObject({
      game: 'zodiac',
      reason: 'PriceAboveLimit',
      message: 'The price is now above the limit that you signed. Get a new quote.',
    });
  });

  test('so does one that arises while the wallet is open', async () => {
    const slow: TransactionSigner = {
      address: wallet.address,
      async signTransactions(transactions) {
        const token = tokenBySymbol(trine, 'MST');
        const amount = await tokenBalance(trine, wallet.address, token);
        await (
          await transferTokens(trine, {
            signer: wallet,
            token,
            to: stack.authority.address,
            amount,
          })
        ).send();
        return wallet.signTransactions(transactions);
      },
    };
    await expect((await buyCradle(trine, slow)).send()).rejects.toMatchObject({
      reason: 'NotEnoughTokens',
    });
  });

  test('too few tokens, and too little SOL, are named', async () => {
    await expect(
      buyProps(trine, { signer: wallet, prop: Prop.Cradle, count: 11 }),
    ).rejects.toMatchObject({
      kind: 'insufficient-tokens',
      message: 'This costs 1,100 MST, and the wallet has 1,000 MST.',
    });
    const poor = await generateKeyPairSigner();
    const token = tokenBySymbol(trine, 'MST');
    const move = { signer: wallet, token, to: poor.address };
    await expect(
      (await transferTokens(trine, { ...move, amount: 10n ** 12n })).send(),
    ).rejects.toMatchObject({
      kind: 'insufficient-tokens',
    });
    await (await transferTokens(trine, { ...move, amount: 100_000_000n })).send();
    const broke = { kind: 'insufficient-sol' };
    await expect((await buyCradle(trine, poor)).send()).rejects.toMatchObject(broke);
    await stack.chain.giveSol(poor.address, 1_000_000n);
    await expect((await buyCradle(trine, poor)).send()).rejects.toMatchObject(broke);
  });
});

describe('confirmation', () => {
  test('two equal actions under one blockhash both run', async () => {
    await (await buyCradle()).send();
    let blockhash: Promise<unknown> | undefined;
    const frozen = meddled((method, forward) =>
      method === 'getLatestBlockhash' ? (blockhash ??= forward()) : forward(),
    );
    const action = await buyCradle(frozen);
    await action.send();
    await action.send();
    expect(await cradles()).toBe(3);
  });

  test('so do two that are sent at once, by two clients', async () => {
    await (await buyCradle()).send();
    let blockhash: Promise<unknown> | undefined;
    const freeze: Meddle = (method, forward) =>
      method === 'getLatestBlockhash' ? (blockhash ??= forward()) : forward();
    const actions = [await buyCradle(meddled(freeze)), await buyCradle(meddled(freeze))];
    await Promise.all(actions.map((action) => action.send()));
    expect(await cradles()).toBe(3);
  });

  test('survives an RPC that dies as the transaction arrives', async () => {
    let downUntil = 0;
    const flaky = meddled(async (method, forward) => {
      if (Date.now() < downUntil) throw new Error('connection refused');
      const answer = await forward();
      if (method !== 'sendTransaction') return answer;
      downUntil = Date.now() + 1_000;
      throw new Error('connection reset');
    });
    expect((await (await buyCradle(flaky)).send()).events).not.toEqual([]);
    expect(await cradles()).toBe(1);
  });

  test('sends again a transaction that was dropped', async () => {
    let sends = 0;
    const lossy = meddled((method, forward) =>
      method === 'sendTransaction' && ++sends === 1 ? { result: '' } : forward(),
    );
    await (await buyCradle(lossy)).send();
    expect([sends, await cradles()]).toEqual([2, 1]);
  });

  test('reports an expired blockhash, and the same action can then be sent again', async () => {
    let dropping = true;
    const lossy = meddled((method, forward) => {
      if (dropping && method === 'sendTransaction') return { result: '' };
      return dropping && method === 'getLatestBlockhash' ? nearlyExpired(forward) : forward();
    });
    const action = await buyCradle(lossy);
    await expect(action.send()).rejects.toMatchObject({ kind: 'expired' });
    expect(await cradles()).toBe(0);
    dropping = false;
    await action.send();
    expect(await cradles()).toBe(1);
  });

  test('reports a blockhash that the node no longer knows', async () => {
    const stale = meddled(async (method, forward) => {
      if (method !== 'getLatestBlockhash') return forward();
      const answer = await nearlyExpired(forward);
      answer.result.value.blockhash = wallet.address;
      return answer;
    });
    await expect((await buyCradle(stale)).send()).rejects.toMatchObject({ kind: 'expired' });
  });

  test('does not call it expired when one node lacks the blockhash and another took it', async () => {
    const lagging = meddled(async (method, forward) => {
      if (method !== 'sendTransaction') return forward();
      await forward();
      const data = { err: 'BlockhashNotFound', logs: [] };
      return { error: { code: -32002, message: 'Blockhash not found', data } };
    });
    await (await buyCradle(lagging)).send();
    expect(await cradles()).toBe(1);
  });

  test('a retry after no verdict finishes the first transaction, and the next send is a second', async () => {
    let down = true;
    const lost = meddled((method, forward) =>
      down && method === 'getSignatureStatuses' ? Promise.reject(new Error('down')) : forward(),
    );
    const action = await buyCradle(lost);
    const impatience = new AbortController();
    const sending = action.send({ abortSignal: impatience.signal });
    await until('the purchase', async () => (await cradles()) === 1);
    impatience.abort(new Error('Gave up'));
    await expect(sending).rejects.toThrow('Gave up');
    down = false;
    await action.send();
    expect(await cradles()).toBe(1);
    await action.send();
    expect(await cradles()).toBe(2);
  });

  test('an RPC that stays down leaves a signature to confirm later', async () => {
    const lost = meddled(
      (method, forward) =>
        method === 'getSignatureStatuses' ? Promise.reject(new Error('down')) : forward(),
      { confirmation: { timeoutMs: 500 } },
    );
    const error = await failureOf((await buyCradle(lost)).send());
    expect(error.kind).toBe('unconfirmed');
    expect(
      eventsNamed((await confirm(trine, error.signature!)).events, 'zodiac', 'PropsBought'),
    ).toHaveLength(1);
  });
});
