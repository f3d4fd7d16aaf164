import assert from 'node:assert/strict';
import { appendFile, readFile } from 'node:fs/promises';
import { declaredProgram, PROGRAM_HEADER_BYTES } from '@trine/deploy';
import { inCheckout } from '@trine/node';
import {
  deployedPrograms,
  fetchRawAccounts,
  type Program,
  programDataAddress,
  PROGRAMS,
  type Trine,
} from '@trine/sdk';
import type { Studio } from './studio';

/** A real upgrade is usually larger than what it replaces, so its account must grow. */
const GROWTH_BYTES = 16_384;

function programFile(program: Program): string {
  return inCheckout(`target/deploy/${program}.so`);
}

export async function deployPrograms(studio: Studio): Promise<void> {
  for (const program of PROGRAMS) {
    const idl = JSON.parse(await readFile(inCheckout(`idl/${program}.json`), 'utf8')) as {
      address: string;
    };
    assert.notEqual(await declaredProgram(program), idl.address, `${program} has no fresh key.`);
  }
  // Publishing an IDL needs the Program Metadata program, which a bare chain lacks.
  await studio.anchor(['deploy', '--no-idl']);
}

export async function upgradePrograms(studio: Studio, trine: Trine): Promise<void> {
  for (const program of PROGRAMS) {
    // The loader ignores what follows an ELF's last section, so this is the same code, but longer.
    await appendFile(programFile(program), Buffer.alloc(GROWTH_BYTES, 1));
  }
  // Two programs are grown as for a multisig's upgrade, and Anchor grows the others.
  const migrated = deployedPrograms(trine.deployment);
  for (const program of migrated.filter((it) => it === 'modragon' || it === 'market')) {
    await studio.trine(['make-room', program]);
  }
  await studio.anchor(['deploy', '--no-idl']);
  for (const program of migrated) {
    const file = await readFile(programFile(program));
    const [account] = await fetchRawAccounts(trine, [await programDataAddress(trine, program)]);
    const deployed = account?.data.slice(PROGRAM_HEADER_BYTES).slice(0, file.length) ?? [];
    assert.ok(file.equals(Buffer.from(deployed)), `The chain does not hold the new ${program}.so.`);
  }
}
