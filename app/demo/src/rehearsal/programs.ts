import assert from 'node:assert/strict';
import { appendFile, readFile } from 'node:fs/promises';
import { declaredProgram, PROGRAM_HEADER_BYTES } from '@trine/deploy';
import { inCheckout } from '@trine/node';
import { fetchRawAccounts, type Game, GAMES, programDataAddress, type Trine } from '@trine/sdk';
import type { Studio } from './studio';

/** A real upgrade is usually larger than what it replaces, so its account must grow. */
const GROWTH_BYTES = 16_384;

function programFile(game: Game): string {
  return inCheckout(`target/deploy/${game}.so`);
}

export async function deployPrograms(studio: Studio): Promise<void> {
  for (const game of GAMES) {
    const idl = JSON.parse(await readFile(inCheckout(`idl/${game}.json`), 'utf8')) as {
      address: string;
    };
    assert.notEqual(await declaredProgram(game), idl.address, `${game} has no fresh key.`);
  }
  // Publishing an IDL needs the Program Metadata program, which a bare chain lacks.
  await studio.anchor(['deploy', '--no-idl']);
}

export async function upgradePrograms(studio: Studio, trine: Trine): Promise<void> {
  for (const game of GAMES) {
    // The loader ignores what follows an ELF's last section, so this is the same code, but longer.
    await appendFile(programFile(game), Buffer.alloc(GROWTH_BYTES, 1));
  }
  // One program is grown as for a multisig's upgrade, and Anchor grows the others.
  await studio.trine(['make-room', 'modragon']);
  await studio.anchor(['deploy', '--no-idl']);
  for (const game of GAMES) {
    const file = await readFile(programFile(game));
    const [account] = await fetchRawAccounts(trine, [await programDataAddress(trine, game)]);
    const deployed = account?.data.slice(PROGRAM_HEADER_BYTES).slice(0, file.length) ?? [];
    assert.ok(file.equals(Buffer.from(deployed)), `The chain does not hold the new ${game}.so.`);
  }
}
