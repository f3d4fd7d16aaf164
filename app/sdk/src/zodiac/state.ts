import type { Account, Address, Instruction, TransactionSigner } from '@solana/kit';
import { chainTime, fetchAccount, fetchMaybeAccount } from '../accounts';
import type { Trine } from '../client';
import { fetchConfig } from '../config';
import type { Token } from '../deployment';
import { once } from '../send/usage';
import { fetchToken, receivingAccount, requireBalance } from '../tokens';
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
  return { player, opening: isOpen ? [] : [playerOpening(trine, owner, player)] };
}

export function playerOpening(
  trine: Trine,
  owner: TransactionSigner,
  player: Address,
): Instruction {
  return once(getOpenPlayerInstruction({ owner, player }, inZodiac(trine)), `open ${player}`);
}

export function currencyToken(trine: Trine, { setup }: Config, currency: Currency): Promise<Token> {
  return fetchToken(trine, currency === Currency.Mst ? setup.mstMint : setup.usdtMint);
}

type Vault = Currency | 'mining';

/** The accounts with which an instruction moves tokens between a wallet and a vault. Spread them in. */
export type Till = Record<'currencyMint' | 'vault' | 'walletTokens' | 'tokenProgram', Address>;

function vaultToken(trine: Trine, config: Config, vault: Vault): Promise<Token> {
  return currencyToken(trine, config, vault === 'mining' ? Currency.Mst : vault);
}

function till({ setup }: Config, vault: Vault, token: Token, walletTokens: Address): Till {
  const { mstVault, usdtVault, miningVault } = setup;
  return {
    currencyMint: token.address,
    vault: { [Currency.Mst]: mstVault, [Currency.Usdt]: usdtVault, mining: miningVault }[vault],
    walletTokens,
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

/** The accounts that pay into a vault. Throws unless `wallet` can pay `amount`. */
export async function payingAccounts(
  trine: Trine,
  config: Config,
  wallet: Address,
  vault: Vault,
  amount: bigint,
): Promise<Till> {
  const token = await vaultToken(trine, config, vault);
  return till(config, vault, token, await requireBalance(trine, wallet, token, amount));
}

/** The accounts that pay `wallet` out of a vault, and the instructions that must come first. */
export async function payoutAccounts(
  trine: Trine,
  config: Config,
  payer: TransactionSigner,
  wallet: Address,
  vault: Vault,
): Promise<{ till: Till; token: Token; opening: Instruction[] }> {
  const token = await vaultToken(trine, config, vault);
  const { address, opening } = await receivingAccount(trine, payer, wallet, token);
  return { till: till(config, vault, token, address), token, opening };
}

/** A limit to sign, a little under a quote that other players' actions move. */
export function lessSlippage(quoted: bigint): bigint {
  return quoted - (quoted * SLIPPAGE_BPS) / 10_000n;
}
