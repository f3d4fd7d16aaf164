import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import {
  type Address,
  createKeyPairSignerFromBytes,
  generateKeyPairSigner,
  type KeyPairSigner,
} from '@solana/kit';
import { sharedStack } from '@trine/demo';
import {
  chainTime,
  combine,
  fetchNfts,
  finishDraw,
  mintTokens,
  solBalance,
  tokenBalance,
  tokenBySymbol,
} from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import * as pass from '@trine/sdk/pass';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';

import { programsOfPass } from '../../sdk/src/pass/traces';
import { newKeypair } from '../../server/test/support/process';
import { run } from './run';

const stack = await sharedStack();
const { trine } = stack;
const gem = tokenBySymbol(trine, 'GEM');
const cwd = mkdtempSync(join(tmpdir(), 'trine-pass-'));
afterAll(() => rmSync(cwd, { recursive: true }));

/** With nothing of the studio's: no server, and no deployment file. */
async function trinePass(...args: string[]) {
  const fetches = vi.spyOn(globalThis, 'fetch');
  try {
    const ran = await run(['--url', stack.rpcUrl, 'pass', ...args], { cwd });
    const hosts = new Set(fetches.mock.calls.map(([to]) => new URL(new Request(to).url).host));
    if (ran.code === 0) expect([...hosts]).toEqual([new URL(stack.rpcUrl).host]);
    return ran;
  } finally {
    fetches.mockRestore();
  }
}

async function keyFile(name: string, lamports = 1_000_000_000n): Promise<KeyPairSigner> {
  const { bytes, address } = newKeypair();
  writeFileSync(join(cwd, name), JSON.stringify(bytes));
  await stack.chain.giveSol(address, lamports);
  return createKeyPairSignerFromBytes(Uint8Array.from(bytes));
}

/** A pass as a sponsor leaves it: a session, a Driver, two eggs, 80 GEM and no SOL. */
async function played(owner: KeyPairSigner | pass.SoftwarePasskey, file?: string) {
  const key = 'key' in owner ? owner.key : ({ kind: 'wallet', address: owner.address } as const);
  const [address, session] = [await pass.passAddress(trine, key), await generateKeyPairSigner()];
  const feePayer = stack.authority;
  const signer = await pass.passSigner(trine, { pass: address, owner, session, feePayer });
  await stack.chain.giveSol(address, 1_000_000_000n);
  const terms = { ...pass.suggestedTerms(trine), seconds: 30 * 86_400 };
  await (
    await pass.createPass(trine, { signer, owner: key, session: { key: session.address, terms } })
  ).send();
  await (
    await mintTokens(trine, { signer: feePayer, token: gem, to: address, amount: 100_000_000n })
  ).send();
  await (await stargrid.createDriver(trine, { signer })).send();
  const eggs: Address[] = [];
  for (const sale of [0, 0]) {
    const purchase = await modragon.buyEgg(trine, { signer, sale });
    await purchase.send();
    eggs.push(purchase.mint);
  }
  const recovery = await pass.newRecoveryFile(trine.deployment, address);
  if (file) {
    writeFileSync(join(cwd, file), recovery.text);
    await (
      await pass.addOwner(trine, { signer, owner: { kind: 'recovery', address: recovery.address } })
    ).send();
  }
  for (const egg of await fetchNfts(trine, modragon.CREATURE, eggs)) {
    const pending = modragon.hatchDraw(trine, egg!)!;
    if (pending.draw.readyAt > (await chainTime(trine))) await stack.skipTo(pending.draw.readyAt);
    await finishDraw(trine, { signer: feePayer, pending });
  }
  await (await modragon.station(trine, { signer, dragon: eggs[0]! })).send();
  const lamports = await solBalance(trine, address);
  await (await pass.transferSol(trine, { signer, to: feePayer.address, lamports })).send();
  return { address, session: session.address, eggs, recovery };
}

type Played = Awaited<ReturnType<typeof played>>;
let [byWallet, byPasskey]: Played[] = [];
let wallet: KeyPairSigner;

beforeAll(async () => {
  wallet = await keyFile('wallet.json');
  byWallet = await played(wallet);
  byPasskey = await played(pass.softwarePasskey('play.example.com'), 'recovery.json');
});

async function expectEmptied({ address, eggs }: Played, to: Address): Promise<void> {
  const dragons = await modragon.fetchCreatures(trine, to);
  expect(dragons.map(({ mint }) => mint).sort()).toEqual([...eggs].sort());
  expect(await tokenBalance(trine, to, gem)).toBe(80_000_000n);
  const { lamports, holdings } = await pass.fetchPassAssets(trine, address);
  expect([lamports, holdings.map(({ frozen }) => frozen)]).toEqual([0n, [true]]);
  expect((await pass.fetchPass(trine, address))!.sessions).toEqual([]);
}

test("an owner's wallet shows the pass, revokes its session and empties it", async () => {
  const as = ['--keypair', 'wallet.json'];
  const { stdout } = await trinePass('show', ...as);
  expect(stdout).toMatch(/80 GEM.*In the games.*Recall.*wallet .*open until.*20 GEM of 200 GEM/s);
  expect(stdout).toMatch(/Driver \w+ \(cannot move\)/);
  expect(await trinePass('empty', '--dry-run', ...as)).toMatchObject({ code: 0 });
  expect(await tokenBalance(trine, byWallet!.address, gem)).toBe(80_000_000n);

  expect((await trinePass('revoke', wallet.address, ...as)).stderr).toContain('has no session');
  expect(await trinePass('revoke', byWallet!.session, ...as)).toMatchObject({ code: 0 });
  expect((await pass.fetchPass(trine, byWallet!.address))!.sessions).toEqual([]);

  // The dragon is in a game that the pass's only session does not name.
  const signer = await pass.passSigner(trine, { pass: byWallet!.address, owner: wallet });
  await stack.chain.giveSol(signer.address, 10_000_000n);
  const terms = pass.suggestedTerms(trine, ['stargrid']);
  await (await pass.openSession(trine, { signer, key: byWallet!.session, terms })).send();

  const emptied = await trinePass('empty', ...as);
  expect(emptied).toMatchObject({ code: 0, stderr: '' });
  expect(emptied.stdout).toMatch(
    /All that can move has gone.*Driver \w+ stays.*Looked in.*MODragon/s,
  );
  await expectEmptied(byWallet!, wallet.address);
  expect(await trinePass('empty', ...as)).toMatchObject({ code: 0 });
});

test("a pass's programs are those that it has called, and none that a stranger has", async () => {
  const [founder, stranger] = [await stack.newWallet(0n), await stack.newWallet()];
  const owner = { kind: 'wallet', address: founder.address } as const;
  const address = await pass.passAddress(trine, owner);
  const signer = await pass.passSigner(trine, { pass: address, owner: founder });
  const funding = { from: founder, lamports: 100_000_000n };
  await (await pass.createPass(trine, { signer, owner, funding })).send();
  await (await stargrid.createDriver(trine, { signer })).send();
  const purchase = await zodiac.buyProps(trine, { signer: stranger, prop: zodiac.Prop.Cradle });
  const gift = await pass.transferSol(trine, {
    signer: stranger,
    to: address,
    lamports: 10n ** 6n,
  });
  await combine(trine, purchase, gift).send();
  expect(await programsOfPass(trine, address)).toEqual([trine.deployment.programs.stargrid]);
});

test('a wrong key, file or recipient is named, and nothing moves', async () => {
  const { address, recovery } = byPasskey!;
  await keyFile('stranger.json');
  const { secretKey } = JSON.parse(recovery.text) as { secretKey: string };
  const refusal = async (text: string | Buffer, ...args: string[]) => {
    writeFileSync(join(cwd, 'other.json'), text);
    const { code, stderr } = await trinePass('empty', '--recovery', 'other.json', ...args);
    expect([code, stderr.includes(secretKey.slice(10, 30))]).toEqual([1, false]);
    return stderr;
  };
  const to = ['--to', wallet.address];
  expect(await refusal(recovery.text)).toContain('with --to');
  expect(await refusal(recovery.text, ...to)).toContain(`${recovery.address} pays the fees`);
  expect(await refusal(recovery.text, '--to', gem.address)).toContain('is a mint');
  expect(await refusal(recovery.text.slice(0, -20), ...to)).toContain('not JSON');
  expect(await refusal(recovery.text.replace(secretKey, secretKey.slice(1)), ...to)).toContain(
    'not a whole key',
  );
  expect(await refusal('', ...to)).toContain('it is empty');
  expect(await refusal(Buffer.alloc(1_000_000, 'a'), ...to)).toContain('far too large');
  const unadded = await pass.newRecoveryFile(trine.deployment, address);
  expect(await refusal(unadded.text, ...to)).toContain('is not an owner');
  expect((await trinePass('empty', '--keypair', 'stranger.json')).stderr).toContain('owns no pass');
  expect(await tokenBalance(trine, address, gem)).toBe(80_000_000n);
});

test("a recovery file alone empties a passkey's pass, even as Notepad saves it", async () => {
  const { recovery } = byPasskey!;
  const saved = Buffer.from(`\uFEFF${recovery.text.replaceAll('\n', '\r\n')}`, 'utf16le');
  writeFileSync(join(cwd, 'notepad.json'), saved);
  await stack.chain.giveSol(recovery.address, 32_000_000n);
  const { address: to } = await generateKeyPairSigner();
  expect(await trinePass('empty', '--recovery', 'notepad.json', '--to', to)).toMatchObject({
    code: 0,
    stderr: '',
  });
  await expectEmptied(byPasskey!, to);
  expect(await solBalance(trine, recovery.address)).toBe(0n);
  expect(await solBalance(trine, to)).toBeGreaterThan(20_000_000n);
});
