import { type Account, type Address, getU64Decoder } from '@solana/kit';
import { fetchAccount, findAccounts } from '../accounts';
import { formatTokens } from '../amounts';
import { inProgram, type Trine } from '../client';
import { configAddress, fetchConfig } from '../config';
import { mintNftAccounts } from '../nfts';
import { type Action, actionOf, type Signed } from '../send/action';
import { mark } from '../send/usage';
import { boughtMintAddress, creatureAddress, genesisAddress, saleAddress } from './addresses';
import {
  type Genesis,
  getBuyEggInstruction,
  getCloseSaleInstruction,
  getOpenSaleInstruction,
  Quality,
  type Sale,
} from './generated';
import { accounts } from './generated/catalog';
import { eggPrice } from './rules';
import { currencyToken, paymentInput } from './tokens';

export interface OfSale extends Signed {
  /** The sale's number. */
  readonly sale: number;
}

export interface SaleTerms {
  readonly quality: Quality;
  /** For one egg, in base units of the currency. */
  readonly price: bigint;
  readonly supply: number;
}

/** Every genesis sale, open or not, oldest first. */
export async function fetchSales(trine: Trine): Promise<Sale[]> {
  const sales = await findAccounts(trine, accounts.sale);
  return sales.map(({ data }) => data).sort((a, b) => a.number - b.number);
}

export async function fetchGenesis(trine: Trine): Promise<Account<Genesis>> {
  return fetchAccount(trine, accounts.genesis, await genesisAddress(trine));
}

/** Buys a genesis egg, which starts to hatch at once. Its mint is known before it is sent. */
export async function buyEgg(
  trine: Trine,
  { signer, sale: number }: OfSale,
): Promise<Action & { readonly mint: Address }> {
  const address = await saleAddress(trine, number);
  const [config, sale] = await Promise.all([
    fetchConfig(trine, 'modragon'),
    fetchAccount(trine, accounts.sale, address),
  ]);
  const { offer } = sale.data;
  const nonce = getU64Decoder().decode(crypto.getRandomValues(new Uint8Array(8)));
  const mint = await boughtMintAddress(trine, signer.address, nonce);
  const instruction = getBuyEggInstruction(
    {
      ...(await paymentInput(trine, config.data, signer.address, eggPrice(offer))),
      ...(await mintNftAccounts(trine, 'modragon', signer.address, mint)),
      buyer: signer,
      config: config.address,
      provider: config.data.shared.provider,
      sale: sale.address,
      mint,
      creature: await creatureAddress(trine, mint),
      nonce,
    },
    inProgram(trine, 'modragon'),
  );
  return { ...actionOf(trine, signer, `Buy one ${Quality[offer.quality]} egg`, instruction), mint };
}

/** Opens the next genesis sale, as the authority. */
export async function openSale(
  trine: Trine,
  { signer, quality, price, supply }: Signed & SaleTerms,
): Promise<Action & { readonly sale: number }> {
  const [config, genesis] = await Promise.all([
    fetchConfig(trine, 'modragon'),
    fetchGenesis(trine),
  ]);
  const number = genesis.data.sales;
  const instruction = getOpenSaleInstruction(
    {
      authority: signer,
      config: config.address,
      genesis: genesis.address,
      sale: await saleAddress(trine, number),
      quality,
      price,
      supply,
    },
    inProgram(trine, 'modragon'),
  );
  const each = formatTokens(price, await currencyToken(trine, config.data));
  const label = `MODragon: open sale ${number}, of ${supply} ${Quality[quality]} eggs at ${each}`;
  const sole = mark(instruction, {
    kind: 'sole',
    key: 'next sale',
    what: "the next sale's number",
  });
  return { ...actionOf(trine, signer, label, sole), sale: number };
}

/** Ends a sale and returns its unsold eggs to the genesis cap, as the authority. */
export async function closeSale(trine: Trine, { signer, sale }: OfSale): Promise<Action> {
  const { address } = await fetchAccount(trine, accounts.sale, await saleAddress(trine, sale));
  const instruction = getCloseSaleInstruction(
    {
      authority: signer,
      config: await configAddress(trine, 'modragon'),
      genesis: await genesisAddress(trine),
      sale: address,
    },
    inProgram(trine, 'modragon'),
  );
  return actionOf(trine, signer, `MODragon: close sale ${sale}`, instruction);
}
