import { Environment } from '@trine/node';
import { expect, test } from 'vitest';

import { indexSettings } from '../src/indexed/settings';

const settingsOf = (variables: Record<string, string>, rpcUrl = 'http://127.0.0.1:8899') =>
  indexSettings(new Environment(variables, '/studio'), [rpcUrl]);

test.each([
  [{}, 'https://rpc.example/?key=1#budget=5', 'wss://rpc.example/?key=1'],
  [{}, 'http://127.0.0.1:8899', undefined],
  [{ TRINE_RPC_WS_URL: ' "ws://127.0.0.1:8900" ' }, 'https://rpc.example', 'ws://127.0.0.1:8900/'],
  [{ TRINE_RPC_WS_URL: 'Off' }, 'https://rpc.example', undefined],
])('with %j and %s, the index listens at %s', (variables, rpcUrl, subscriptionsUrl) => {
  expect(settingsOf(variables, rpcUrl)).toEqual({
    folder: '/studio/.trine/index',
    subscriptionsUrl,
  });
});

test('the index can be turned off, and a mistake is named without its value', () => {
  expect(settingsOf({ TRINE_INDEX: 'OFF' })).toBeUndefined();
  expect(() => settingsOf({ TRINE_INDEX: 'no' })).toThrow('TRINE_INDEX must be on or off.');
  expect(() => settingsOf({ TRINE_RPC_WS_URL: 'https://rpc.example/?key=1' })).toThrow(
    /^TRINE_RPC_WS_URL must start with wss:\/\/ or ws:\/\/, or be off\.$/,
  );
});
