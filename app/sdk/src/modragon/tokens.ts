import type { Address } from '@solana/kit';
import type { Trine } from '../client';
import type { Token } from '../deployment';
import { fetchToken, requireBalance, tokenBySymbol } from '../tokens';
import { type Config, Habitat } from './generated';
import { stone } from './rules';

/** What a deployment calls the token that pays for genesis eggs and breeding. */
export const CURRENCY_SYMBOL = 'GEM';

export const HABITATS: readonly Habitat[] = Object.values(Habitat).filter(
  (it) => typeof it === 'number',
);

export function stoneToken(trine: Trine, habitat: Habitat): Token {
  return tokenBySymbol(trine, stone(habitat).symbol);
}

export function currencyToken(trine: Trine, config: Config): Promise<Token> {
  return fetchToken(trine, config.setup.currencyMint);
}

type PaymentInput = Record<
  'currencyMint' | 'source' | 'treasury' | 'currencyTokenProgram',
  Address
> & { maxPrice: bigint };

/** What an instruction needs to pay `price`, and no more. Throws if the wallet is short. */
export async function paymentInput(
  trine: Trine,
  config: Config,
  payer: Address,
  price: bigint,
): Promise<PaymentInput> {
  const currency = await currencyToken(trine, config);
  return {
    currencyMint: currency.address,
    source: await requireBalance(trine, payer, currency, price),
    treasury: config.setup.treasury,
    currencyTokenProgram: currency.program,
    maxPrice: price,
  };
}
