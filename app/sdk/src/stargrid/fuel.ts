import type { Address } from '@solana/kit';
import type { Trine } from '../client';
import { requireBalance } from '../tokens';
import { elementTokens } from './elements';
import type { Element, Fuel } from './generated';
import type { FuelQuote } from './rules';

type FuelInput = Record<
  'bridgedMint' | 'bridgedToken' | 'bridgedTokenProgram' | 'nativeMint' | 'nativeToken',
  Address
> & { maxCost: Fuel };

/** What an instruction needs to pay a quote, and no more than it. Throws if the wallet is short. */
export async function fuelInput(
  trine: Trine,
  wallet: Address,
  element: Element,
  { cost, payment }: FuelQuote,
): Promise<FuelInput> {
  const { bridged, native } = elementTokens(trine, element);
  return {
    bridgedMint: bridged.address,
    bridgedToken: await requireBalance(trine, wallet, bridged, payment.fromWallet.bridged),
    bridgedTokenProgram: bridged.program,
    nativeMint: native.address,
    nativeToken: await requireBalance(trine, wallet, native, payment.fromWallet.native),
    maxCost: cost,
  };
}
