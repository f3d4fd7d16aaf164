import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import {
  createKeyPairSignerFromPrivateKeyBytes,
  generateKeyPairSigner,
  getAddressEncoder,
} from '@solana/kit';
import { gameProgram, outsidePrograms, startChain } from '@trine/demo';
import {
  DEFAULT_SETTINGS_FILE,
  parseSettings,
  planMigration,
  readSettings,
  runMigration,
  type SettingsTable,
} from '@trine/deploy';
import { inCheckout } from '@trine/node';
import * as sdk from '@trine/sdk';
import { fetchStallBooks } from '@trine/sdk/market';
import { createPass, passAddress, passSigner } from '@trine/sdk/pass';
import { fetchPlanetMarket } from '@trine/sdk/stargrid';
import { fetchSolvency } from '@trine/sdk/zodiac';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';

const SOL = 1_000_000_000n;
const folder = mkdtempSync(join(tmpdir(), 'trine-migration-'));
const seed = randomBytes(32);
const authority = await createKeyPairSignerFromPrivateKeyBytes(seed);
const outside = outsidePrograms(sdk.GAMES);
const programs = [...(await Promise.all(sdk.PROGRAMS.map(gameProgram))), ...outside];
const chain = await startChain({ authority: authority.address, programs });
const { rpcUrl } = chain;

afterAll(async () => {
  await chain.stop();
  rmSync(folder, { recursive: true });
});

const balance = () => sdk.solBalance(chain, authority.address);
const newAddress = async () => (await generateKeyPairSigner()).address;
const TEST_MINT = { test: true, supply: 1_000 };

function plan(changes: SettingsTable, url = rpcUrl, signer = authority) {
  const table = {
    version: 1,
    base_uri: 'https://cards.example/nft/',
    randomness: { relays: ['https://relay.example'] },
    mints: { MST: TEST_MINT, USDT: TEST_MINT },
    zodiac: {},
    ...changes,
  };
  return planMigration({ rpcUrl: url, authority: signer, settings: parseSettings(table, folder) });
}

/** The local chain, behind a proxy that gives another cluster's genesis hash. */
async function posingAs(genesisHash: string) {
  const answers: Record<string, unknown> = {
    getGenesisHash: genesisHash,
    getVersion: { 'solana-core': '3.0.0' },
  };
  const proxy = createServer((request, response) => {
    void text(request).then(async (body) => {
      const { id, method } = JSON.parse(body) as { id: unknown; method: string };
      const headers = { 'content-type': 'application/json' };
      response.end(
        method in answers
          ? JSON.stringify({ jsonrpc: '2.0', id, result: answers[method] })
          : await (await fetch(rpcUrl, { method: 'POST', headers, body })).text(),
      );
    });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close().closeAllConnections());
  return `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
}

describe('before anything is sent', () => {
  const DEVNET = 'EtWTRABZaYq6iMfeYKouRu166VU2xqa1wcaWoxPkrZBG';
  const MAINNET = '5eykt4UsFv8P8NJdTREpY1vzqKqZKvdpKuc147dw2N9d';

  test('a public cluster refuses a localhost URI and the local beacon, and the local chain takes both', async () => {
    const beacon = {
      public_key: sdk.EVMNET.publicKey,
      genesis_time: sdk.LOCAL_BEACON_GENESIS,
      period: 3,
    };
    const local = {
      base_uri: 'http://localhost:8080/nft/',
      randomness: { relays: ['https://relay.example'], beacon },
    };
    const devnet = await posingAs(DEVNET);
    await expect(plan(local, devnet)).rejects.toThrow(
      /base_uri: wallets on devnet cannot reach localhost[^]*local test beacon/,
    );
    expect((await plan(local)).deployment.cluster).toBe('local');
    expect(await plan({}, devnet)).toMatchObject({
      deployment: { cluster: 'devnet' },
      warnings: [],
    });
  });

  test('mainnet refuses the fast preset', async () => {
    await expect(plan({ preset: 'devnet-fast' }, await posingAs(MAINNET))).rejects.toThrow(
      'preset: ',
    );
  });

  test('a studio hears if mining would stop for good within ten years', async () => {
    const mints = { MST: { ...TEST_MINT, decimals: 9 }, USDT: TEST_MINT };
    expect((await plan({ time_scale: 1_440, mints })).warnings).toEqual([
      expect.stringContaining('mining will stop for good after 222 days'),
    ]);
  });

  test('a studio that picks Switchboard hears of its shutdown and its operator', async () => {
    const switchboard = {
      network: 'devnet',
      queue: await newAddress(),
      operator: await newAddress(),
    };
    const { warnings } = await plan({ randomness: { provider: 'switchboard', switchboard } });
    expect(warnings.join('\n')).toMatch(
      new RegExp(`reported to have shut down[^]*needs an operator. ${switchboard.operator}`),
    );
  });

  test("every problem is listed at once, in the rules' words", async () => {
    const zodiac = {
      tuning: { lots: 0 },
      mining_fund: '1 000,5',
      usdt_rate: '1,000',
      airdrop: 'missing',
      collection_name: 'é'.repeat(17),
      royalty_bps: 100,
    };
    const error = await plan({ time_scale: 0, zodiac }).catch(sdk.messageOf);
    for (const part of [
      'time_scale: The time scale must be from 1',
      'zodiac.tuning.lots: ',
      'zodiac.airdrop: Cannot read',
      "zodiac.collection_name: A collection's name must be one line of at most 32 bytes",
      'zodiac.royalty_bps: A royalty above 0 needs a recipient',
      'zodiac.usdt_rate: "1,000" could mean',
      'mints.MST: the migration spends 1,000.5 MST, and the wallet will have 1,000 MST',
    ]) {
      expect(error).toContain(part);
    }
  });

  test('the program must be deployed, and the wallet must be its upgrade authority', async () => {
    await expect(plan({ zodiac: { program: await newAddress() } })).rejects.toThrow(
      'no program is deployed',
    );
    for (const service of sdk.SERVICES) {
      await expect(plan({ [service]: { program: await newAddress() } })).rejects.toThrow(
        `${service}: no program is deployed`,
      );
    }
    await expect(plan({}, rpcUrl, await generateKeyPairSigner())).rejects.toThrow(
      `upgrade authority (${authority.address})`,
    );
  });

  test('an outside mint is checked, under either token program', async () => {
    const planWith = async (decimals: number, extension?: number) => {
      const address = await newAddress();
      const data = Buffer.alloc(extension ? 234 : 82);
      data.set([decimals, 1], 44);
      if (extension) data.set([1, extension, 0, 64, 0], 165);
      const owner = extension ? sdk.TOKEN_2022_PROGRAM_ADDRESS : sdk.TOKEN_PROGRAM_ADDRESS;
      await chain.call('surfnet_setAccount', address, {
        owner,
        lamports: 1e8,
        data: data.toString('hex'),
      });
      return plan({ mints: { MST: TEST_MINT, usdt: { address } } });
    };
    const [metadataPointer, transferHook] = [18, 14];
    expect((await planWith(2, metadataPointer)).deployment.mints.USDT).toMatchObject({
      decimals: 2,
      program: sdk.TOKEN_2022_PROGRAM_ADDRESS,
      test: false,
    });
    await expect(planWith(6, transferHook)).rejects.toThrow(
      'mints.USDT: a mint with a transfer hook',
    );
    await expect(planWith(10)).rejects.toThrow('mints.USDT: the mint has 10 decimals');
    await expect(plan({ mints: { MST: { address: authority.address } } })).rejects.toThrow(
      /there is no mint at[^]*mints.USDT: must be given/,
    );
  });

  test('a wallet that is short of SOL is told how much to add', async () => {
    const unfunded = await plan({});
    await expect(runMigration(unfunded)).rejects.toThrow(
      `Add ${sdk.formatSol(unfunded.lamportsNeeded)}`,
    );
  });
});

describe('the shipped settings', () => {
  const file = (name: string) => join(folder, name);
  const shipped = readFileSync(DEFAULT_SETTINGS_FILE, 'utf8');
  writeFileSync(
    file('settings.toml'),
    shipped
      .replace(/^# airdrop = .*/m, `airdrop = "${'ab'.repeat(32)}"`)
      // As in a released file. A later test adds them.
      .replace(/^\[(pass|market)\]$/gm, ''),
  );
  writeFileSync(
    file('id.json'),
    JSON.stringify([...seed, ...getAddressEncoder().encode(authority.address)]),
  );
  const planShipped = async () =>
    planMigration({ rpcUrl, authority, settings: await readSettings(file('settings.toml')) });

  // Compiling the source anew for each run that is killed would take most of this suite's time.
  const SOURCE = ['--import=tsx', 'app/deploy/src/main.ts'];
  const BUNDLE = 'app/deploy/dist/main.js';
  beforeAll(async () => {
    await build({
      root: inCheckout('app/deploy'),
      logLevel: 'error',
      resolve: { tsconfigPaths: true },
      ssr: { noExternal: true, external: ['sharp'] },
      build: { ssr: 'src/main.ts' },
    });
  });

  /** Runs the real command, and kills it outright once its output matches `killAt`. */
  async function migrate(flags: string[] = [], killAt?: RegExp) {
    const given = {
      url: rpcUrl,
      keypair: file('id.json'),
      settings: file('settings.toml'),
      out: file('out.json'),
    };
    const args = Object.entries(given).map(([flag, value]) => `--${flag}=${value}`);
    const child = spawn(process.execPath, [...(killAt ? [BUNDLE] : SOURCE), ...args, ...flags], {
      cwd: inCheckout(),
    });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += String(chunk);
        if (killAt?.test(output)) child.kill('SIGKILL');
      });
    }
    const [code] = (await once(child, 'close')) as [number | null];
    return { code, output };
  }

  test('a dry run prints the SOL needed and sends nothing', async () => {
    await chain.giveSol(authority.address, 10n * SOL);
    const { code, output } = await migrate(['--dry-run']);
    expect(output).toContain(`at most ${sdk.formatSol((await planShipped()).lamportsNeeded)}`);
    expect([code, await balance(), existsSync(file('out.json'))]).toEqual([0, 10n * SOL, false]);
  });

  test(
    'resume after a kill at every step, do each once, and cost no more than was said',
    { timeout: 900_000 },
    async () => {
      const { steps, lamportsNeeded, deployment } = await planShipped();
      // Lamports at an address must not stop its creation.
      await chain.giveSol(deployment.mints.MST!.address, 1_000_000n);
      const mining = (await planShipped()).steps.find(({ label }) =>
        label.includes('fund mining'),
      )!;

      // Each run dies as it announces the step after the last run's, at once or with it in flight.
      for (let step = 1; step <= steps.length; step++) {
        const { code, output } = await migrate([], new RegExp(`^\\[${step}/`, 'm'));
        if (code === null) expect(existsSync(file('out.json'))).toBe(false);
        else expect(code, output).toBe(0);
      }
      const { code, output } = await migrate();
      expect(code, output).toBe(0);
      expect(sdk.parseDeployment(readFileSync(file('out.json'), 'utf8'))).toEqual(deployment);
      expect(await planShipped()).toMatchObject({
        steps: [],
        stepsDone: steps.length,
        warnings: [],
      });

      const spent = 10n * SOL - (await balance());
      expect(spent).toBeLessThanOrEqual(lamportsNeeded);
      expect(spent * 3n).toBeGreaterThan(lamportsNeeded * 2n);

      // A step that was in flight when its run died is sent again by the next.
      const stale = await planShipped();
      await runMigration({ ...stale, steps: [mining] });
      const trine = sdk.createTrine({ rpc: rpcUrl, deployment });
      const { setup } = (await sdk.fetchConfig(trine, 'zodiac')).data;
      expect(await sdk.vaultBalance(trine, setup.miningVault)).toBe(110_000_000_000_000n);
      expect((await fetchSolvency(trine)).miningRunwaySecs).toBeGreaterThan(31n * 86_400n);
      expect(setup.terms.timeScale.factor).toBe(60);
    },
  );

  test('migrating again adds the pass, the market and the sale of planets, and nothing else', async () => {
    const before = sdk.parseDeployment(readFileSync(file('out.json'), 'utf8'));
    expect(sdk.deployedPrograms(before)).toEqual(sdk.GAMES);
    const earlier = sdk.createTrine({ rpc: rpcUrl, deployment: before });
    expect(await fetchPlanetMarket(earlier)).toBeNull();

    const grown = shipped.replace('# planet_sales = false', 'planet_sales = true');
    writeFileSync(file('settings.toml'), grown);
    const [plan, held] = [await planShipped(), await balance()];
    expect(plan.steps.map(({ label }) => label)).toEqual([
      'StarGrid: open the sale of planets',
      'The market: initialise',
      ...['Zodiac', 'StarGrid', 'MODragon'].map((game) => `The market: open it to ${game}`),
    ]);
    await runMigration(plan);
    expect(held - (await balance())).toBeLessThanOrEqual(plan.lamportsNeeded);
    expect((await planShipped()).steps).toEqual([]);

    expect(sdk.deployedPrograms(plan.deployment)).toEqual(sdk.PROGRAMS);
    expect(plan.deployment).toMatchObject(before);
    const trine = sdk.createTrine({ rpc: rpcUrl, deployment: plan.deployment });
    const symbols = (await fetchStallBooks(trine)).map(({ token }) => token.symbol);
    expect(symbols).toEqual(['MST', 'WATER', 'GEM']);
    expect((await fetchPlanetMarket(trine))?.token.symbol).toBe('WATER');
    const owner = { kind: 'wallet', address: authority.address } as const;
    const signer = await passSigner(trine, {
      pass: await passAddress(trine, owner),
      owner: authority,
    });
    await chain.giveSol(signer.address, SOL);
    await (await createPass(trine, { signer, owner })).send();
  });

  test('afterwards, a fixed value that differs is refused and a tunable one is pointed out', async () => {
    await expect(plan({})).rejects.toThrow('zodiac: it is already set up with another terms');
    const { warnings, steps } = await plan({
      preset: 'devnet-fast',
      zodiac: { tuning: { lots: 3 }, collection_symbol: 'SIGNS' },
    });
    expect(warnings).toEqual([
      expect.stringContaining('another tuning, base_uri'),
      expect.stringMatching(/another collection_symbol.*trine refresh zodiac/),
      expect.stringContaining('no [pass] table'),
      expect.stringContaining('no [market] table'),
    ]);
    expect(steps).toEqual([]);
  });
});
