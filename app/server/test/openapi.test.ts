import { Validator } from '@seriousme/openapi-schema-validator';
import { inCheckout } from '@trine/node';
import { expect, test } from 'vitest';

import { openApi } from '../src/http/index-routes/openapi';

test('docs/openapi.json is valid, and is what the routes give', async () => {
  const text = `${JSON.stringify(openApi(), null, 2)}\n`;
  expect(await new Validator().validate(JSON.parse(text) as Record<string, unknown>)).toEqual({
    valid: true,
  });
  await expect(text).toMatchFileSnapshot(inCheckout('docs/openapi.json'));
});
