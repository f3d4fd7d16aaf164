import { randomBytes } from 'node:crypto';
import { getTransferSolInstruction } from '@solana-program/system';
import {
  type Address,
  createNoopSigner,
  generateKeyPairSigner,
  getAddressEncoder,
  getU64Encoder,
  type TransactionSigner,
} from '@solana/kit';
import { sharedStack, type Stack, until } from '@trine/demo';
import * as sdk from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { incubated } from './zodiac-support';

const game = 'zodiac';
let stack: Stack;
let trine: sdk.Trine;

beforeAll(async () => {
  stack = await sharedStack();
  trine = stack.trine;
});

const send = async (action: Promise<sdk.Action>) => (await action).send();
const hatchOf = async (egg: Address) =>
  zodiac.pendingHatch(trine, await zodiac.fetchEgg(trine, egg))!;
const newAddress = async () => (await generateKeyPairSigner()).address;
const bytesOf = (address: Address) => Buffer.from(getAddressEncoder().encode(address));

async function hatched() {
  const { signer, pending } = await incubated();
  await stack.skipTo(pending.draw.readyAt);
  const confirmed = await sdk.finishDraw(trine, { signer, pending });
  return {
    signer,
    confirmed,
    mint: sdk.eventsNamed(confirmed.events, game, 'CardHatched')[0]!.mint,
  };
}

/** Changes the shared settings for one test, and gives back a way to undo that sooner. */
async function changeShared(shared: Partial<sdk.SharedSettings>) {
  const signer = stack.authority;
  const apply = async (next: Partial<sdk.SharedSettings>) => {
    await send(sdk.announceSettings(trine, { game, signer, shared: next }));
    await stack.skipTo((await sdk.fetchProposal(trine, game))!.data.appliesAt);
    await send(sdk.applySettings(trine, { game, signer }));
  };
  const before = (await sdk.fetchConfig(trine, game)).data.shared;
  await apply(shared);
  onTestFinished(() => apply(before));
  return () => apply(before);
}

const setAccount = (address: Address, owner: Address, data: Uint8Array) =>
  stack.chain.call('surfnet_setAccount', address, {
    owner,
    lamports: 1e8,
    data: Buffer.from(data).toString('hex'),
  });

describe('under drand', () => {
  test('a player settles without the keeper, and gets the rent of the round back', async () => {
    const { signer, egg, pending } = await incubated();
    expect((await sdk.pendingDraws(trine, game)).map(({ address }) => address)).toContain(egg);
    expect(await sdk.drawStatus(trine, pending)).toMatchObject({ step: 'waiting' });
    await expect(sdk.settleDraw(trine, { signer, pending })).rejects.toMatchObject({
      kind: 'not-ready',
    });

    await stack.skipTo(pending.draw.readyAt);
    expect(await sdk.drawStatus(trine, pending)).toMatchObject({ step: 'needs-round' });
    const settle = await sdk.settleDraw(trine, { signer, pending });
    const mint = await zodiac.cardMintAddress(trine, egg);
    expect((await settle.cost()).others).toEqual([{ mint, amount: -1n }]);
    await settle.send();
    expect((await zodiac.walletCards(trine, signer.address)).map((card) => card.mint)).toEqual([
      mint,
    ]);
    expect(await sdk.findPostedRounds(trine, game, signer.address)).toEqual([]);
  });

  test('a settle with no room for the round posts it first', async () => {
    const { signer, pending: bare } = await incubated();
    await stack.skipTo(bare.draw.readyAt);
    const extra = getTransferSolInstruction({
      source: signer,
      destination: await newAddress(),
      amount: 10_000_000n,
    });
    const pending: sdk.PendingDraw = {
      ...bare,
      // Leaves room to close the round, but not to post it.
      async settle(...given) {
        const instructions = await bare.settle(...given);
        const spare = Array<typeof extra>(3).fill(extra);
        while (
          sdk.fitsInTransaction({ payer: signer, instructions: [...instructions, ...spare] })
        ) {
          instructions.push(extra);
        }
        return instructions;
      },
    };
    const post = await sdk.settleDraw(trine, { signer, pending });
    expect(post.settles).toBe(false);
    await post.send();
    expect(await sdk.drawStatus(trine, pending)).toEqual({ step: 'ready' });
    expect(await sdk.findPostedRounds(trine, game, signer.address)).toHaveLength(1);
    await sdk.finishDraw(trine, { signer, pending });
    expect(await zodiac.walletCards(trine, signer.address)).toHaveLength(1);
    expect(await sdk.findPostedRounds(trine, game, signer.address)).toEqual([]);
  });

  test('a settle goes through when another wallet posts the round while it is being signed', async () => {
    const { signer, pending } = await incubated();
    await stack.skipTo(pending.draw.readyAt);
    const [rival, { beacon }] = [await stack.newWallet(0n), stack.beacon];
    const round = sdk.roundAt(beacon, pending.draw.readyAt);
    const signed = await sdk.fetchRound({ relays: trine.relays, beacon, round });
    const slow: TransactionSigner = {
      address: signer.address,
      async signTransactions(transactions) {
        await send(sdk.postRound(trine, { game, signer: rival, ...signed }));
        return signer.signTransactions(transactions);
      },
    };
    await sdk.finishDraw(trine, { signer: slow, pending });
    expect(await zodiac.walletCards(trine, signer.address)).toHaveLength(1);
    expect(await sdk.findPostedRounds(trine, game, rival.address)).toHaveLength(1);
  });

  test('a result checks out from its transaction, and an altered one does not', async () => {
    const { confirmed, signer } = await hatched();
    const [check] = await sdk.checkResult(trine, confirmed.signature);
    expect(check).toMatchObject({
      ok: true,
      randomness: { verified: true, provider: 'the local test beacon' },
    });
    expect(check!.facts.map(({ label }) => label)).toEqual(['Sign', 'Grade', 'Attack']);

    const data = sdk.eventsNamed(confirmed.events, game, 'CardHatched')[0]!;
    const altered = (change: Partial<typeof data>) =>
      sdk.checkEvent(trine, { game, name: 'CardHatched', data: { ...data, ...change } });
    const stronger = { ...data.stats, attackMilli: data.stats.attackMilli + 1_000n };
    expect(await altered({ stats: stronger })).toMatchObject({
      ok: false,
      randomness: { verified: true },
    });
    const evidence = { ...data.receipt.evidence, round: check!.randomness.round! + 1n };
    expect(await altered({ receipt: { ...data.receipt, evidence } })).toMatchObject({
      ok: false,
      randomness: { verified: false },
    });

    const { signature } = await send(zodiac.buyProps(trine, { signer, prop: zodiac.Prop.Cradle }));
    await expect(sdk.checkResult(trine, signature)).rejects.toMatchObject({ kind: 'not-found' });
    await expect(sdk.checkResult(trine, 'nonsense!')).rejects.toMatchObject({ kind: 'input' });
  });
});

describe('under Switchboard', () => {
  const program = sdk.SWITCHBOARD_PROGRAMS.devnet;

  async function useSwitchboard() {
    const [operator, queue] = [await stack.newWallet(0n), await newAddress()];
    const source = { __kind: 'Switchboard', program, queue, operator: operator.address } as const;
    await send(sdk.registerProvider(trine, { game, signer: operator, source }));
    const undo = await changeShared({ provider: await sdk.providerAddress(trine, game, source) });
    return { operator, queue, undo };
  }

  /** Switchboard's program is not available, so its account is written in the crate's layout. */
  function randomnessAccount(operator: Address, queue: Address, seedSlot: bigint, value?: Buffer) {
    const slot = (it: bigint) => Buffer.from(getU64Encoder().encode(it));
    const head = [
      Buffer.of(10, 66, 229, 135, 220, 239, 217, 114),
      bytesOf(operator),
      bytesOf(queue),
    ];
    const reveal = value ? [slot(seedSlot + 1n), value] : [];
    return Buffer.concat(
      [...head, Buffer.alloc(32), slot(seedSlot), Buffer.alloc(32), ...reveal],
      408,
    );
  }

  test('the operator binds, and then anyone fulfils and settles', async () => {
    const { operator, queue } = await useSwitchboard();
    const { signer, egg, pending } = await incubated();
    await stack.skipTo(pending.draw.readyAt);
    expect(await sdk.drawStatus(trine, pending)).toEqual({ step: 'needs-binding' });

    // A commit is fresh for one slot, so the clock stands still while the draw is bound.
    const randomness = await newAddress();
    await stack.chain.call('surfnet_pauseClock');
    let seedSlot: bigint;
    let binding: Promise<unknown>;
    try {
      await new Promise((done) => setTimeout(done, 500));
      seedSlot = (await trine.rpc.getSlot({ commitment: 'processed' }).send()) - 1n;
      await setAccount(randomness, program, randomnessAccount(operator.address, queue, seedSlot));
      await expect(
        send(sdk.bindDraw(trine, { signer, pending, randomness })),
      ).rejects.toMatchObject({
        reason: 'NotOracleOperator',
      });
      binding = send(sdk.bindDraw(trine, { signer: operator, pending, randomness }));
      await Promise.race([
        binding,
        until('the binding', async () => (await hatchOf(egg)).draw.binding.__kind === 'Bound'),
      ]);
    } finally {
      await stack.chain.call('surfnet_resumeClock');
    }
    await binding;

    const bound = await hatchOf(egg);
    expect(await sdk.drawStatus(trine, bound)).toEqual({ step: 'needs-reveal', randomness });
    await expect(sdk.finishDraw(trine, { signer, pending: bound })).rejects.toMatchObject({
      reason: 'RandomnessNotRevealed',
    });
    const value = randomBytes(32);
    await setAccount(
      randomness,
      program,
      randomnessAccount(operator.address, queue, seedSlot, value),
    );
    const { signature } = await sdk.finishDraw(trine, { signer, pending: bound });
    expect(await sdk.checkResult(trine, signature)).toMatchObject([
      { ok: true, randomness: { verified: null, value: value.toString('hex') } },
    ]);

    const oracle = await newAddress();
    const operatorOnly = createNoopSigner(operator.address);
    const [commit] = (
      await sdk.bindDraw(trine, { signer: operatorOnly, pending, randomness, oracle })
    ).instructions;
    expect(commit!.programAddress).toBe(program);
    expect(commit!.accounts!.slice(0, 3).map(({ address }) => address)).toEqual([
      randomness,
      queue,
      oracle,
    ]);
  });

  test('a draw that nobody binds moves to the new provider after 7 days', async () => {
    const { undo } = await useSwitchboard();
    const { signer, egg, pending } = await incubated();
    await undo();
    await expect(send(sdk.moveDraw(trine, { signer, pending }))).rejects.toMatchObject({
      reason: 'DrawCannotMove',
    });
    await stack.skipTo(pending.draw.readyAt + 7n * 86_400n);
    await send(sdk.moveDraw(trine, { signer, pending }));
    const moved = await hatchOf(egg);
    await stack.skipTo(moved.draw.readyAt);
    await sdk.finishDraw(trine, { signer, pending: moved });
    expect(await zodiac.walletCards(trine, signer.address)).toHaveLength(1);
  });
});

describe('NFTs', () => {
  test('one with a copy of every Metaplex and token account is still refused', async () => {
    const { signer, mint } = await hatched();
    const fake = await newAddress();
    const accountsOf = async (it: Address) => [
      it,
      await sdk.tokenAccount(signer.address, { address: it, program: sdk.TOKEN_PROGRAM_ADDRESS }),
      await sdk.metadataAddress(it),
      await sdk.editionAddress(it),
    ];
    const copies = await accountsOf(fake);
    for (const [index, account] of (
      await sdk.fetchRawAccounts(trine, await accountsOf(mint))
    ).entries()) {
      const hex = Buffer.from(account!.data).toString('hex');
      const data = hex.replaceAll(bytesOf(mint).toString('hex'), bytesOf(fake).toString('hex'));
      await setAccount(copies[index]!, account!.programAddress, Buffer.from(data, 'hex'));
    }

    expect(await sdk.heldNftAccount(trine, signer.address, fake)).toBe(copies[1]);
    expect((await zodiac.walletCards(trine, signer.address)).map((card) => card.mint)).toEqual([
      mint,
    ]);
    await expect(zodiac.fetchCard(trine, fake)).rejects.toThrow(
      `${fake} is not a genuine Zodiac card.`,
    );
  });

  test('anyone can point one at a new base URI', async () => {
    const { mint } = await hatched();
    await changeShared({ baseUri: 'https://cards.example/' });
    const { events } = await send(
      sdk.refreshUri(trine, { game, signer: await stack.newWallet(0n), mint }),
    );
    expect(sdk.eventsNamed(events, game, 'UriRefreshed')).toEqual([
      { mint, uri: `https://cards.example/${mint}.json` },
    ]);
  });
});
