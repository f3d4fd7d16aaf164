// What wallets show for WATER and EARTH.

import { decodeBranding } from '../branding';
import { inProgram, type Trine } from '../client';
import { configAddress } from '../config';
import { metadataAddress } from '../nfts';
import { type Action, actionOf, type Signed } from '../send/action';
import type { Branding } from '../shared';
import { elementMintAddress } from './addresses';
import { elementSymbols } from './elements';
import { type Element, getLabelTokenInstruction } from './generated';

/** The name that the program gives an element's token. */
export function tokenName(element: Element, branding: Branding): string {
  const symbol = elementSymbols(element).produced;
  return decodeBranding(branding).collectionName ? symbol : `StarGrid ${symbol}`;
}

/** Points WATER or EARTH at the current base URI, where wallets find its logo. Anyone may. */
export async function labelToken(
  trine: Trine,
  { signer, element }: Signed & { readonly element: Element },
): Promise<Action> {
  const mint = await elementMintAddress(trine, element);
  const input = {
    payer: signer,
    config: await configAddress(trine, 'stargrid'),
    mint,
    metadata: await metadataAddress(mint),
    element,
  };
  const instruction = getLabelTokenInstruction(input, inProgram(trine, 'stargrid'));
  return actionOf(trine, signer, `Label ${elementSymbols(element).produced}`, instruction);
}
