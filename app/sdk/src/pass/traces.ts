// The programs that a pass has dealt with, read from the chain alone.

import { type Address, getAddressDecoder, type Instruction } from '@solana/kit';
import { findAccounts } from '../accounts';
import type { Trine } from '../client';
import { historyOf } from '../exit/history';
import { readPassInstruction } from './calls';
import { accounts } from './generated/catalog';

/**
 * Those that its sessions may call, then those that it has lately called. Anyone can name a pass in
 * a transaction to a lookalike of a game, so only the calls that the pass itself made count.
 */
export async function programsOfPass(trine: Trine, pass: Address): Promise<Address[]> {
  const sessions = await findAccounts(trine, accounts.session, { pass });
  const grants = sessions.flatMap(({ data }) => data.grants);
  const programs = new Set(grants.map(({ program }) => getAddressDecoder().decode(program)));
  for await (const transactions of historyOf(trine, pass)) {
    for (const instruction of transactions.flatMap(({ instructions }) => instructions)) {
      for (const call of callsBy(trine, pass, instruction)) programs.add(call.programAddress);
    }
  }
  return [...programs];
}

function callsBy(trine: Trine, pass: Address, instruction: Instruction): readonly Instruction[] {
  try {
    const read = readPassInstruction(trine, instruction);
    return read?.pass === pass ? read.calls : [];
  } catch {
    // An instruction of a later release.
    return [];
  }
}
