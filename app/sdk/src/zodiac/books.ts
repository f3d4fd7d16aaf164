// What the vaults owe, and paying it out.

import { type Address, decodeAccount, type Instruction } from '@solana/kit';
import { chainTime, fetchRawAccounts } from '../accounts';
import { formatTokens } from '../amounts';
import type { Trine } from '../client';
import { fetchConfig } from '../config';
import type { Token } from '../deployment';
import { InputError, TrineError } from '../errors';
import { type Action, actionOf, type Signed } from '../send/action';
import { once } from '../send/usage';
import { readTokenAccount } from '../tokens';
import { inZodiac, ledgerAddress } from './addresses';
import {
  type Books,
  Currency,
  getClaimCreditInstruction,
  getLedgerDecoder,
  getWithdrawTreasuryInstruction,
} from './generated';
import * as rules from './rules';
import { currencyToken, fetchPlayer, fetchState, gameAccounts, payoutAccounts } from './state';

export interface VaultBooks {
  readonly token: Token;
  readonly holds: bigint;
  readonly owes: bigint;
}

export interface Solvency {
  /** Only the mining vault may hold less than it owes. */
  readonly vaults: Readonly<Record<'mst' | 'usdt' | 'mining', VaultBooks>>;
  /** The real seconds of mining that its vault covers, beyond what is already owed. */
  readonly miningRunwaySecs: bigint;
  readonly books: Books;
}

export interface CreditClaim extends Signed {
  /** By default, each in which the wallet has credit. */
  readonly currency?: Currency;
}

export interface TreasuryWithdrawal extends Signed {
  readonly currency: Currency;
  readonly amount: bigint;
  /** A wallet, by default the signer. Its token account is created if need be. */
  readonly to?: Address;
}

export async function fetchSolvency(trine: Trine): Promise<Solvency> {
  const [{ data: config }, now] = await Promise.all([
    fetchConfig(trine, 'zodiac'),
    chainTime(trine),
  ]);
  const { mstVault, usdtVault, miningVault, terms } = config.setup;
  // One request sees one slot, so a payment cannot fall between the books and a vault.
  const [ledger, ...held] = await fetchRawAccounts(trine, [
    await ledgerAddress(trine),
    mstVault,
    usdtVault,
    miningVault,
  ]);
  if (!ledger) throw new TrineError('not-found', "Zodiac's ledger is missing.");
  const { books } = decodeAccount(ledger, getLedgerDecoder()).data;
  const [inMst = 0n, inUsdt = 0n, inMining = 0n] = held.map((it) => readTokenAccount(it)?.amount);
  const mst = await currencyToken(trine, config, Currency.Mst);
  const usdt = await currencyToken(trine, config, Currency.Usdt);
  return {
    vaults: {
      mst: { token: mst, holds: inMst, owes: rules.fundsOwed(books.mst) },
      usdt: { token: usdt, holds: inUsdt, owes: rules.fundsOwed(books.usdt) },
      mining: { token: mst, holds: inMining, owes: rules.miningOwed(books.mine, terms, now) },
    },
    miningRunwaySecs: rules.miningRunwaySecs(books.mine, inMining, terms, now),
    books,
  };
}

/** Pays out sale proceeds, beaten bids with their SOL deposits, refunded fees and recycling. */
export async function claimCredit(
  trine: Trine,
  { signer, currency: only }: CreditClaim,
): Promise<Action> {
  const wallet = signer.address;
  const [state, player] = await Promise.all([fetchState(trine), fetchPlayer(trine, wallet)]);
  const credits = [
    { currency: Currency.Mst, amount: player?.data.purse.creditMst ?? 0n },
    { currency: Currency.Usdt, amount: player?.data.purse.creditUsdt ?? 0n },
  ].filter(({ currency, amount }) => amount > 0n && currency === (only ?? currency));
  if (!player || credits.length === 0) throw new InputError('There is no credit to claim.');

  const instructions: Instruction[] = [];
  const amounts: string[] = [];
  for (const { currency, amount } of credits) {
    const { till, token, opening } = await payoutAccounts(
      trine,
      state.config.data,
      signer,
      wallet,
      currency,
    );
    const input = {
      owner: signer,
      ...gameAccounts(state),
      player: player.address,
      ...till,
      currency,
    };
    instructions.push(
      ...opening,
      once(getClaimCreditInstruction(input, inZodiac(trine)), `credit ${wallet} ${currency}`),
    );
    amounts.push(formatTokens(amount, token));
  }
  return actionOf(trine, signer, `Claim ${amounts.join(' and ')} of credit`, ...instructions);
}

/** The signer must be the game's authority. */
export async function withdrawTreasury(
  trine: Trine,
  withdrawal: TreasuryWithdrawal,
): Promise<Action> {
  const { signer, currency, amount, to = signer.address } = withdrawal;
  const state = await fetchState(trine);
  const { till, token, opening } = await payoutAccounts(
    trine,
    state.config.data,
    signer,
    to,
    currency,
  );
  const instruction = getWithdrawTreasuryInstruction(
    { authority: signer, ...gameAccounts(state), ...till, currency, amount },
    inZodiac(trine),
  );
  const label = `Withdraw ${formatTokens(amount, token)} from Zodiac's treasury`;
  return actionOf(trine, signer, label, ...opening, instruction);
}
