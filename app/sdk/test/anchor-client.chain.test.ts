// Plays with Anchor's own client, which is given only the accounts that the IDL says nothing about.
// The SDK derives every address by itself, so its instruction is what Anchor's must come to.

import { readFileSync } from 'node:fs';
import { type BorshInstructionCoder, type Idl, Program, web3 } from '@anchor-lang/core';
import { type Address, type Instruction, isSignerRole, isWritableRole } from '@solana/kit';
import * as sdk from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import { expect, test } from 'vitest';
import { nftOf, send, settleFor, stack, trine, whole } from './zodiac-support';

type Group = Idl['instructions'][number]['accounts'];
interface Given {
  [name: string]: Given | string | null;
}

/** Each has a hint that leads through an account whose own hint leads back. */
const CIRCULAR = ['station.mint', 'recall.mint'];

const connection = new web3.Connection(stack.rpcUrl, 'confirmed');
const counts = new Map<
  string,
  { accounts: number; released: number; grouped: number; flat: number }
>();

async function callWith(folder: string, game: sdk.Game, wallet: Address, expected: Instruction) {
  const file = new URL(`../../../${folder}/${game}.json`, import.meta.url);
  const idl = {
    ...(JSON.parse(readFileSync(file, 'utf8')) as Idl),
    address: expected.programAddress,
  };
  const program = new Program(idl, { connection, publicKey: new web3.PublicKey(wallet) });
  const coder = program.coder.instruction as BorshInstructionCoder;
  const { name, data } = coder.decode(Buffer.from(expected.data!))!;
  const { accounts } = program.idl.instructions.find((it) => it.name === name)!;

  const rest = [...expected.accounts!];
  let byHand = 0;
  const give = (group: Group): Given => {
    const given: Given = {};
    for (const account of group) {
      if ('accounts' in account) {
        given[account.name] = give(account.accounts);
        continue;
      }
      const { address } = rest.shift()!;
      const isAbsent = address === expected.programAddress;
      const hint = account.signer ?? account.address ?? account.pda ?? account.relations;
      const isCircular = CIRCULAR.includes(`${name}.${account.name}`);
      if (hint && !isAbsent && !isCircular) continue;
      given[account.name] = isAbsent ? null : address;
      byHand += 1;
    }
    return given;
  };
  const metaOf = ({ address, role }: (typeof rest)[number]) => ({
    pubkey: new web3.PublicKey(address),
    isSigner: isSignerRole(role),
    isWritable: isWritableRole(role),
  });
  const built = await program.methods[name]!(...(Object.values(data) as unknown[]))
    .accountsPartial(give(accounts) as never)
    .remainingAccounts(rest.map(metaOf))
    .instruction();
  const instruction = {
    programAddress: built.programId.toBase58() as Address,
    accounts: built.keys.map(({ pubkey, isSigner, isWritable }) => ({
      address: pubkey.toBase58() as Address,
      role: Number(isSigner) * 2 + Number(isWritable),
    })),
    data: new Uint8Array(built.data),
  };
  expect(expected, `${folder}: ${game}.${name}`).toMatchObject(instruction);
  return { name, byHand, instruction, accounts: built.keys.length - rest.length };
}

/** Sends an action with each of the games' instructions built by Anchor, one to a transaction. */
async function viaAnchor<A extends sdk.Action>(pending: Promise<A>): Promise<A> {
  const action = await pending;
  const { payer, label } = action;
  const waiting: Instruction[] = [];
  const flush = () => sdk.prepare(trine, { label, payer, instructions: waiting.splice(0) }).send();
  for (const expected of action.instructions) {
    const game = sdk.GAMES.find((it) => sdk.programOf(trine, it) === expected.programAddress);
    if (!game) {
      waiting.push(expected);
      continue;
    }
    const call = (folder: string) => callWith(folder, game, payer.address, expected);
    const { name, accounts, byHand: flat, instruction } = await call('idl/flat');
    const [released, grouped] = [(await call('idl/released')).byHand, (await call('idl')).byHand];
    counts.set(`${game}.${name}`, { accounts, released, grouped, flat });
    waiting.push(instruction);
    await flush();
  }
  if (waiting.length > 0) await flush();
  return action;
}

test("Anchor's client plays Zodiac", async () => {
  const { signer, claim } = await stack.newClaimant();
  const egg = await zodiac.eggAddress(trine, signer.address);
  const card = { signer, mint: await zodiac.cardMintAddress(trine, egg) };
  await viaAnchor(zodiac.claimAirdrop(trine, { signer, claim }));
  await viaAnchor(zodiac.incubate(trine, { signer, egg, cradle: true }));
  await settleFor(signer);
  await viaAnchor(zodiac.listCard(trine, { ...card, price: whole(10) }));
  await viaAnchor(zodiac.delistCard(trine, card));
  await viaAnchor(zodiac.drink(trine, card));
  await stack.skipTime(60);
  await viaAnchor(zodiac.claimMining(trine, { signer, mints: [card.mint] }));
  await viaAnchor(zodiac.joinField(trine, { ...card, field: zodiac.FieldKind.Willful }));
  // Other tests count on an empty field.
  await stack.skipTime(86_400);
  await viaAnchor(zodiac.leaveField(trine, card));
  expect((await zodiac.walletCards(trine, signer.address)).length).toBe(1);
});

test("Anchor's client plays StarGrid", async () => {
  const signer = await stack.newWallet();
  const element = stargrid.Element.Water;
  const stake = await stargrid.stakeAddress(trine, signer.address, 0);
  const counter = await stargrid.counterMintAddress(trine, stake, 0);
  const fuel = { element: stargrid.Element.Earth, direction: 'buy', amount: 5_000_000n } as const;
  await send(stargrid.swap(trine, { signer, ...fuel }));
  await viaAnchor(stargrid.createDriver(trine, { signer }));
  await viaAnchor(
    stargrid.stakeLiquidity(trine, { signer, element, counters: 1, payWith: 'stable' }),
  );
  await viaAnchor(stargrid.mintCounter(trine, { signer, stake }));
  const prepayment = await stargrid.suggestBurn(trine, signer.address, { element, periods: 7 });
  const hex = { q: -911, s: 407 };
  await viaAnchor(stargrid.logIn(trine, { signer, counter, prepayment, hex }));
  await stack.skipTime(3_600);
  await viaAnchor(stargrid.moveCounter(trine, { signer, to: { ...hex, q: hex.q + 1 } }));
  await stack.skipTime(3_600);
  await viaAnchor(stargrid.logOut(trine, { signer }));
  expect(await sdk.tokenBalance(trine, signer.address, nftOf(counter))).toBe(1n);
});

test("Anchor's client plays MODragon", async () => {
  const signer = await stack.newWallet();
  const { mint: dragon } = await viaAnchor(modragon.buyEgg(trine, { signer, sale: 0 }));
  for (const pending of await modragon.fetchWalletDraws(trine, signer.address)) {
    await stack.skipTo(pending.draw.readyAt);
    await sdk.finishDraw(trine, { signer, pending });
  }
  await viaAnchor(modragon.station(trine, { signer, dragon }));
  await stack.skipTime(86_400);
  await viaAnchor(modragon.claimStones(trine, { signer }));
  await viaAnchor(modragon.recall(trine, { signer, dragon }));
  await viaAnchor(modragon.levelUp(trine, { signer, dragon, toLevel: 2 }));
  expect(modragon.dragonOf((await modragon.fetchCreature(trine, dragon)).data).level).toBe(2);
});

test("a new player's first 14 calls need few accounts by hand", () => {
  const calls = Object.entries({
    zodiac: ['openPlayer', 'claimAirdrop', 'buyProps', 'incubate', 'joinField'],
    stargrid: ['createDriver', 'stakeLiquidity', 'mintCounter', 'logIn', 'moveCounter'],
    modragon: ['openPlayer', 'buyEgg', 'station', 'claim'],
  }).flatMap(([game, names]) => names.map((name) => counts.get(`${game}.${name}`)!));
  const sum = (key: keyof (typeof calls)[number]) => calls.reduce((all, it) => all + it[key], 0);
  expect([sum('accounts'), sum('released'), sum('grouped'), sum('flat')]).toEqual([
    142, 42, 42, 27,
  ]);
});
