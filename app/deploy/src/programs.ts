import { readFile } from 'node:fs/promises';
import { address, type Address, getAddressDecoder } from '@solana/kit';
import { inCheckout } from '@trine/node';
import {
  fetchRawAccounts,
  InputError,
  type Program,
  programDataAddress,
  programOf,
  type Trine,
} from '@trine/sdk';
import type { Problems } from './settings/problems';
import type { Sender } from './step';

/** ProgramData holds a tag and a slot, then the optional upgrade authority. */
const AUTHORITY_OFFSET = 12;

/** The id that the program is compiled with, which `anchor keys sync` keeps up to date. */
export async function declaredProgram(game: Program): Promise<Address> {
  const file = inCheckout(`programs/${game}/src/lib.rs`);
  const id = /^declare_id!\("(\w+)"\)/m.exec(await readFile(file, 'utf8'))?.[1];
  if (!id) throw new InputError(`programs/${game} declares no id. Set ${game}.program.`);
  return address(id);
}

/** Who may upgrade a game's program: `null` for nobody, and `undefined` if it is not deployed. */
export async function upgradeAuthority(
  trine: Trine,
  game: Program,
): Promise<Address | null | undefined> {
  const [account] = await fetchRawAccounts(trine, [await programDataAddress(trine, game)]);
  if (!account || account.data.length <= AUTHORITY_OFFSET) return undefined;
  if (account.data[AUTHORITY_OFFSET] === 0) return null;
  return getAddressDecoder().decode(account.data, AUTHORITY_OFFSET + 1);
}

/** Notes a problem unless the program is deployed, and returns what `upgradeAuthority` does. */
export async function checkDeployed(
  trine: Trine,
  program: Program,
  problems: Problems,
): Promise<Address | null | undefined> {
  const upgrader = await upgradeAuthority(trine, program);
  if (upgrader === undefined) {
    problems.add(
      program,
      `no program is deployed at ${programOf(trine, program)}; run \`anchor deploy\` first, or remove [${program}]`,
    );
  }
  return upgrader;
}

/** Only a program's upgrade authority can set it up. */
export async function checkUpgrader(
  { trine, authority }: Sender,
  program: Program,
  problems: Problems,
): Promise<void> {
  const upgrader = await checkDeployed(trine, program, problems);
  if (upgrader === undefined || upgrader === authority.address) return;
  problems.add(
    program,
    `only the program's upgrade authority (${upgrader ?? 'it has none'}) can set it up, and this wallet is ${authority.address}`,
  );
}
