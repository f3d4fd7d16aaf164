import { type Address, isOffCurveAddress } from '@solana/kit';
import { fetchRawAccounts, InputError, readMint, readTokenAccount, type Trine } from '@trine/sdk';
import type { Command } from 'commander';

import { parseAddress } from './arguments';

export interface RecipientOptions {
  readonly to?: Address;
  readonly allowOffCurve?: boolean;
}

/** The options of every command that sends tokens to an address. */
export function withRecipient(command: Command): Command {
  return command
    .option('--to <wallet>', 'the receiving wallet (default: the signer)', parseAddress)
    .option('--allow-off-curve', 'send even to an address that has no key and no account');
}

/** The receiving wallet. Tokens that go to a mint, a token account or a closed one are lost. */
export async function recipientOf(
  trine: Trine,
  signer: Address,
  { to = signer, allowOffCurve }: RecipientOptions,
): Promise<Address> {
  const [account] = await fetchRawAccounts(trine, [to]);
  const owner = readTokenAccount(account)?.owner;
  if (owner) throw new InputError(`${to} is a token account. Give its wallet, ${owner}.`);
  if (readMint(account) || account?.executable) {
    throw new InputError(`${to} is a mint or a program, not a wallet.`);
  }
  if (!account && !allowOffCurve && isOffCurveAddress(to)) {
    throw new InputError(
      `${to} is off-curve and has no account, so no key can move what it receives. It may be a closed token account. ` +
        'If it is a multisig vault that holds no SOL yet, add --allow-off-curve.',
    );
  }
  return to;
}
