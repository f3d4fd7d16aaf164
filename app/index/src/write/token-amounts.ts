import type { Address, EncodedAccount } from '@solana/kit';
import { readMint, readTokenAccount } from '@trine/sdk';
import { sql } from 'kysely';
import type { Db } from '../store/tables';

/** Stores mints' supplies and token accounts' balances: `all`, or only the `known` ones. */
export async function writeTokenAmounts(
  db: Db,
  accounts: ReadonlyMap<Address, EncodedAccount | null>,
  which: 'all' | 'known',
): Promise<void> {
  const rows = [...accounts].flatMap(([address, account]) => {
    const amount = readMint(account)?.supply ?? readTokenAccount(account)?.amount;
    return amount === undefined ? [] : { address, amount: String(amount) };
  });
  if (rows.length === 0) return;
  const read = sql`json_to_recordset(${JSON.stringify(rows)}::json) as read(address text, amount numeric)`;
  const statement =
    which === 'all'
      ? sql`insert into token_amounts select * from ${read}
          on conflict (address) do update set amount = excluded.amount`
      : sql`update token_amounts set amount = read.amount from ${read}
          where token_amounts.address = read.address`;
  await statement.execute(db);
}
