import type { Address } from '@solana/kit';
import { formatTokens } from '../amounts';
import { inProgram, type Trine } from '../client';
import { configAddress, fetchConfig } from '../config';
import type { Token } from '../deployment';
import { metadataAddress } from '../nfts';
import { type Action, actionOf, type Signed } from '../send/action';
import { fetchMint, receivingAccount, vaultBalance } from '../tokens';
import { stoneMintAddress } from './addresses';
import {
  getLabelStoneInstruction,
  getWithdrawTreasuryInstruction,
  type Habitat,
} from './generated';
import { fetchMines } from './ranch';
import { stone } from './rules';
import { currencyToken, HABITATS, stoneToken } from './tokens';

/** What sales and breeding have taken, less withdrawals. None of it is owed to players. */
export async function fetchTreasury(trine: Trine): Promise<{ token: Token; amount: bigint }> {
  const { data } = await fetchConfig(trine, 'modragon');
  return {
    token: await currencyToken(trine, data),
    amount: await vaultBalance(trine, data.setup.treasury),
  };
}

/** Pays the wallet `to` out of the treasury, as the authority. */
export async function withdrawTreasury(
  trine: Trine,
  { signer, to, amount }: Signed & { readonly to: Address; readonly amount: bigint },
): Promise<Action> {
  const config = await fetchConfig(trine, 'modragon');
  const currency = await currencyToken(trine, config.data);
  const { address, opening } = await receivingAccount(trine, signer, to, currency);
  const instruction = getWithdrawTreasuryInstruction(
    {
      authority: signer,
      config: config.address,
      currencyMint: currency.address,
      treasury: config.data.setup.treasury,
      destination: address,
      currencyTokenProgram: currency.program,
      amount,
    },
    inProgram(trine, 'modragon'),
  );
  const label = `MODragon: withdraw ${formatTokens(amount, currency)} from the treasury`;
  return actionOf(trine, signer, label, ...opening, instruction);
}

export interface StoneBooks {
  readonly token: Token;
  /** All that dragons have mined, as of the habitat's last update. */
  readonly mined: bigint;
  readonly claimed: bigint;
  /** Claimed and not yet burned. */
  readonly circulating: bigint;
}

/** Each stone's books beside its mint's real supply. */
export async function fetchStoneBooks(trine: Trine): Promise<StoneBooks[]> {
  const { pools, claimed } = await fetchMines(trine);
  return Promise.all(
    HABITATS.map(async (habitat) => {
      const token = stoneToken(trine, habitat);
      const circulating = (await fetchMint(trine, token.address)).supply;
      return {
        token,
        mined: pools[habitat]?.emitted ?? 0n,
        claimed: claimed[habitat] ?? 0n,
        circulating,
      };
    }),
  );
}

/** Gives a stone the name and picture that wallets show, or renews its URI. Anyone may. */
export async function labelStone(
  trine: Trine,
  { signer, habitat }: Signed & { readonly habitat: Habitat },
): Promise<Action> {
  const stoneMint = await stoneMintAddress(trine, habitat);
  const instruction = getLabelStoneInstruction(
    {
      payer: signer,
      config: await configAddress(trine, 'modragon'),
      stoneMint,
      stoneMetadata: await metadataAddress(stoneMint),
      habitat,
    },
    inProgram(trine, 'modragon'),
  );
  return actionOf(trine, signer, `MODragon: name the ${stone(habitat).name}`, instruction);
}
