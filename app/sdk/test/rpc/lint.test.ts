import { inCheckout } from '@trine/node';
import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';

// The project's own configuration, less the rules that need the whole program's types.
const eslint = new ESLint({
  cwd: inCheckout(),
  overrideConfig: { ...tseslint.configs.disableTypeChecked },
  ruleFilter: ({ ruleId }) => ruleId.startsWith('promises/'),
});

async function complaints(body: string, file = 'app/sdk/src/client.ts') {
  const text = `export async function read() { ${body} }\n`;
  const [result] = await eslint.lintText(text, { filePath: inCheckout(file) });
  return [...new Set(result!.messages.map(({ ruleId }) => ruleId))];
}

test.each([
  'app/sdk/src/stargrid/world.ts',
  'app/server/src/main.ts',
  'app/cli/src/main.ts',
  'app/web/src/main.tsx',
  'migrations/deploy.ts',
])('an await in a list of promises is refused in %s', async (file) => {
  expect(await complaints('await Promise.all([f(await a), f(await b)]);', file)).toEqual([
    'promises/no-await-in-list',
  ]);
});

test.each([
  ['return Promise.race([f(), g({ at: await b })]);', 'no-await-in-list'],
  ['return Promise.allSettled([f(), ...(await b).map(f)]);', 'no-await-in-list'],
  ['const p = f(); await g(); return await p;', 'no-await-over-promise'],
  ['const p = f(); const at = await g(); return Promise.all([p, f(at)]);', 'no-await-over-promise'],
])('%s is refused', async (body, rule) => {
  expect(await complaints(body)).toEqual([`promises/${rule}`]);
});

test.each([
  'return Promise.all([a.then(f), b.then(f)]);',
  'return Promise.all((await list).map(f));',
  'return Promise.all([f(), ...list.map(async (it) => f(await it))]);',
  'const p = f(); return await Promise.all([p, g()]);',
  'const value = f(); await g(); return value;',
])('%s is allowed', async (body) => {
  expect(await complaints(body)).toEqual([]);
});
