import { readFile } from 'node:fs/promises';
import { address, type Address, getAddressDecoder } from '@solana/kit';
import { inCheckout } from '@trine/node';
import {
  fetchRawAccounts,
  InputError,
  type Program,
  programDataAddress,
  type Trine,
} from '@trine/sdk';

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
