import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import type { AirdropClaim } from '@trine/sdk/zodiac';
import { afterAll, expect } from 'vitest';

import { run } from './run';

export const DATA = join(import.meta.dirname, 'fixtures/snapshots');
export const CLEAN = join(DATA, 'good/clean.csv');
export const scratch = mkdtempSync(join(tmpdir(), 'trine-snapshot-'));
afterAll(() => rmSync(scratch, { recursive: true }));

export const cleanText = readFileSync(CLEAN, 'utf8');
export const rows = cleanText
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split(',') as [string, string]);
export const [A, B, C] = rows.map(([wallet]) => wallet) as [string, string, string];

let files = 0;
export function file(contents: string | Buffer) {
  const path = join(scratch, `${files++}.csv`);
  writeFileSync(path, contents);
  return path;
}

export async function snapshot(path: string, ...flags: string[]) {
  const { code, stdout, stderr } = await run(['snapshot', path, '--json', ...flags]);
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout) as { root: string; claims: AirdropClaim[] };
}

export async function ranking(contents: string, ...flags: string[]) {
  return (await snapshot(file(contents), ...flags)).claims.map(({ wallet }) => wallet);
}

export async function refusal(path: string, ...flags: string[]) {
  const { code, stdout, stderr } = await run(['snapshot', path, '--json', ...flags]);
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  return JSON.parse(stderr).error as string;
}

export const list = (
  header: string,
  row: (wallet: string, balance: string, at: number) => string,
) => [header, ...rows.map(([wallet, balance], at) => row(wallet, balance, at))].join('\n');
