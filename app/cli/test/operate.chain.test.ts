import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import {
  type Address,
  createKeyPairSignerFromBytes,
  generateKeyPairSigner,
  getAddressEncoder,
  getBase58Encoder,
  getBase64EncodedWireTransaction,
  getTransactionDecoder,
  signTransaction,
} from '@solana/kit';
import { type Stack, startStack, until } from '@trine/demo';
import {
  announceSettings,
  chainTime,
  confirm,
  deployedGames,
  fetchConfig,
  fetchProposal,
  fetchRawAccounts,
  fetchStudioNotices,
  formatCost,
  type Game,
  pendingDraws,
  programDataAddress,
  solBalance,
  SWITCHBOARD_PROGRAMS,
  tokenAccount,
  tokenBalance,
  tokenBySymbol,
  vaultBalance,
} from '@trine/sdk';
import * as market from '@trine/sdk/market';
import { buyEgg } from '@trine/sdk/modragon';
import { buyProps, fetchLedger, fieldAddress, FieldKind, Prop } from '@trine/sdk/zodiac';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

import { cradledEgg } from '../../server/test/support/eggs';
import { mockEndpoint, relayTo } from '../../server/test/support/mock-endpoint';
import { newKeypair, scratchFile } from '../../server/test/support/process';
import { run } from './run';

const CLOCK = 'SysvarC1ock11111111111111111111111111111111' as Address;
const authority = newKeypair();
let stack: Stack;
beforeAll(async () => {
  const signer = await createKeyPairSignerFromBytes(Uint8Array.from(authority.bytes));
  stack = await startStack({ authority: signer, keeper: false, claimants: 5 });
});
afterAll(() => stack.stop());

function env(keypair = authority) {
  return {
    TRINE_RPC_URL: stack.rpcUrl,
    TRINE_DEPLOYMENT: scratchFile(stack.deployment),
    TRINE_KEYPAIR: scratchFile(keypair.bytes),
  };
}

/** Runs a command that must succeed, and returns its last line of JSON. */
async function trine(command: string, keypair = authority) {
  const { code, stdout, stderr } = await run([...command.split(' '), '--json'], {
    env: env(keypair),
  });
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout.trim().split('\n').at(-1)!) as Record<string, never>;
}

async function refusal(command: string, keypair = authority) {
  const { code, stdout, stderr } = await run([...command.split(' '), '--json'], {
    env: env(keypair),
  });
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  return JSON.parse(stderr) as { error: string; reason?: string };
}

async function fundedKeypair() {
  const keypair = newKeypair();
  await stack.chain.giveSol(keypair.address, 1_000_000_000n);
  return keypair;
}

const configOf = async <G extends Game>(game: G) => (await fetchConfig(stack.trine, game)).data;
const mst = () => tokenBySymbol(stack.trine, 'MST');
const whole = (amount: bigint) => amount * 10n ** BigInt(mst().decimals);
const paused = () =>
  Promise.all(
    deployedGames(stack.deployment).map(async (game) => (await configOf(game)).governance.paused),
  );

async function applyAnnounced(game: Game) {
  await stack.skipTo((await fetchProposal(stack.trine, game))!.data.appliesAt);
  await trine(`settings apply ${game}`);
}

describe('governance', () => {
  test('a dry run reports the cost and changes nothing', async () => {
    const before = await solBalance(stack.trine, authority.address);
    expect(await trine('pause all --dry-run')).toMatchObject({
      dryRun: true,
      cost: { lamports: '5000' },
    });
    expect(await paused()).not.toContain(true);
    expect(await solBalance(stack.trine, authority.address)).toBe(before);
  });

  test('only the authority pauses and resumes', async () => {
    expect(await refusal('pause zodiac --dry-run', await fundedKeypair())).toMatchObject({
      reason: 'NotAuthority',
    });
    await trine('pause all');
    expect(await paused()).not.toContain(false);
    await trine('resume all');
    expect(await paused()).not.toContain(true);
  });

  test('everything pauses at once, also for a reason too long to go with it', async () => {
    const reason = 'x'.repeat(200);
    const { stdout, stderr } = await run(['pause', 'all', '--reason', reason, '--json'], {
      env: env(),
    });
    expect(stderr).toBe('');
    const games = deployedGames(stack.deployment);
    const sent = stdout.trim().split('\n');
    expect(sent.map((line) => JSON.parse(line) as unknown)).toMatchObject([
      { games, market: true },
      ...games.map((game) => ({ games: [game] })),
    ]);
    for (const game of games) {
      expect((await fetchStudioNotices(stack.trine, game)).pauseReason).toBe(reason);
    }
    await trine('resume all');
  });

  test('authority moves in two steps, and --unsigned gives a transaction to sign elsewhere', async () => {
    const heir = await fundedKeypair();
    await trine(`authority nominate zodiac ${heir.address}`);
    await trine('authority cancel zodiac');
    expect(await refusal('authority accept zodiac', heir)).toMatchObject({
      reason: 'NotNominated',
    });
    await trine(`authority nominate zodiac ${heir.address}`);
    await trine('authority accept zodiac', heir);
    expect((await configOf('zodiac')).governance.authority).toBe(heir.address);

    const { transaction } = await trine(
      `authority nominate zodiac ${authority.address} --unsigned ${heir.address}`,
    );
    const { keyPair } = await createKeyPairSignerFromBytes(Uint8Array.from(heir.bytes));
    const unsigned = getTransactionDecoder().decode(getBase58Encoder().encode(transaction!));
    const wire = getBase64EncodedWireTransaction(await signTransaction([keyPair], unsigned));
    await confirm(
      stack.trine,
      await stack.trine.rpc.sendTransaction(wire, { encoding: 'base64' }).send(),
    );
    await trine('authority accept zodiac');
    expect((await configOf('zodiac')).governance.authority).toBe(authority.address);
  });
});

describe('settings', () => {
  test('changes add up, wait for the delay, and then apply', async () => {
    await trine('settings announce zodiac tuning.lots=12');
    await trine('settings announce zodiac lead_secs=45');
    expect(await trine('settings show zodiac')).toMatchObject({
      settings: { 'tuning.lots': 10, lead_secs: 30 },
      proposal: {
        changes: [
          { name: 'lead_secs', to: 45 },
          { name: 'tuning.lots', to: 12 },
        ],
      },
    });
    expect(await refusal('settings apply zodiac')).toMatchObject({ reason: 'SettingsNotDue' });
    await applyAnnounced('zodiac');
    expect(await configOf('zodiac')).toMatchObject({
      shared: { leadSecs: 45 },
      settings: { tuning: { lots: 12 } },
    });
  });

  test('each game takes a change to a shared setting, and its cancellation', async () => {
    for (const game of deployedGames(stack.deployment)) {
      await trine(`settings announce ${game} lead_secs=60`);
      expect((await fetchProposal(stack.trine, game))?.data.settings).toEqual(
        (await configOf(game)).settings,
      );
      await trine(`settings cancel ${game}`);
      expect(await fetchProposal(stack.trine, game)).toBeNull();
    }
  });

  test.each([
    ['tuning.lots=300', /holds at most 255/],
    ['lead_secs=0', /lead/i],
    ['tuning.lot=3', /no setting tuning.lot/],
    ['price_authority=alice', /price_authority must be a Solana address/],
  ])('%s is refused', async (change, message) => {
    expect((await refusal(`settings announce zodiac ${change}`)).error).toMatch(message);
  });

  test('off the local chain, the local beacon and a localhost URI are refused', async () => {
    const custom = scratchFile({ ...stack.deployment, cluster: 'custom' });
    const announce = `settings announce zodiac --deployment ${custom}`;
    expect((await refusal(`${announce} lead_secs=50`)).error).toMatch(/local test beacon/);
    const { provider } = await trine('provider drand zodiac');
    expect((await refusal(`${announce} provider=${provider}`)).error).toMatch(
      /cannot reach localhost/,
    );

    const devnet = scratchFile({ ...stack.deployment, cluster: 'devnet' });
    expect((await refusal(`status --deployment ${devnet}`)).error).toMatch(
      /on devnet, and the RPC endpoint is on local/,
    );
  });
});

describe('tokens', () => {
  test('test tokens are minted to a wallet, and never to a token account', async () => {
    const { address } = await generateKeyPairSigner();
    await trine(`mint 1,000.5 mst --to ${address}`);
    expect(await tokenBalance(stack.trine, address, mst())).toBe(whole(10_005n) / 10n);
    const account = await tokenAccount(address, mst());
    expect((await refusal(`mint 1 MST --to ${account}`)).error).toMatch(/is a token account/);
    expect((await refusal('mint 1,000 MST')).error).toMatch(/could mean 1000 or 1/);
  });

  test('funding the mining vault lengthens its runway', async () => {
    const { miningVault } = (await configOf('zodiac')).setup;
    const runway = async () =>
      Number((await trine('status zodiac')).games!['zodiac']['miningRunwaySecs']);
    const before = { vault: await vaultBalance(stack.trine, miningVault), runway: await runway() };
    await trine('mint 57600 MST');
    await trine('zodiac fund-mining 57600');
    expect(await vaultBalance(stack.trine, miningVault)).toBe(before.vault + whole(57_600n));
    // At 2 MST every 3 s.
    expect((await runway()) - before.runway).toBe(86_400);
  });

  test('the treasury pays out its share of a sale, and no more', async () => {
    const [signer, to] = [await stack.newWallet(), (await generateKeyPairSigner()).address];
    const purchase = await buyProps(stack.trine, { signer, prop: Prop.Cradle });
    const share = ((await purchase.cost()).tokens[0]!.amount * 80n) / 100n;
    await purchase.send();
    expect((await trine('treasury show zodiac')).treasury).toContainEqual(
      expect.objectContaining({ symbol: 'MST', amount: `${share}` }),
    );
    expect((await refusal('treasury withdraw zodiac 1000000 MST')).error).toMatch(/treasury has/);
    await trine(`treasury withdraw zodiac all MST --to ${to}`);
    expect(await tokenBalance(stack.trine, to, mst())).toBe(share);
  });

  test('nothing goes to a closed token account, or any other keyless address, without the flag', async () => {
    const closed = await tokenAccount((await generateKeyPairSigner()).address, mst());
    await (
      await buyProps(stack.trine, { signer: await stack.newWallet(), prop: Prop.Cradle })
    ).send();
    const commands = ['mint 2 MST', 'treasury withdraw zodiac 1 MST'].map(
      (it) => `${it} --to ${closed}`,
    );
    for (const command of commands) {
      expect((await refusal(command)).error).toMatch(/off-curve.*--allow-off-curve/);
    }
    expect(await tokenBalance(stack.trine, closed, mst())).toBe(0n);
    await trine(`${commands[0]} --allow-off-curve`);
    // A multisig's vault has an account once it holds SOL.
    await stack.chain.giveSol(closed, 10_000_000n);
    await trine(commands[1]!);
    expect(await tokenBalance(stack.trine, closed, mst())).toBe(whole(3n));
  });

  test('status names a field that is short of rent, and what mends it', async () => {
    const zodiac = async () => (await trine('status zodiac')).games!['zodiac'];
    const before = await zodiac();
    expect(before).toMatchObject({
      warnings: [expect.stringMatching(/Willful field has 0 cards.*trine zodiac house/)],
      airdropRoot: expect.stringMatching(/^[0-9a-f]{64}$/),
      airdropAllowanceMst: `${BigInt(before['recyclingMst']) / 5n}`,
    });
    // All that a mint can hold, at 2 MST every 3 s.
    expect(Number(before['miningSecsLeft']) / ((2 ** 64 / 2e6) * 3)).toBeCloseTo(1);

    const field = await fieldAddress(stack.trine, FieldKind.Willful);
    const lamports = Number(await solBalance(stack.trine, field)) - 1_000_000;
    await stack.chain.call('surfnet_setAccount', field, { lamports });
    expect((await zodiac())['warnings']).toContainEqual(
      expect.stringMatching(`Willful field lacks 0.001 SOL .* Send that to ${field}`),
    );
    await stack.chain.giveSol(field, 1_000_000n);
    expect((await zodiac())['warnings']).toEqual(before['warnings']);
  });

  test('status finds every game solvent, and then a vault that is short', async () => {
    const { solvent, games } = await trine('status');
    expect(solvent).toBe(true);
    expect(Object.keys(games!)).toEqual(deployedGames(stack.deployment));
    expect(games!['zodiac']).toMatchObject({
      paused: false,
      mstUntilNextEggs: expect.stringMatching(/^\d+$/),
    });

    const { mstVault } = (await configOf('zodiac')).setup;
    const [vault] = await fetchRawAccounts(stack.trine, [mstVault]);
    const held = Buffer.from(vault!.data);
    const short = Buffer.from(held);
    short.writeBigUInt64LE(held.readBigUInt64LE(64) - 1n, 64);
    await stack.chain.call('surfnet_setAccount', mstVault, { data: short.toString('hex') });
    const { code, stdout } = await run(['status', 'zodiac'], { env: env() });
    await stack.chain.call('surfnet_setAccount', mstVault, { data: held.toString('hex') });
    expect(code).toBe(3);
    expect(stdout).toMatch(/Zodiac: NOT SOLVENT[^]*SHORT BY 0\.0*1 MST/);
  });
});

describe('the USDT rate', () => {
  const posted = async () => (await fetchLedger(stack.trine)).data.books.usdtRate;

  test('is posted once, with a lifetime or for good', async () => {
    await trine('zodiac usdt-rate 0,25 --lifetime 2h');
    const { nanoUsdtPerMst, expiresAt } = await posted();
    expect(nanoUsdtPerMst).toBe(250_000_000n);
    expect(Number(expiresAt - (await chainTime(stack.trine)))).toBeCloseTo(7_200, -2);
    await trine('zodiac usdt-rate 0.3 --fixed');
    expect((await posted()).expiresAt).toBe(2n ** 63n - 1n);
    expect((await refusal('zodiac usdt-rate 0.3 --every 2h')).error).toMatch(
      /would lapse between posts/,
    );
  });

  test('follows a feed on a schedule, through an outage and a wild price', async () => {
    await trine('zodiac usdt-rate 0.3');
    const replies = [0.31, undefined, 0.0001, 0.3234567891234];
    const feed = await mockEndpoint(() => {
      const usd = replies.length > 1 ? replies.shift() : replies[0];
      return usd === undefined ? { status: 503, body: '' } : { body: { mst: { usd } } };
    });
    const stop = new AbortController();
    const args = `zodiac usdt-rate --from ${feed.url} --field mst.usd --every 1s`.split(' ');
    const running = run(args, { env: env(), signal: stop.signal });
    await until('the last rate', async () => (await posted()).nanoUsdtPerMst === 323_456_789n);
    stop.abort();
    const { code, stderr } = await running;
    expect(code).toBe(0);
    expect(stderr).toMatch(/answered 503[^]*moved from 0.31 to 0.0001/);
  });
});

describe('draws', () => {
  const nextStep = async () => (await trine('draws list zodiac')).draws![0]['next'];

  test('a draw is settled by hand and checked, and a falsified record fails the check', async () => {
    const { address, draw } = await cradledEgg(stack);
    expect(await nextStep()).toBe('wait');
    await stack.skipTo(draw.readyAt);
    const { signature } = await trine(`draws settle zodiac ${address}`);
    expect(
      await trine(`check https://explorer.example/tx/${signature}?cluster=custom`),
    ).toMatchObject({
      ok: true,
      draws: [{ event: 'CardHatched', randomness: { verified: true } }],
    });

    const forger = await mockEndpoint(async (request) => {
      const { body } = await relayTo(stack.rpcUrl, request);
      const forged = body.replace(/(?<=Program data: )[^"]+/g, (data) => {
        const event = Buffer.from(data, 'base64');
        // The hatch event ends with the card's attack.
        event[event.length - 7]! ^= 1;
        return event.toString('base64');
      });
      return { body: forged };
    });
    const { code, stdout } = await run(['check', signature!, '--url', forger.url], { env: env() });
    expect(code).toBe(3);
    expect(stdout).toMatch(/DOES NOT CHECK OUT[^]*but the rules give/);
  });

  test('the oracle operator binds and fulfils a Switchboard draw', async () => {
    const [operator, queue, randomness] = [
      await fundedKeypair(),
      newKeypair().address,
      newKeypair().address,
    ];
    const { provider } = await trine(
      `provider switchboard zodiac --queue ${queue} --operator ${operator.address}`,
    );
    await trine(`settings announce zodiac provider=${provider}`);
    await applyAnnounced('zodiac');
    const { address, draw } = await cradledEgg(stack);
    await stack.skipTo(draw.readyAt);
    expect(await nextStep()).toBe('bind');

    // Switchboard's program is not available, so the test writes what a commit and a reveal would.
    const account = Buffer.alloc(408);
    account.set([10, 66, 229, 135, 220, 239, 217, 114]);
    account.set(getAddressEncoder().encode(operator.address), 8);
    account.set(getAddressEncoder().encode(queue), 40);
    const write = () =>
      stack.chain.call('surfnet_setAccount', randomness, {
        lamports: 10_000_000,
        owner: SWITCHBOARD_PROGRAMS.devnet,
        data: account.toString('hex'),
      });
    await stack.chain.call('surfnet_pauseClock');
    await sleep(500);
    const [clock] = await fetchRawAccounts(stack.trine, [CLOCK]);
    const slot = Buffer.from(clock!.data).readBigUInt64LE(0);
    account.writeBigUInt64LE(slot - 1n, 104);
    await write();
    const bind = `draws bind zodiac ${address} --randomness ${randomness}`;
    expect(await refusal(bind)).toMatchObject({ reason: 'NotOracleOperator' });
    const binding = trine(bind, operator);
    await Promise.race([
      binding,
      until('the binding', async () => (await nextStep()) === 'fulfil'),
    ]);
    await stack.chain.call('surfnet_resumeClock');
    await binding;

    const fulfil = `draws fulfil zodiac ${address}`;
    expect(await refusal(fulfil)).toMatchObject({ reason: 'RandomnessNotRevealed' });
    account.writeBigUInt64LE(slot + 1n, 144);
    account.set(randomBytes(32), 152);
    await write();
    await trine(fulfil, operator);
    expect(await nextStep()).toBe('settle');

    await stack.startKeeper();
    await until('the hatch', async () => (await pendingDraws(stack.trine, 'zodiac')).length === 0);
    await stack.stopKeeper();
  });
});

test('make-room grows a program only if its build does not fit', async () => {
  const programData = await programDataAddress(stack.trine, 'modragon');
  const size = async () => (await fetchRawAccounts(stack.trine, [programData]))[0]!.data.length;
  const [before, folder] = [await size(), dirname(scratchFile(null))];
  const command = `make-room modragon --from ${folder}`;
  expect((await refusal(command)).error).toMatch(/no program at .*modragon\.so/);
  expect(await trine('make-room modragon')).toMatchObject({ fitted: true });

  writeFileSync(join(folder, 'modragon.so'), Buffer.alloc(before));
  await trine(`${command} --dry-run`);
  expect(await size()).toBe(before);
  expect(await trine(command)).toMatchObject({ fitted: false });
  expect(await size()).toBe(before + 10_240);
  expect(await trine(command)).toMatchObject({ fitted: true });
});

test('a genesis sale opens within its cap, and closes', async () => {
  const tooMany = await refusal('modragon open-sale legendary --price 1 --supply 301');
  expect(tooMany.error).toMatch(/cap/);
  const { sale } = await trine('modragon open-sale Epic --price 2,5 --supply 3');
  const signer = await stack.newWallet();
  const purchase = async () => (await buyEgg(stack.trine, { signer, sale: sale! })).cost();
  expect(formatCost(await purchase())).toContain('2.5 GEM');
  await trine(`modragon close-sale ${sale}`);
  await expect(purchase()).rejects.toMatchObject({ reason: 'SaleClosed' });
});

describe('the market', () => {
  const status = async () => (await trine('status market'))['market']! as Record<string, unknown>;

  test('pauses alone or with the games, and changes hands', async () => {
    await trine('pause market');
    expect([(await status())['paused'], await paused()]).toEqual([true, [false, false, false]]);
    expect((await run(['doctor'], { env: env() })).stdout).toContain('Run `trine resume market`.');
    expect((await refusal('pause market --reason Upkeep')).error).toMatch(/Only a game's/);
    expect(await trine('resume all')).toMatchObject({ market: true });
    expect(await status()).toMatchObject({ paused: false, solvent: true, warnings: [] });

    const heir = await fundedKeypair();
    await trine(`authority nominate market ${heir.address}`);
    await trine('authority accept market', heir);
    expect(await refusal('pause market')).toMatchObject({ reason: 'NotAuthority' });
    await trine(`authority nominate market ${authority.address}`, heir);
    await trine('authority accept market');
  });

  test("pays its fees to the studio, and a game's royalties to their recipient", async () => {
    const chain = stack.trine;
    const [artist, gem] = [await fundedKeypair(), tokenBySymbol(chain, 'GEM')];
    const branding = { royaltyBps: 250, royaltyRecipient: artist.address };
    const change = { game: 'modragon', signer: stack.authority, branding } as const;
    await (await announceSettings(chain, change)).send();
    await applyAnnounced('modragon');
    const [seller, signer] = [await stack.newWallet(), await stack.newWallet()];
    const egg = await buyEgg(chain, { signer: seller, sale: 0 });
    await egg.send();
    const item = await market.fetchItem(chain, { kind: 'egg', id: egg.mint });
    await (await market.listItem(chain, { signer: seller, item, price: whole(200n) })).send();
    const [listing] = await market.findListings(chain, 'egg');
    expect(listing!.quote).toMatchObject({ fee: whole(10n), royalty: whole(5n) });
    await (await market.buyItem(chain, { signer, listing: listing! })).send();

    expect((await trine('treasury show')).treasury).toContainEqual(
      expect.objectContaining({ game: 'market', symbol: 'GEM', amount: String(whole(10n)) }),
    );
    expect((await refusal('treasury withdraw market 11 GEM')).error).toMatch(/has 10 GEM/);
    await trine(`treasury withdraw market all GEM --to ${artist.address}`);
    expect(await refusal('market claim-royalties modragon')).toMatchObject({
      reason: 'NotRoyaltyRecipient',
    });
    await trine('market claim-royalties modragon', artist);
    expect(await tokenBalance(chain, artist.address, gem)).toBe(whole(15n));
    expect(await status()).toMatchObject({ solvent: true, modragonProceeds: String(whole(185n)) });
  });
});
