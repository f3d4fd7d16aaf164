import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';

import { inCheckout } from '../src/checkout';

// The project's own configuration, less the rules that need the whole program's types.
const eslint = new ESLint({
  cwd: inCheckout(),
  overrideConfig: { ...tseslint.configs.disableTypeChecked },
  ruleFilter: ({ ruleId }) => ruleId.endsWith('no-restricted-imports'),
});

async function complaints(file: string, imported: string) {
  const text = `import type { A } from '${imported}';\n`;
  const [result] = await eslint.lintText(text, { filePath: inCheckout('app', file) });
  return result!.messages.map(({ ruleId }) => ruleId);
}

test.each([
  ['cli/src/cli.ts', '@trine/server'],
  ['cli/src/commands/mint.ts', '../../../server/src/http'],
  ['deploy/src/main.ts', '@trine/server'],
  ['node/src/log.ts', '@trine/deploy'],
  ['server/src/main.ts', '@trine/demo'],
  ['sdk/src/client.ts', '@trine/node'],
  ['sdk/src/client.ts', 'node:fs'],
  ['web/src/main.tsx', '@trine/node'],
  ['demo/src/stack.ts', './games'],
  ['demo/src/settings.ts', './stack'],
  ['demo/src/games/zodiac/index.ts', '../../play'],
  ['demo/src/games/zodiac/index.ts', '@trine/cli'],
])('%s may not import %s', async (file, imported) => {
  expect(await complaints(file, imported)).toContain('@typescript-eslint/no-restricted-imports');
});

test.each([
  ['cli/src/cli.ts', '@trine/node'],
  ['cli/src/cli.ts', '@trine/sdk/zodiac'],
  ['cli/test/run.ts', '@trine/demo'],
  ['demo/src/stack.ts', '@trine/server'],
  ['demo/src/games/zodiac/index.ts', '../../stack'],
])('%s may import %s', async (file, imported) => {
  expect(await complaints(file, imported)).toEqual([]);
});
