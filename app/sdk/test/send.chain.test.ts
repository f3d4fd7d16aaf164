import {
  createDefaultRpcTransport,
  createSolanaRpcFromTransport,
  generateKeyPairSigner,
  getBase64EncodedWireTransaction,
  type KeyPairSigner,
  type RpcTransport,
  type Transaction,
  type TransactionSigner,
} from '@solana/kit';
import { sharedStack, type Stack } from '@trine/demo';
import {
  confirm,
  createTrine,
  eventsNamed,
  fetchEvents,
  formatCost,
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

/** A client whose requests pass through `meddle` on their way to the chain. */
function meddled(
  meddle: (method: string, forward: () => Promise<unknown>) => unknown,
  options: Partial<TrineOptions> = {},
) {
  const real = createDefaultRpcTransport({ url: stack.rpcUrl });
  const transport = async (request: Parameters<RpcTransport>[0]) =>
    await meddle((request.payload as { method: string }).method, () => real(request));
  const rpc = createSolanaRpcFromTransport(transport as RpcTransport);
  return createTrine({ rpc, deployment: stack.deployment, ...options });
}

describe('cost', () => {
  test('is what the wallet then pays, to the lamport, and asks for no signature', async () => {
    const before = await solBalance(trine, wallet.address);
    const unsigned = {
      address: wallet.address,
      signTransactions: () => Promise.reject(new Error('asked')),
    };
    const cost = await (await buyCradle(trine, unsigned)).cost();
    expect(cost.tokens).toEqual([{ token: tokenBySymbol(trine, 'MST'), amount: 100_000_000n }]);
    expect(cost.lamports).toBeGreaterThan(cost.feeLamports);
    expect(formatCost(cost)).toMatch(/^pays 100 MST and 0\.00\d+ SOL$/);

    await (await buyCradle()).send();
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

  test('a rejected signature sends nothing', async () => {
    const refusing = {
      address: wallet.address,
      signTransactions: () => Promise.reject(new Error('User said no.')),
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
    const lossy = meddled(async (method, forward) => {
      if (dropping && method === 'sendTransaction') return { result: '' };
      const answer = (await forward()) as { result: { value: { lastValidBlockHeight: bigint } } };
      if (dropping && method === 'getLatestBlockhash')
        answer.result.value.lastValidBlockHeight -= 148n;
      return answer;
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
      const answer = (await forward()) as { result: { value: { blockhash: string } } };
      if (method === 'getLatestBlockhash') answer.result.value.blockhash = wallet.address;
      return answer;
    });
    await expect((await buyCradle(stale)).send()).rejects.toMatchObject({ kind: 'expired' });
  });

  test('an RPC that stays down leaves a signature to confirm later', async () => {
    const lost = meddled(
      (method, forward) =>
        method === 'getSignatureStatuses' ? Promise.reject(new Error('down')) : forward(),
      { confirmation: { timeoutMs: 500 } },
    );
    const error = await (await buyCradle(lost)).send().then(
      () => expect.unreachable(),
      (it: SendError) => it,
    );
    expect(error.kind).toBe('unconfirmed');
    expect(
      eventsNamed((await confirm(trine, error.signature!)).events, 'zodiac', 'PropsBought'),
    ).toHaveLength(1);
  });
});
