import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { sharedStack } from '@trine/demo';
import { inCheckout } from '@trine/node';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { CHROMIUM_FLAGS, findChromium } from '../../web/e2e/support/chromium';

const project = mkdtempSync(join(tmpdir(), 'trine-integrator-'));
const manual = readFileSync(inCheckout('docs/sdk.md'), 'utf8');
const examples = [...manual.matchAll(/^```ts\n([^]*?)^```/gm)].map(([, code]) => code).join('\n');
const withServer = (expression: string) => examples.replace("'http://127.0.0.1:8080'", expression);

const EXPECTED = [
  /pays 200 MST and 0\.0\d+ SOL\nsigning\npending\nconfirmed/,
  /Refused with AirdropAlreadyClaimed: This wallet has claimed/,
  /Hatched a (Bronze|Silver) \w+ with attack \d/,
  /CardHatched by the local test beacon: sound/,
  /1,000\.5 MST/,
  /0 exit steps failed/,
  /Ceiling: \d/,
];

function run(cwd: string, command: string, ...args: string[]) {
  // What `npm test` passes down would make a nested npm act on the checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(local_)?prefix$/i.test(name)),
  );
  return new Promise<string>((resolve, reject) => {
    execFile(command, args, { cwd, env }, (error, stdout) => {
      if (error) reject(new Error(`${error.message}\n${stdout}`));
      else resolve(stdout);
    });
  });
}

const tsc = (...args: string[]) =>
  run(project, process.execPath, inCheckout('node_modules/typescript/bin/tsc'), ...args);

beforeAll(async () => {
  await run(inCheckout(), 'npm', 'pack', '--workspace=@trine/sdk', `--pack-destination=${project}`);
  const [tarball] = readdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  await run(
    project,
    'npm',
    'install',
    '--prefer-offline',
    '--no-audit',
    '--no-fund',
    '@solana/kit@8',
    `./${tarball}`,
  );
}, 900_000);

afterAll(() => rmSync(project, { recursive: true }));

test("the manual's examples have sound types, and hatch a card in Node", async () => {
  writeFileSync(join(project, 'manual.ts'), withServer(`'${(await sharedStack()).url}'`));
  // Were the declarations missing or loose, the last line would not be an error.
  const probe = `import * as stargrid from '@trine/sdk/stargrid';
    import * as modragon from '@trine/sdk/modragon';
    import { rules } from '@trine/sdk/zodiac';
    console.log(stargrid.accounts.config.game, modragon.accounts.config.game);
    // @ts-expect-error
    export const wrong: string = rules.signsForRank(1).min;`;
  writeFileSync(join(project, 'probe.ts'), probe);
  await tsc(
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
    '--target',
    'es2023',
    'manual.ts',
    'probe.ts',
  );

  expect(await run(project, process.execPath, 'probe.js')).toBe('stargrid modragon\n');
  const output = await run(project, process.execPath, 'manual.js');
  for (const line of EXPECTED) expect(output).toMatch(line);
});

test('they hatch a card in a browser, built by Vite with no configuration', async () => {
  writeFileSync(
    join(project, 'page.ts'),
    `${withServer('location.origin')}\nconsole.log('The end');`,
  );
  writeFileSync(join(project, 'index.html'), '<script type="module" src="./page.ts"></script>');
  const options = { root: project, configFile: false, logLevel: 'error' } as const;
  await build(options);
  const { url } = await sharedStack();
  const proxy = { '/api': url, '/rpc': url, '/beacon': url };
  const site = await preview({ ...options, preview: { host: '127.0.0.1', port: 0, proxy } });
  onTestFinished(() => site.close());
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  onTestFinished(() => browser.close());

  const page = await browser.newPage();
  const output = new Promise<string>((resolve, reject) => {
    const lines: string[] = [];
    page.on('pageerror', reject);
    page.on('console', (message) => {
      lines.push(message.text());
      if (message.text() === 'The end') resolve(lines.join('\n'));
    });
  });
  await page.goto(site.resolvedUrls!.local[0]!, { waitUntil: 'commit' });
  for (const line of EXPECTED) expect(await output).toMatch(line);
});
