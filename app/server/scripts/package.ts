// Builds the server as a package that needs only Node: `npm run package [-- --out DIR --web DIR]`.

import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';

import { inCheckout } from '@trine/node';
import { build as bundle } from 'esbuild';
import { build as buildWeb } from 'vite';

/** These load files or native code from their own folders, so they are installed, not bundled. */
const INSTALLED = ['@electric-sql/pglite', '@resvg/resvg-js', 'dejavu-fonts-ttf'];

const PRELUDE = `#!/usr/bin/env node
import { createRequire as createBundleRequire } from 'node:module';
import { fileURLToPath as bundlePath } from 'node:url';
const require = createBundleRequire(import.meta.url);
process.env.TRINE_WEB_ROOT ||= bundlePath(new URL('web', import.meta.url));`;

const { values } = parseArgs({ options: { out: { type: 'string' }, web: { type: 'string' } } });
const given = (path: string): string => resolve(process.env.INIT_CWD ?? '', path);
const out = values.out ? given(values.out) : inCheckout('target/server');
if (!values.out) rmSync(out, { recursive: true, force: true });
if (existsSync(out) && readdirSync(out).length > 0) {
  console.error(`${out} is not empty. Name a new folder.`);
  process.exit(1);
}

const read = <T>(path: string): T => JSON.parse(readFileSync(inCheckout(path), 'utf8')) as T;
const { packages } = read<{ packages: Record<string, { version: string }> }>('package-lock.json');
const { name, version, description, license } =
  read<Record<string, string>>('app/server/package.json');

await bundle({
  entryPoints: [inCheckout('app/server/src/main.ts')],
  outfile: join(out, 'main.js'),
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  tsconfig: inCheckout('tsconfig.json'),
  external: INSTALLED,
  banner: { js: PRELUDE },
  logLevel: 'warning',
});
const outDir = join(out, 'web');
if (values.web) cpSync(given(values.web), outDir, { recursive: true });
else
  await buildWeb({
    root: inCheckout('app/web'),
    logLevel: 'warn',
    build: { outDir, emptyOutDir: true },
  });
cpSync(inCheckout('app/server/deploy'), out, { recursive: true });
cpSync(inCheckout('LICENSE'), join(out, 'LICENSE'));

const manifest = {
  name,
  version,
  description,
  license,
  private: true,
  type: 'module',
  engines: read<{ engines: object }>('package.json').engines,
  bin: { 'trine-server': 'main.js' },
  files: ['main.js', 'web'],
  dependencies: Object.fromEntries(
    INSTALLED.map((it) => [it, packages[`node_modules/${it}`]?.version]),
  ),
};
writeFileSync(join(out, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
console.log(out);
