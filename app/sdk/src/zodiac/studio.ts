import { hexToBytes } from '@noble/hashes/utils.js';
import type { TransactionSigner } from '@solana/kit';
import { formatAmount, formatTokens } from '../amounts';
import type { Trine } from '../client';
import { configAddress, fetchConfig } from '../config';
import { InputError } from '../errors';
import { type Action, prepare } from '../send/action';
import { inZodiac, ledgerAddress } from './addresses';
import {
  Currency,
  getCommitAirdropInstruction,
  getFundMiningInstruction,
  getPostUsdtRateInstruction,
  type RateLifetime,
} from './generated';
import { currencyToken, payingAccounts } from './state';

/** A USDT rate is kept in billionths. */
export const USDT_RATE_DECIMALS = 9;

/** Commits the airdrop's Merkle root, in hex. The game's authority can do this once. */
export async function commitAirdrop(
  trine: Trine,
  { signer, root }: { readonly signer: TransactionSigner; readonly root: string },
): Promise<Action> {
  if (!/^[0-9a-f]{64}$/i.test(root)) throw new InputError('An airdrop root is 32 bytes in hex.');
  const instruction = getCommitAirdropInstruction(
    {
      authority: signer,
      config: await configAddress(trine, 'zodiac'),
      ledger: await ledgerAddress(trine),
      root: hexToBytes(root),
    },
    inZodiac(trine),
  );
  return prepare(trine, {
    label: 'Commit the airdrop',
    payer: signer,
    instructions: [instruction],
  });
}

/** Gives MST, in base units, to the mining vault. Anyone may, and it cannot be taken back. */
export async function fundMining(
  trine: Trine,
  { signer, amount }: { readonly signer: TransactionSigner; readonly amount: bigint },
): Promise<Action> {
  const config = await fetchConfig(trine, 'zodiac');
  const mst = await currencyToken(trine, config.data, Currency.Mst);
  const till = await payingAccounts(trine, config.data, signer.address, 'mining', amount);
  const instruction = getFundMiningInstruction(
    { funder: signer, config: config.address, ...till, amount },
    inZodiac(trine),
  );
  const label = `Fund mining with ${formatTokens(amount, mst)}`;
  return prepare(trine, { label, payer: signer, instructions: [instruction] });
}

export interface RatePosting {
  /** The price authority. */
  readonly signer: TransactionSigner;
  /** The price of one whole MST, in billionths of a whole USDT. */
  readonly nanoUsdtPerMst: bigint;
  /** By default, as long as the settings say. */
  readonly lifetime?: RateLifetime;
}

export async function postUsdtRate(trine: Trine, posting: RatePosting): Promise<Action> {
  const { signer, nanoUsdtPerMst, lifetime = { __kind: 'Standard' } } = posting;
  const instruction = getPostUsdtRateInstruction(
    {
      priceAuthority: signer,
      config: await configAddress(trine, 'zodiac'),
      ledger: await ledgerAddress(trine),
      nanoUsdtPerMst,
      lifetime,
    },
    inZodiac(trine),
  );
  const label = `Post the rate of ${formatAmount(nanoUsdtPerMst, USDT_RATE_DECIMALS)} USDT for 1 MST`;
  return prepare(trine, { label, payer: signer, instructions: [instruction] });
}
