import { readFileSync } from 'node:fs';
import { address, generateKeyPairSigner, getBase64Decoder } from '@solana/kit';
import { createTrine, type Deployment, GAMES, parseDeployment, parseEvents } from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import { describe, expect, test } from 'vitest';

interface Named {
  name: string;
  discriminator: number[];
}

const read = (path: string) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
const idlOf = (game: string) =>
  JSON.parse(read(`idl/${game}.json`), (key, value: unknown) =>
    key === 'docs' ? undefined : value,
  ) as Record<'instructions' | 'types' | 'events', Named[]>;

const OURS = address('Stake11111111111111111111111111111111111111');
const OTHER = address('Vote111111111111111111111111111111111111111');
const deployment: Deployment = {
  version: 1,
  cluster: 'local',
  programs: { zodiac: OURS },
  mints: { MST: { address: OTHER, symbol: 'MST', decimals: 6, program: OTHER, test: true } },
  addresses: {},
  relays: [],
};
// Nothing here makes a request.
const trine = createTrine({ rpc: 'http://127.0.0.1:1', deployment });

test('what the SDK shares among the games is the same in all three IDLs', () => {
  const source = read('app/sdk/src/shared.ts');
  const instructions = [...source.matchAll(/get(\w+)Instruction/g)].map(([, name]) =>
    name!.replace(/(?<!^)[A-Z]/g, '_$&').toLowerCase(),
  );
  const types = [...source.matchAll(/^ {2}type (\w+),/gm)].map(([, name]) => name!);
  const [first, ...others] = GAMES.map(idlOf).map((idl) => [
    ...instructions.map((name) => idl.instructions.find((it) => it.name === name)),
    ...types.map((name) => idl.types.find((it) => it.name === name)),
  ]);
  expect(first!.length).toBeGreaterThan(20);
  expect(first).not.toContain(undefined);
  for (const other of others) expect(other).toEqual(first);
});

test("a generated builder derives its addresses from the deployment's program", async () => {
  const owner = await generateKeyPairSigner();
  const built = await zodiac.generated.getOpenPlayerInstructionAsync(
    { owner },
    zodiac.inZodiac(trine),
  );
  expect(built.programAddress).toBe(OURS);
  expect(built.accounts[1].address).toBe(await zodiac.playerAddress(trine, owner.address));
});

test('an event counts only when the game itself logged it', () => {
  const { discriminator } = idlOf('zodiac').events.find(({ name }) => name === 'PauseSet')!;
  const pauseSet = (paused: number) =>
    `Program data: ${getBase64Decoder().decode(Uint8Array.of(...discriminator, paused))}`;
  const logs = [
    `Program ${OTHER} invoke [1]`,
    `Program log: Program ${OURS} invoke [2]`,
    pauseSet(0),
    `Program ${OURS} invoke [2]`,
    `Program ${OTHER} invoke [3]`,
    pauseSet(0),
    `Program ${OTHER} success`,
    pauseSet(1),
    `Program ${OURS} success`,
    pauseSet(0),
    `Program ${OTHER} success`,
  ];
  expect(parseEvents(trine, logs)).toEqual([
    { game: 'zodiac', name: 'PauseSet', data: { paused: true } },
  ]);
});

describe('parseDeployment', () => {
  test('reads what the migration writes, with a byte-order mark or more fields', () => {
    expect(parseDeployment(`\uFEFF${JSON.stringify({ ...deployment, features: {} })}`)).toEqual(
      deployment,
    );
  });

  test.each([
    ['<html>', 'not JSON'],
    [{ ...deployment, version: 2 }, 'version must be 1'],
    [{ ...deployment, programs: { zodiac: '0xabc' } }, 'programs.zodiac must be a Solana address'],
    [{ ...deployment, programs: { chess: OURS } }, 'programs.chess'],
    [{ ...deployment, mints: { MST: { address: OURS, decimals: '6' } } }, 'mints.MST.decimals'],
  ])('names what is wrong (%#)', (json, message) => {
    expect(() => parseDeployment(json)).toThrow(message);
  });
});
