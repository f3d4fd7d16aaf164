import type { Account, Address, Instruction, TransactionSigner } from '@solana/kit';
import { chainTime, fetchAccount, fetchMaybeAccount } from '../accounts';
import type { Trine } from '../client';
import { fetchConfig } from '../config';
import type { Token } from '../deployment';
import { fetchToken, requireBalance, tokenAccount } from '../tokens';
import { inZodiac, ledgerAddress, playerAddress } from './addresses';
import {
  type Config,
  Currency,
  getOpenPlayerInstruction,
  type Ledger,
  type Player,
} from './generated';
import { accounts } from './generated/catalog';

const SLIPPAGE_BPS = 200n;

/** What a quote is made from, read together. */
export interface ZodiacState {
  readonly config: Account<Config>;
  readonly ledger: Account<Ledger>;
  readonly now: bigint;
}

export async function fetchLedger(trine: Trine): Promise<Account<Ledger>> {
  return fetchAccount(trine, accounts.ledger, await ledgerAddress(trine));
}

export async function fetchState(trine: Trine): Promise<ZodiacState> {
  const [config, ledger, now] = await Promise.all([
    fetchConfig(trine, 'zodiac'),
    fetchLedger(trine),
    chainTime(trine),
  ]);
  return { config, ledger, now };
}

/** A wallet's props and credit, or `null` if it has never played. */
export async function fetchPlayer(trine: Trine, wallet: Address): Promise<Account<Player> | null> {
  return fetchMaybeAccount(trine, accounts.player, await playerAddress(trine, wallet));
}

/** The player's address, and the instructions that must come first if the wallet is new. */
export async function openPlayer(
  trine: Trine,
  owner: TransactionSigner,
): Promise<{ player: Address; opening: Instruction[] }> {
  const player = await playerAddress(trine, owner.address);
  const isOpen = await fetchPlayer(trine, owner.address);
  return {
    player,
    opening: isOpen ? [] : [getOpenPlayerInstruction({ owner, player }, inZodiac(trine))],
  };
}

export function currencyToken(trine: Trine, { setup }: Config, currency: Currency): Promise<Token> {
  return fetchToken(trine, currency === Currency.Mst ? setup.mstMint : setup.usdtMint);
}

/** The accounts with which an instruction moves tokens between `wallet` and a vault. Spread them in. */
export async function tillAccounts(
  trine: Trine,
  config: Config,
  wallet: Address,
  vault: Currency | 'mining',
): Promise<Record<'currencyMint' | 'vault' | 'walletTokens' | 'tokenProgram', Address>> {
  const { mstVault, usdtVault, miningVault } = config.setup;
  const token = await currencyToken(trine, config, vault === 'mining' ? Currency.Mst : vault);
  return {
    currencyMint: token.address,
    vault: { [Currency.Mst]: mstVault, [Currency.Usdt]: usdtVault, mining: miningVault }[vault],
    walletTokens: await tokenAccount(wallet, token),
    tokenProgram: token.program,
  };
}

/** The two accounts that most instructions name. Spread them in. */
export function gameAccounts({
  config,
  ledger,
}: ZodiacState): Record<'config' | 'ledger', Address> {
  return { config: config.address, ledger: ledger.address };
}

/** `tillAccounts`, once it is known that `wallet` can pay `amount`. */
export async function payingAccounts(
  trine: Trine,
  config: Config,
  wallet: Address,
  currency: Currency,
  amount: bigint,
): ReturnType<typeof tillAccounts> {
  await requireBalance(trine, wallet, await currencyToken(trine, config, currency), amount);
  return tillAccounts(trine, config, wallet, currency);
}

/** A limit to sign, a little under a quote that other players' actions move. */
export function lessSlippage(quoted: bigint): bigint {
  return quoted - (quoted * SLIPPAGE_BPS) / 10_000n;
}
