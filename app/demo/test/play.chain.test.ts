import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { generateKeyPairSigner } from '@solana/kit';
import { sharedStack, Stage, startStack, until } from '@trine/demo';
import { inCheckout } from '@trine/node';
import { chainTime, createTrine, parseDeployment, type Trine } from '@trine/sdk';
import * as stargrid from '@trine/sdk/stargrid';
import { buyProps, fetchLot, findLots, lotLeader, placeBid, Prop } from '@trine/sdk/zodiac';
import { expect, onTestFinished, test } from 'vitest';

async function expectBotsToAnswer(url: string, trine: Trine) {
  const signer = await generateKeyPairSigner();
  const me = signer.address;
  const faucet = await fetch(`${url}/api/faucet`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ wallet: me }),
  });
  expect(faucet.status).toBe(200);
  const { number } = (await findLots(trine)).find(({ data }) => !lotLeader(data))!.data;
  await (await placeBid(trine, { signer, number })).send();
  const other = (await stargrid.fetchAllPlayers(trine))[0]!.data.wallet;
  await (await stargrid.createDriver(trine, { signer })).send();
  await (await stargrid.setTrust(trine, { signer, other, approved: true })).send();

  const answers = async () => ({
    outbid: lotLeader((await fetchLot(trine, number)).data) !== me,
    allied: (await stargrid.fetchRelations(trine, me))[0]?.next.allied,
  });
  await expect
    .poll(answers, { timeout: 120_000, interval: 1_000 })
    .toEqual({ outbid: true, allied: true });
}

test('play prints its address, serves the games, has bots that answer, and leaves nothing behind after Ctrl-C', async () => {
  const play = spawn(process.execPath, ['--import=tsx', 'app/demo/src/play.ts', '--port=0'], {
    cwd: inCheckout(),
  });
  onTestFinished(() => void play.kill('SIGKILL'));
  let output = '';
  for (const stream of [play.stdout, play.stderr])
    stream.on('data', (chunk) => (output += String(chunk)));
  const ended = once(play, 'close');
  const opened = () => {
    expect(play.exitCode, output).toBeNull();
    return /Open (\S+) to play/.exec(output)?.[1];
  };
  const url = await until('the address', opened, 280_000);

  const published = (name: string) => readFileSync(inCheckout('target/play', name), 'utf8');
  const rpcUrl = published('rpc-url');
  const served = parseDeployment(await (await fetch(`${url}/api/deployment`)).text());
  expect(served.programs).toEqual(parseDeployment(published('deployment.json')).programs);
  expect(await (await fetch(url)).text()).toContain('<script');

  await expectBotsToAnswer(url, createTrine({ rpc: rpcUrl, deployment: served }));

  play.kill('SIGINT');
  expect(await ended, output).toEqual([0, null]);
  expect(existsSync(inCheckout('target/play'))).toBe(false);
  for (const gone of [url, rpcUrl]) await expect(fetch(gone)).rejects.toThrow();
}, 300_000);

test('a port that is taken is named', async () => {
  const port = Number(new URL((await sharedStack()).url).port);
  await expect(startStack({ port })).rejects.toThrow(`Port ${port} cannot be used`);
});

test('skips that overlap all count', async () => {
  const stack = await sharedStack();
  const before = await chainTime(stack.trine);
  await Promise.all([stack.skipTime(1_000), stack.skipTime(1_000)]);
  expect(Number((await chainTime(stack.trine)) - before)).toBeGreaterThanOrEqual(2_000);
});

test('a demo fails on a mismatch, and on a refusal that does not come', async () => {
  const stack = await sharedStack();
  const stage = new Stage(stack, () => {});
  expect(() => stage.check('the vault is full', 1n, 2n)).toThrow('Not true: the vault is full');
  const purchase = buyProps(stack.trine, { signer: await stack.newWallet(), prop: Prop.Cradle });
  await expect(stage.refused('Alice', 'Paused', purchase)).rejects.toThrow(
    'should have been refused',
  );
});
