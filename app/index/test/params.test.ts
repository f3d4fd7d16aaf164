import { Environment } from '@trine/node';
import { NOBODY } from '@trine/sdk';
import type { IndexRoute } from '@trine/sdk/indexed';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { parseParams, ROUTES } from '../src/routes';
import { storeFrom } from '../src/store/open';

const parse = (request: string) => {
  const [route, search] = request.split('?');
  return parseParams(route as IndexRoute, new URLSearchParams(search));
};

test.each([
  ['wallet', 'wallet must be a Solana address.'],
  [`wallet?wallet=${'z'.repeat(44)}`, 'wallet must be a Solana address.'],
  [`wallet?wallet=${NOBODY}&limit=1001`, 'limit must be a whole number from 1 to 1000.'],
  [`wallet?wallet=${NOBODY}&wallet=${NOBODY}`, 'wallet must be given only once.'],
  ['listings?kind=card&limit=201', 'limit must be a whole number from 1 to 200.'],
  ['listings?kind=card&limit=1e2', 'limit must be a whole number from 1 to 200.'],
  ['listings?kind=cards', 'kind must be one of card, dragon, egg, counter, planet.'],
  ['listings?kind=card&minPrice=1.5', 'minPrice must be a whole number of base units.'],
  ['listings?kind=card&brief=yes', 'brief must be true or false.'],
  ['listings?kind=card&order=price', 'listings has no parameter "order". It takes minSlot, limit'],
  ["listings?kind=card&traits=sign:1,level'--:1", 'Item 2 of traits must be NAME:VALUE or'],
  ["listings?kind=card&after=1';drop table events", 'after must be the `next` of an earlier page'],
  [`work?game=zodiac&chore=draw&after=${'9'.repeat(19)}.${NOBODY}`, 'after must be the `next`'],
  [`history?address=${NOBODY}&after=${2n ** 63n}`, 'after must be the `next`'],
  [`history?address=${NOBODY}&since=x`, "since must be an event's id."],
  [`accounts?addresses=${Array(101).fill(NOBODY).join()}`, 'addresses must be from 1 to 100'],
  [`accounts?addresses=${NOBODY},\u0000`, 'Item 2 of addresses must be a Solana address.'],
  ['scan?program=zodiac&kind=Card&filters=9:abc', 'Item 1 of filters must be OFFSET:HEX.'],
  ['region?q=40000&s=0', 'q must be a whole number from -32768 to 32767.'],
  ['report?days=367', 'days must be a whole number from 1 to 366.'],
  ['report?minSlot=-1', 'minSlot must be a whole number from 0'],
  ['status?__proto__=1', 'status has no parameter "__proto__". It takes none.'],
])('a bad parameter is refused by name (%#)', (request, message) => {
  expect(() => parse(request)).toThrow(message);
  expect(() => parse(request)).toThrow(expect.objectContaining({ status: 400 }));
});

test('spaces and empty values, as a form sends them, change nothing', () => {
  expect(parse('listings?kind=+card+&traits=sign:1,+level:2..&seller=&limit=07')).toEqual({
    kind: 'card',
    traits: ['sign:1', 'level:2..'],
    limit: 7,
  });
});

test('every route can be written as JSON Schema', () => {
  for (const { params, answer } of Object.values(ROUTES)) {
    expect(z.toJSONSchema(params, { io: 'input' }).type).toBe('object');
    expect(z.toJSONSchema(answer).required).toContain('slot');
  }
});

test('the environment chooses the store, and a bad URL is refused without being repeated', () => {
  const store = (variables: Record<string, string>) =>
    storeFrom(new Environment(variables, '/srv'));
  expect(store({})).toEqual({ folder: '/srv/.trine/index' });
  expect(store({ TRINE_INDEX_DIR: 'data' })).toEqual({ folder: '/srv/data' });
  expect(store({ TRINE_DATABASE_URL: ' "postgresql://a:b@db/trine" ' })).toEqual({
    url: 'postgresql://a:b@db/trine',
  });
  for (const TRINE_DATABASE_URL of [
    'db:5432/secret',
    'mysql://a:secret@db',
    'postgres://a:se/cret@db/trine',
  ]) {
    expect(() => store({ TRINE_DATABASE_URL })).toThrow(
      /^TRINE_DATABASE_URL must look like(?!.*cret)/,
    );
  }
});
