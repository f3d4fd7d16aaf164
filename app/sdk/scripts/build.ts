// Compiles the SDK into dist/ for `npm pack`. Nothing in the workspace reads that folder.

import { spawnSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const SDK = join(import.meta.dirname, '..');
const DIST = join(SDK, 'dist');
const RELATIVE_IMPORT = /(from |import\()(['"])(\.{1,2}(?:\/[^'"]*)?)\2/g;

/** Node wants whole file names, and neither the source nor Codama's output gives them. */
function completeImports(file: string): void {
  const text = readFileSync(file, 'utf8').replace(
    RELATIVE_IMPORT,
    (_, keyword: string, quote: string, path: string) => {
      const isFile = existsSync(join(dirname(file), `${path}.js`));
      return `${keyword}${quote}${path}${isFile ? '.js' : '/index.js'}${quote}`;
    },
  );
  writeFileSync(file, text);
}

rmSync(DIST, { recursive: true, force: true });
const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const { status } = spawnSync(process.execPath, [tsc, '-p', join(SDK, 'tsconfig.build.json')], {
  stdio: 'inherit',
});
if (status !== 0) process.exit(1);
for (const name of readdirSync(DIST, { recursive: true, encoding: 'utf8' })) {
  if (/\.(js|d\.ts)$/.test(name)) completeImports(join(DIST, name));
}
copyFileSync(join(SDK, '../../LICENSE'), join(DIST, 'LICENSE'));
